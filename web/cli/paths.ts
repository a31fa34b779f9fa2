import { fileURLToPath } from "node:url";

/** The prebuilt site. This code is bundled into dist/node/. */
export const SITE = fileURLToPath(new URL("../site", import.meta.url));

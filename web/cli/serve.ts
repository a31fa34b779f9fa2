import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { checkedLanguage } from "../engine/checker";
import { checked, integer } from "../engine/schema";
import { type Command, wholeNumber } from "./arguments";
import { SITE } from "./paths";

const LOOPBACK = "127.0.0.1";

export const run: Command = async (_, { port = "8420", lang, json }) => {
  const language = checkedLanguage(lang);
  const wanted = checked(integer(0, 65535), wholeNumber(port), "port");
  // sirv lists the folder once and answers only with what it listed.
  const server = createServer(sirv(SITE, { etag: true }));
  try {
    await once(server.listen(wanted, LOOPBACK), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    console.error(`Port ${wanted} is busy, so a free one is used.`);
    await once(server.listen(0, LOOPBACK), "listening");
  }
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${language === "en" ? "en/" : ""}`;
  console.log(json ? JSON.stringify({ url }) : `The lessons are at ${url}  (Ctrl+C stops the server)`);
  return 0;
};

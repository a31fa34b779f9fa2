import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { relative } from "node:path";
import { watch } from "chokidar";
import { Problems } from "../authoring/problems";
import { checkedLanguage } from "../engine/checker";
import { checked, integer } from "../engine/schema";
import { Kit } from "../site/kit";
import { type Command, wholeNumber } from "./arguments";
import { loadBuilder } from "./builder";
import { failureOf } from "./failure";
import { meter, printable } from "./meter";
import { DIST } from "./paths";
import { Preview } from "./preview";
import { wordsOf } from "./words";

const LOOPBACK = "127.0.0.1";
/** An editor may save in several steps, and the watcher passes over changes within 50 ms of another. */
const SETTLING_MS = 70;

/** Resolves once it is watching. */
async function watchFolder(folder: string, changed: () => void): Promise<void> {
  const ignored = (path: string) => /(^|[/\\])(\.|node_modules)/.test(relative(folder, path));
  await once(
    watch(folder, { ignored, ignoreInitial: true, followSymlinks: false, ignorePermissionErrors: true }).on(
      "all",
      changed,
    ),
    "ready",
  );
}

export const run: Command = async (_, options) => {
  const { port = "8420", lang, json, course, exercises } = options;
  const words = wordsOf(options);
  const language = checkedLanguage(lang);
  const wanted = checked(integer(0, 65535), wholeNumber(port), "port");
  const folders = [course, exercises].filter((folder) => folder !== undefined);
  const build = await loadBuilder(options);
  const preview = new Preview(folders.length > 0 ? new Kit(DIST) : undefined, words.noPage);

  let languages: string[] = [];
  let said = "";
  const rebuild = (isFirst = false) => {
    let news: string;
    meter.restart();
    try {
      const built = build();
      languages = built.languages;
      preview.show(built.files, built.doubts.join("\n"));
      news = built.notes.map(printable).join("\n");
    } catch (error) {
      // A course that is not there at all is a slip on the command line.
      if (isFirst && !(error instanceof Problems)) throw error;
      news = failureOf(error, options);
      preview.show(undefined, news);
    }
    meter.end();
    if (news !== said) console.error(news || words.mended);
    said = news;
  };
  rebuild(true);
  let timer: NodeJS.Timeout | undefined;
  const changed = () => {
    clearTimeout(timer);
    timer = setTimeout(rebuild, SETTLING_MS);
  };
  for (const folder of folders) await watchFolder(realpathSync(folder), changed);

  const server = createServer(preview.answer);
  try {
    await once(server.listen(wanted, LOOPBACK), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    console.error(words.busy(wanted));
    await once(server.listen(0, LOOPBACK), "listening");
  }
  const folder = lang && languages.indexOf(language) > 0 ? `${language}/` : "";
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${folder}`;
  console.log(json ? JSON.stringify({ url }) : words.serving(url));
  return 0;
};

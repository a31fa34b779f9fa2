// The dropped files, each with what went wrong in it.
import { button, h } from "../../widgets/base/dom";
import { type Dropped, isBroken } from "./pile";
import { words } from "./words";

const ENCODINGS = ["CP949", "Windows-1252", "Windows-1250", "Windows-1251", "Shift_JIS", "GBK", "Big5", "Macintosh"];
const MOST_MESSAGES = 20;

function messagesOf({ name, sources = [] }: Dropped): HTMLElement[] {
  const where = (source: string) => (source === name ? "" : `${source.slice(name.length + 1)}: `);
  const failures = sources.flatMap(({ name, failure }) => (failure === undefined ? [] : where(name) + failure));
  const warnings = sources.flatMap(({ name, warnings }) => warnings.map((warning) => where(name) + warning));
  const all = [...failures, ...warnings];
  const shown = all.length > MOST_MESSAGES ? [...all.slice(0, MOST_MESSAGES), `… (${all.length})`] : all;
  return shown.map((message, i) => h("p", i < failures.length ? "warning" : "note", message));
}

/** Those with something to say come first, since there may be one for each student. */
export function fileList(files: Dropped[], remove: (files: Dropped[]) => void): HTMLElement {
  const text = words();
  const seen = new Set<string>();
  const items = files.map((file) => {
    const { name, sources = [] } = file;
    const count = sources.reduce((sum, { submissions }) => sum + submissions.length, 0);
    // Every student's progress file may have the same name.
    const isNamesake = seen.has(name) && count > 1;
    seen.add(name);
    const messages = [...messagesOf(file), ...(isNamesake ? [h("p", "note", text.sameName)] : [])];
    const item = h(
      "li",
      {},
      h("span", {}, h("b", {}, name), " ", count > 0 && h("small", {}, text.submissions(count))),
      // The second half of a double click would land on the next file.
      button(text.remove, (event?: MouseEvent) => (event?.detail ?? 0) < 2 && remove([file]), {
        "aria-label": `${text.remove}: ${name}`,
      }),
      ...messages,
    );
    return { item, weight: isBroken(file) ? 2 : Math.min(1, messages.length) };
  });
  const sorted = items.sort((a, b) => b.weight - a.weight).map(({ item }) => item);
  return h(
    "div",
    {},
    h("ul", { "aria-label": text.files }, ...sorted),
    files.length > 2 && button(text.removeAll, () => remove(files)),
  );
}

export function encodingMenu(chosen: string, choose: (encoding: string) => void): HTMLElement {
  const text = words();
  const menu: HTMLSelectElement = h(
    "select",
    { change: () => choose(menu.value) },
    h("option", { value: "" }, text.detect),
    ...ENCODINGS.map((name) => h("option", { selected: name === chosen }, name)),
  );
  return h("label", {}, `${text.encoding} `, menu);
}

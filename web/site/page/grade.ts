// The script of the page that marks a class. What reads and marks files is large, and comes with the first of them.

import { commonIn } from "text:common";
import { scriptBeside } from "../../engine/script-beside";
import { fill, h } from "../../widgets/base/dom";
import type { Desk } from "../report/desk";
import { keepForOffline, reloadIfOutdated } from "./release";

const results = h("div");
const chosen: File[] = [];
let desk: Desk | undefined;

function grader(): HTMLElement {
  return document.querySelector("#grader") as HTMLElement;
}

async function take(files: File[]): Promise<void> {
  if (chosen.push(...files) === 0) return;
  if (!desk) {
    const text = commonIn(document.documentElement.lang);
    fill(results, h("progress", { "aria-label": text.loading }));
    try {
      const Opened = await scriptBeside<typeof Desk>(grader().dataset.script as string, "guidanceDesk");
      desk ??= new Opened(results);
    } catch {
      const retry = h("button", { type: "button", click: () => take([]) }, text.retry);
      return fill(results, h("p", { class: "warning", role: "alert" }, text.engineFailure.notLoaded), retry);
    }
  }
  await desk.add(chosen.splice(0));
}

function takePicked(): void {
  const picker = grader().querySelector("input") as HTMLInputElement;
  void take([...(picker.files ?? [])]);
  // So that the same file can be picked again once it is mended.
  picker.value = "";
}

function furnish(): void {
  grader().querySelector(".waiting")?.remove();
  grader().querySelector("input")?.addEventListener("change", takePicked);
  grader().append(results);
}

/** In place, since no other page could be handed the files. */
function switchLanguage(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a.language");
  if (!link || !desk || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const template = document.head.querySelector(`template[lang="${link.lang}"]`) as HTMLTemplateElement;
  // A page that was opened from a file may not change its address.
  if (origin !== "null" && location.protocol !== "file:") history.replaceState(null, "", link.href);
  document.documentElement.lang = link.lang;
  document.title = template.title;
  document.body.replaceChildren(template.content.cloneNode(true));
  furnish();
  document.querySelector<HTMLElement>("a.language")?.focus();
  void desk.reread();
}

furnish();
takePicked();
addEventListener("click", switchLanguage);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void take([...(event.dataTransfer?.files ?? [])]);
});
void reloadIfOutdated().then(keepForOffline);

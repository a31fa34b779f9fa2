import { explain } from "../../engine/fault";
import { formatProgress, LARGEST_PROGRESS, parseProgress } from "../../progress/file";
import { progressStore } from "../../progress/store";
import type { Language } from "../../text/language";
import { download, h, setText } from "../base/dom";
import type { Text } from "./answer-box";

/** Exporting and importing progress. */
export function recordsPanel(text: Text, language: Language): HTMLElement {
  const store = progressStore();
  const name = h("input", { type: "text", autocomplete: "name", maxlength: 100 });
  const status = h("p", { class: "note", role: "status" });

  const save = () => {
    const student = name.value.trim();
    const content = formatProgress({ student, attempts: store.attempts, unreadable: store.unreadable });
    download(`guidance-lab-${student || "progress"}.json`, new Blob([content], { type: "application/json" }));
  };
  const open = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      if (file.size > LARGEST_PROGRESS) throw new Error(text.file.tooLarge);
      const progress = parseProgress(await file.text(), language);
      name.value ||= progress.student;
      setText(status, text.imported(store.merge(progress.attempts)));
    } catch (error) {
      setText(status, `${file.name}: ${explain(error, language)}`);
    }
    picker.value = "";
  };
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true, change: open });

  return h(
    "details",
    {},
    h("summary", {}, text.records),
    h(
      "div",
      "stack",
      h("p", "note", text.recordsNote),
      h("label", "field", h("span", "name", text.name), name),
      h(
        "div",
        "row",
        h("button", { type: "button", click: save }, text.export),
        h("button", { type: "button", click: () => picker.click() }, text.import),
        picker,
      ),
      status,
    ),
  );
}

// Runs first in a SCORM package: hands the course's progress to the LMS, and says how that is going.

import { lmsIn } from "text:lms";
import { courses } from "../../engine/courses";
import { findRuntime } from "../../progress/lms/runtime";
import { LmsShelf } from "../../progress/lms/shelf";
import type { Task } from "../../progress/lms/state";
import { languageOf } from "../../text/language";
import { button, h, setText } from "../../widgets/base/dom";

declare global {
  var guidanceLabTasks: Task[];
}

const language = languageOf(document.documentElement.lang);
const text = lmsIn(language);
const standing = h("span", { class: "standing", role: "status" });
const words = h("span", { role: "alert" });
const notice = h("p", "lms", words);
document.querySelector("body > header")?.append(standing);
document.querySelector("main")?.prepend(notice);

/** The exercise or section that is in view. */
function place(): string {
  const passed = [...document.querySelectorAll("main :is(h2, guidance-exercise)[id]")].findLast(
    (each) => !each.closest("details:not([open])") && each.getBoundingClientRect().top < innerHeight / 2,
  );
  const id = encodeURIComponent(passed?.id ?? "");
  return id.length <= 255 ? id : "";
}

function connect(shelf: LmsShelf): void {
  courses()[0].shelf = shelf;
  // Unchecked text is kept by the tab, and the next learner may use the same tab.
  const page = document.querySelector("meta[name=guidance-page]") as HTMLMetaElement;
  page.content += encodeURIComponent(` ${shelf.learner || Math.random()}`);
  if (shelf.bookmark && !location.hash) location.replace(`#${shelf.bookmark}`);
  addEventListener("online", () => shelf.isUnsent && shelf.send());
  addEventListener("beforeunload", (event) => shelf.isUnsent && event.preventDefault());
  addEventListener("pagehide", ({ persisted }) => persisted || shelf.finish());
  shelf.send();
}

const runtime = findRuntime(window);
const shelf = runtime && new LmsShelf(runtime, guidanceLabTasks, { place, changed: show });
const retry = button(text.retry, () => shelf?.send());
notice.append(" ", retry);

function show(): void {
  const trouble = shelf ? shelf.describe(language).trouble : text.noLms;
  setText(words, trouble);
  notice.hidden = trouble === "";
  notice.classList.toggle("urgent", Boolean(shelf?.isUnsent));
  retry.hidden = !shelf?.isUnsent;
  const score = shelf?.score;
  const isRecorded = shelf?.mode === "normal";
  setText(standing, !isRecorded ? text.notRecorded : score === undefined ? "" : text.score(score, !shelf.isUnsent));
}

if (shelf) connect(shelf);
show();

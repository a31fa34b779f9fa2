// Lessons as a SCORM 1.2 package: a manifest, and one page that holds everything.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { hashOf } from "../authoring/files";
import { escapeHtml } from "../authoring/markdown/parse";
import { PART_TYPES } from "../engine/exercise";
import type { Task } from "../progress/lms/state";
import type { Content } from "./content";
import { jsonForPage } from "./html";
import type { Kit } from "./kit";
import type { Lesson } from "./lesson";
import { lessonsPage } from "./offline";

const MANIFEST = "imsmanifest.xml";
const PREFIX = "guidance-lab-";

/**
 * It gives no mastery score. With one, Moodle calls an unfinished attempt failed when the learner leaves, and from then
 * on opens it only for review.
 */
function manifestOf(identifier: string, words: string): string {
  const title = `<title>${escapeHtml([...words.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")].slice(0, 200).join(""))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      ${title}
      <item identifier="item" identifierref="page" isvisible="true">
        ${title}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="NOTICES.txt"/>
    </resource>
  </resources>
</manifest>
`;
}

/** `parts` are those that the score is made of. */
export function scormPackage(content: Content, lessons: Lesson[], kit: Kit): { zip: Uint8Array; parts: string[] } {
  const { outline } = content;
  const { id, title, languages } = outline.course;
  const [first] = lessons as [Lesson];
  const isWhole = lessons.length === outline.course.lessons.length;
  const tasks: Task[] = outline
    .exercisesOn(lessons)
    .flatMap(({ parts }) => parts.map(({ id, type }) => ({ id, isScored: PART_TYPES[type] !== "explain" })));
  const script = `globalThis.guidanceLabTasks=${jsonForPage(tasks)};${kit.read("kit/lms.js")}${kit.read("kit/offline.js")}`;
  // An LMS keeps its learners' records through an update only if the identifiers stay.
  const identifier = PREFIX + hashOf(`${id ?? title[languages[0]]} ${isWhole ? "" : first.name}`).slice(0, 16);
  const files = {
    [MANIFEST]: strToU8(manifestOf(identifier, isWhole ? (title[first.language] as string) : first.title)),
    "index.html": strToU8(lessonsPage(content, lessons, script)),
    "NOTICES.txt": kit.read("NOTICES.txt"),
  };
  const parts = tasks.filter(({ isScored }) => isScored).map((task) => task.id);
  return { zip: zipSync(files, { mtime: new Date(2020, 0, 1) }), parts };
}

export function isOurPackage(zip: Uint8Array): boolean {
  const manifest = unzipSync(zip, { filter: ({ name }) => name === MANIFEST })[MANIFEST];
  return manifest !== undefined && strFromU8(manifest).includes(`<manifest identifier="${PREFIX}`);
}

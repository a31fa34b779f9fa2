// What a page or a script is told of its course.
import { lookup } from "mrmime";
import type { Course } from "../authoring/course";
import type { Attachment } from "../authoring/files";
import { COURSE_ADDED, type CourseRecord } from "../engine/courses";
import type { Exercise } from "../engine/exercise";
import { jsonForPage } from "./html";

export function dataAddress({ name, bytes }: Attachment): string {
  return `data:${lookup(name) ?? "application/octet-stream"};base64,${bytes.toString("base64")}`;
}

/** Built-in exercises are left out, since every script has them. */
export function recordOf(
  { id, title, images }: Course,
  wanted: Exercise[],
  root: string,
  addressOf: (image: Attachment) => string,
): CourseRecord {
  const exercises = wanted.filter((exercise) => images.has(exercise));
  const shown = new Set(exercises.flatMap((exercise) => images.get(exercise) ?? []));
  return {
    id,
    title,
    exercises,
    root,
    images: Object.fromEntries([...shown].map((image) => [image.name, addressOf(image)])),
  };
}

/** It adds to what other builds' scripts have brought, and is ASCII so that its host page's encoding does not matter. */
export function scriptOf(record: CourseRecord): string {
  const json = jsonForPage(record).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const own = `{...${json},script:globalThis.document?.currentScript?.src}`;
  return `(globalThis.guidanceLabCourses??=[]).push(${own});globalThis.dispatchEvent?.(new Event("${COURSE_ADDED}"));\n`;
}

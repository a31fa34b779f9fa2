// The exported progress file; docs/formats.md describes it.

import { exerciseIn } from "text:exercise";
import * as v from "valibot";
import { type CourseRecord, PACKAGE } from "../engine/courses";
import { checked, fields, isRecord, list, text } from "../engine/schema";
import type { Language } from "../text/language";
import { type Attempt, attemptSchema } from "./attempt";

const FORMAT = "guidance-lab-progress";
const VERSION = 1;
export const LARGEST_PROGRESS = 5 * 2 ** 20;

export interface Progress {
  course: { id: string; title: string };
  student: string;
  attempts: Attempt[];
  /** Stored records that could not be read, as they were. */
  unreadable: string[];
}

const fileSchema = fields({
  format: v.unknown(),
  version: v.unknown(),
  course: v.optional(fields({ id: text(2000), title: text(2000) }), { id: PACKAGE, title: PACKAGE }),
  student: v.optional(text(200), ""),
  attempts: list(attemptSchema, 0, 100_000),
  unreadable: v.optional(list(text(LARGEST_PROGRESS), 0, 100_000), []),
});

export function formatProgress({ course, ...progress }: Progress): string {
  return JSON.stringify(
    { format: FORMAT, version: VERSION, ...(course.id !== PACKAGE && { course }), ...progress },
    null,
    1,
  );
}

export function parsedOrNothing(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function parseProgress(content: string, language: Language): Progress {
  const problems = exerciseIn(language).file;
  if (content.length > LARGEST_PROGRESS) throw new Error(problems.tooLarge);
  const file = parsedOrNothing(content);
  if (!isRecord(file) || file.format !== FORMAT) throw new Error(problems.notProgress);
  if (file.version !== VERSION) throw new Error(Number(file.version) > VERSION ? problems.newer : problems.notProgress);
  return checked(fileSchema, file, "file");
}

/** A course without an id is known by its title, wherever its site has moved. */
export function isFrom({ course }: Progress, { id, title }: Pick<CourseRecord, "id" | "title">): boolean {
  return course.id === id || (id === undefined && Object.values(title).includes(course.title));
}

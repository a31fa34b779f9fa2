// The courses that a page has been told of. Each built script adds its own, so one page may have several.
import type { Shelf } from "../progress/shelf";
import type { Exercise } from "./exercise";

export interface CourseRecord {
  /** Readers' progress is kept under it. Without one, it is kept under the address of the site. */
  id?: string | undefined;
  /** By language tag. */
  title: Record<string, string>;
  exercises: Exercise[];
  /** The address of each image that those show. */
  images: Record<string, string>;
  /** The way to the top of the site, from `script` or else from the page. */
  root: string;
  script?: string;
  /** Where progress is kept, if not in the browser. */
  shelf?: Shelf;
}

declare global {
  var guidanceLabCourses: CourseRecord[] | undefined;
}

/** The event that a built script fires on the window. */
export const COURSE_ADDED = "guidance-course";

/** What the package's own script belongs to, and a progress file that names no course. */
export const PACKAGE = "guidance-lab";

/** The first is the page's own. */
export function courses(): [CourseRecord, ...CourseRecord[]] {
  globalThis.guidanceLabCourses ??= [{ id: PACKAGE, title: { en: PACKAGE }, exercises: [], images: {}, root: "" }];
  return globalThis.guidanceLabCourses as [CourseRecord];
}

export function courseOf(exercise: string): CourseRecord {
  return courses().findLast(({ exercises }) => exercises.some(({ name }) => name === exercise)) ?? courses()[0];
}

export function idOf({ id, root, script }: CourseRecord): string {
  return id ?? new URL(root, script || document.baseURI).href;
}

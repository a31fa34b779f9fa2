// A course's course.yaml and its exercises: all that marking needs of it. docs/courses.md describes the folder.
import { resolve } from "node:path";
import * as v from "valibot";
import { catalog } from "../engine/catalog";
import { foldedName } from "../engine/exercise";
import { fields, isRecord, list, text } from "../engine/schema";
import { Folder } from "./files";
import { ExerciseReader, exerciseFiles, type Options, type OwnExercises } from "./folder";
import { mistake, Problems } from "./problems";
import { textsSchema } from "./source";
import type { Engines } from "./widgets";
import { YamlFile } from "./yaml";

const MANIFEST = "course.yaml";
const MOST_LESSONS = 1000;
/** Pages that every course has. */
const RESERVED = ["index", "grade"];

export interface Sources {
  course: string;
  /** One more folder of exercises. */
  exercises?: string | undefined;
}

export interface Course extends OwnExercises {
  folder: Folder;
  yaml: YamlFile;
  id: string | undefined;
  image: string | undefined;
  /** Of the top of the site, once it is uploaded. */
  url: string | undefined;
  title: Record<string, string>;
  /** The first is the site's own. */
  languages: [string, ...string[]];
  lessons: string[];
}

/** A list may also be written on one line, without its brackets. */
function names<Item extends v.GenericSchema>(item: Item, most: number) {
  const split = (value: unknown) => (typeof value === "string" ? (value.match(/[^\s,][^,]*/g) ?? []) : value);
  return v.pipe(v.unknown(), v.transform(split), list(item, 1, most));
}

const languagesSchema = names(
  v.pipe(
    text(35),
    v.trim(),
    v.regex(/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i, "language"),
    // It is Kanuri, and far more likely a slip for Korean.
    v.check((tag) => tag.toLowerCase() !== "kr", "language"),
    v.transform((tag) => Intl.getCanonicalLocales(tag).join()),
  ),
  20,
);
const lessonsSchema = names(
  v.pipe(
    text(100),
    v.transform((name) => name.trim().replace(/\.md$/i, "")),
    v.regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._()-]*$/u, "lessonName"),
  ),
  MOST_LESSONS,
);

function distinct(field: string, all: string[], taken: string[], report: (error: unknown) => void): string[] {
  const seen = new Set(taken);
  return all.filter((name, i) => {
    if (seen.has(foldedName(name))) return report(mistake(`${field}.${i}`, "repeated", name));
    return seen.add(foldedName(name));
  });
}

/** With a flawed course.yaml it goes on as far as it can, and throws the problems if that is nowhere. */
export function readCourse(sources: Sources, reader: ExerciseReader, problems: Problems): Course {
  const folder = new Folder(sources.course);
  const path = folder.find(MANIFEST) ?? folder.find("course.yml");
  if (!path) throw mistake("", "noCourse", sources.course);
  const start = { file: folder.shown(path), line: 1 };
  const content = problems.attempt(start, () => folder.text(path, 256));
  problems.throwIfAny();
  const yaml = new YamlFile(start, content ?? "", "failsafe");
  const data = yaml.data(problems);
  const readable = <Schema extends v.GenericSchema>(schema: Schema, field: string) => {
    const result = v.safeParse(schema, isRecord(data) ? data[field] : undefined);
    return result.success ? result.output : [];
  };
  const report = (error: unknown) => yaml.report(problems, error);
  const languages = distinct("languages", readable(languagesSchema, "languages"), [], report);
  const lessons = distinct("lessons", readable(lessonsSchema, "lessons"), RESERVED, report);
  const schema = fields({
    title: languages.length > 0 ? textsSchema(languages, true) : v.any(),
    languages: languagesSchema,
    lessons: lessonsSchema,
    id: v.optional(v.pipe(text(100), v.regex(/^[\p{L}\p{N}._-]+$/u, "id"))),
    image: v.optional(text(500)),
    url: v.optional(v.pipe(text(500), v.regex(/^https?:\/\//i, "url"))),
  });
  const { id, image, url, title = {} } = yaml.checked(schema, data, problems) ?? {};
  if (languages.length === 0) problems.throwIfAny();

  const files = problems.attempt(start, () => exerciseFiles(folder, "exercises")) ?? [];
  if (sources.exercises !== undefined) {
    const more = exerciseFiles(new Folder(sources.exercises), ".");
    if (more.length === 0) throw mistake("", "noExercises", sources.exercises);
    const own = new Set(files.map((file) => resolve(file.folder.shown(file.path))));
    files.push(...more.filter((file) => !own.has(resolve(file.folder.shown(file.path)))));
  }
  const own = reader.read(files, languages, problems);
  return { folder, yaml, id, image, url, title, languages: languages as [string], lessons, ...own };
}

/** Without a look at the lessons. It throws every problem at once. */
export function readForMarking(sources: Sources, engines: Engines, options: Options = {}): Course {
  const problems = new Problems();
  const course = readCourse(sources, new ExerciseReader(engines, catalog([]), options), problems);
  problems.throwIfAny();
  return course;
}

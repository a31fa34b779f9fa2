// Reads folders of exercise YAML.
import { posix } from "node:path";
import { type Exercise, foldedName } from "../engine/exercise";
import { compile } from "./compile";
import { verifyExpressions } from "./expressions";
import { type Attachment, type Folder, hashOf, textOf } from "./files";
import { mistake, type Problems, under } from "./problems";
import { rehearse } from "./rehearse";
import { NAME, sourceSchema } from "./source";
import { migrated, mixedFormats, rendered } from "./texts";
import { verify } from "./verify";
import type { Engines } from "./widgets";
import { YamlFile } from "./yaml";

const LARGEST_FILE = 256;

export interface ExerciseFile {
  folder: Folder;
  path: string;
}

/** From a file's name, which a lesson may also give in its place. */
export function exerciseName(written: string): string {
  return foldedName(written)
    .replace(/\.ya?ml$/, "")
    .replace(/[\s_-]+/g, "-");
}

export function exerciseFiles(folder: Folder, inner: string): ExerciseFile[] {
  return folder.list(inner, /\.ya?ml$/i).map((path) => ({ folder, path }));
}

interface Compiled {
  /** All that it was made from, but for the images. */
  source: string;
  yaml: YamlFile;
  exercise: Exercise;
  /** By the address that its text gives. */
  images: Map<string, Attachment>;
  isSound: boolean;
}

export interface OwnExercises {
  exercises: Exercise[];
  images: Map<Exercise, Attachment[]>;
  /** Of every file, sound or not. */
  names: Set<string>;
}

export interface Options {
  /** Whether to work out an exercise's keys now, which may take long. By default all are. */
  rehearsed?: (exercise: Exercise) => boolean;
  onStage?: (label: string) => void;
}

/** It remembers what it has found sound, so that reading again after a save checks only what has changed. */
export class ExerciseReader {
  readonly #known = new Map<string, Compiled>();

  constructor(
    private readonly engines: Engines,
    /** An author's may replace these, and otherwise may not use their parts' ids. */
    private readonly builtIn: readonly Exercise[],
    private readonly options: Options = {},
  ) {}

  read(files: ExerciseFile[], languages: string[], problems: Problems): OwnExercises {
    const names = new Set<string>();
    const schema = sourceSchema(languages);
    const compiled = files.flatMap((file) => {
      const read = () => {
        const name = exerciseName(posix.basename(file.path));
        if (names.has(name)) throw mistake("", "repeated", name);
        names.add(name);
        if (!NAME.test(name) || name.length > 64) throw mistake("", "fileName", posix.basename(file.path));
        return this.#readFile(file, name, languages, schema, problems);
      };
      return problems.attempt({ file: file.folder.shown(file.path), line: 1 }, read) ?? [];
    });
    const kept = this.builtIn.filter(({ name }) => !names.has(name));
    const owners = new Map(kept.flatMap(({ name, parts }) => parts.map(({ id }) => [id, name])));
    for (const { exercise, yaml } of compiled) {
      for (const [index, { id }] of exercise.parts.entries()) {
        if (owners.has(id)) yaml.report(problems, mistake(`parts.${index}.id`, "partTaken", id, owners.get(id)));
        else owners.set(id, exercise.name);
      }
    }
    const images = new Map(
      compiled.filter(({ isSound }) => isSound).map(({ exercise, images }) => [exercise, [...images.values()]]),
    );
    return { exercises: [...images.keys()], images, names };
  }

  #readFile(
    { folder, path }: ExerciseFile,
    name: string,
    languages: string[],
    schema: ReturnType<typeof sourceSchema>,
    problems: Problems,
  ): Compiled | undefined {
    const file = folder.shown(path);
    const bytes = folder.bytes(path, LARGEST_FILE);
    const source = `${languages} ${hashOf(bytes)}`;
    const known = this.#known.get(file);
    if (known?.source === source && hasSameImages(known, { folder, path })) return known;

    const { rehearsed, onStage } = this.options;
    onStage?.(file);
    const [before, doubts] = [problems.count, problems.doubts.length];
    const yaml = new YamlFile({ file, line: 1 }, textOf(bytes), "core");
    const written = yaml.checked(schema, yaml.data(problems), problems);
    if (!written) return undefined;
    const report = (error: unknown) => yaml.report(problems, error);
    const images = new Map<string, Attachment>();
    const image = (address: string) =>
      images.set(address, folder.attachment(path, address, true)).get(address) as Attachment;
    const attempt = <Result>(step: () => Result) => {
      try {
        return step();
      } catch (error) {
        return void report(error);
      }
    };
    const piecesOf = (field: string, words: string) => {
      const reportHere = (error: unknown) => report(under(field, error));
      mixedFormats(words, written.format, Object.keys(written.parameters)).forEach(reportHere);
      return written.format === 1 ? migrated(words) : rendered(words, image, reportHere);
    };
    const exercise = attempt(() => compile(name, written, piecesOf));
    if (!exercise) return undefined;

    // Each check counts on those before it.
    const { engines } = this;
    const isSound = () => problems.count === before;
    attempt(() => verifyExpressions(exercise, engines.examiner).forEach(report));
    if (isSound()) attempt(() => verify(exercise, engines).forEach(report));
    if (isSound() && (rehearsed?.(exercise) ?? true))
      attempt(() => rehearse(exercise, engines.examiner, () => onStage?.(file)));
    const compiled = { source, yaml, exercise, images, isSound: isSound() };
    if (compiled.isSound && problems.doubts.length === doubts) this.#known.set(file, compiled);
    return compiled;
  }
}

function hasSameImages({ images }: Compiled, { folder, path }: ExerciseFile): boolean {
  try {
    return [...images].every(([address, { name }]) => folder.attachment(path, address, true).name === name);
  } catch {
    return false;
  }
}

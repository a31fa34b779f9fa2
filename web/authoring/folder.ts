// Reads a folder of exercise YAML. Every error names a file and a line.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { Examiner } from "../engine/checker";
import type { Exercise } from "../engine/exercise";
import { LabError } from "../engine/fault";
import type { PictureEngine } from "../engine/pictures";
import { checked } from "../engine/schema";
import { decode } from "../grading/decode";
import { compile } from "./compile";
import { rehearse } from "./rehearse";
import { nameSchema, sourceSchema } from "./source";
import { verify } from "./verify";

const LARGEST_FILE = 256 * 1024;

/** Where the field stands, or else the nearest one around it that exists. */
function offsetOf(document: Document, field: string): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const name of field.split(".")) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === name) : undefined;
    node = isSeq(node) ? node.items[Number(name)] : pair?.value;
    const mark = pair?.key ?? node;
    if (isNode(mark)) offset = mark.range?.[0] ?? offset;
  }
  return offset;
}

function readText(path: string): string {
  try {
    if (statSync(path).size > LARGEST_FILE) throw new Error("an exercise file can be at most 256 KB");
    return decode(readFileSync(path)).text;
  } catch (error) {
    throw new Error(`${path}:1: ${(error as Error).message}`);
  }
}

interface Options {
  /** The exercises whose names and part ids are already taken. */
  existing?: readonly Exercise[];
  /** Whether to work out an exercise's keys now, which may take long. By default all are. */
  rehearsed?: (exercise: Exercise) => boolean;
  onStage?: (label: string) => void;
}

function readExercise(
  path: string,
  examiner: Examiner,
  wardrobe: PictureEngine,
  { existing: others = [], rehearsed, onStage }: Options,
): Exercise {
  onStage?.(path);
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(path), { lineCounter, merge: true, prettyErrors: false });
  const failure = (offset: number, message: string) =>
    new Error(`${path}:${Math.max(1, lineCounter.linePos(offset).line)}: ${message}`);
  const [syntaxError] = document.errors;
  if (syntaxError) throw failure(syntaxError.pos[0], syntaxError.message);
  try {
    const name = checked(nameSchema, parse(path).name.toLowerCase(), "file name");
    if (others.some((other) => other.name === name)) throw new LabError("file name", "repeated", name);
    // Through JSON, which refuses an alias that contains itself.
    const exercise = compile(
      name,
      checked(sourceSchema, JSON.parse(JSON.stringify(document.toJS()).normalize("NFC")), "exercise"),
    );
    const taken = new Set(others.flatMap(({ parts }) => parts.map(({ id }) => id)));
    for (const [index, { id }] of exercise.parts.entries()) {
      if (taken.has(id)) throw new LabError(`parts.${index}.id`, "repeated", id);
      taken.add(id);
    }
    verify(exercise, examiner, wardrobe);
    if (rehearsed?.(exercise) ?? true)
      rehearse(exercise, examiner, (number) => onStage?.(`${path}, variant ${number}`));
    return exercise;
  } catch (error) {
    throw failure(error instanceof LabError ? offsetOf(document, error.field) : 0, (error as Error).message);
  }
}

export function readExercises(
  folder: string,
  examiner: Examiner,
  wardrobe: PictureEngine,
  options: Options = {},
): Exercise[] {
  const files = readdirSync(folder).filter((file) => /^[^.].*\.ya?ml$/i.test(file));
  if (files.length === 0) throw new Error(`${folder}: there is no .yaml file in this folder`);
  const exercises: Exercise[] = [];
  for (const file of files.sort())
    exercises.push(
      readExercise(join(folder, file), examiner, wardrobe, {
        ...options,
        existing: [...(options.existing ?? []), ...exercises],
      }),
    );
  return exercises;
}

// Every widget's attributes, by the name of the property that mirrors each. Each is the element guidance-NAME.
import * as v from "valibot";
import { foldedName, HIGHEST_VARIANT } from "../engine/exercise";
import { FAMILIES } from "../engine/formulas";
import { KINDS, PICTURE_MODELS, type PictureModel } from "../engine/models";
import { SCENE_FIELDS } from "../engine/request";
import { GUIDANCE_RANGE, LIMITS, PRETRAINED } from "../engine/scene";
import { boolean, integer, isRecord, list, number, option, text } from "../engine/schema";
import { FIELDS } from "./fields";
import { asData, asFlag, asNumber, asNumbers, asText, asWords } from "./readers";
import { SCENE } from "./scene";
import type { Table } from "./table";

function controls<const Name extends string>(usual: Name[], onRequest: Name[] = []) {
  return {
    read: asWords,
    schema: list(option([...usual, ...onRequest]), 0, 100),
    label: "controls",
    initial: usual,
  } as const;
}

function scale(initial: number, range: readonly [number, number], step = 0.1) {
  return { ...SCENE.scale, initial, slider: { range, step } };
}

function pixel<const Label extends string>(label: Label, initial: number) {
  return { read: asNumber, schema: number(-100, 100), label, initial };
}

function bell<const Label extends string>(label: Label, initial: [mean: number, std: number]) {
  const schema = v.pipe(list(v.unknown(), 2, 2), v.tuple([FIELDS.bellMean.schema, FIELDS.bellWidth.schema]));
  return { read: asNumbers, schema, label, initial };
}

function place<const Label extends string>(label: Label, initial: [x: number, y: number]) {
  const coordinate = number(-1e4, 1e4);
  return {
    read: asNumbers,
    schema: v.pipe(list(v.unknown(), 2, 2), v.tuple([coordinate, coordinate])),
    label,
    initial,
  };
}

/** The property also takes the model itself. */
function model<const Name extends string>(names: readonly Name[], initial: Name) {
  return {
    read: (name: string) => name.trim().toLowerCase(),
    write: (value: unknown) => String(isRecord(value) ? value.kind : value),
    schema: option(names),
    label: "model",
    initial,
  } as const;
}

function scales(initial: number[]) {
  return { read: asNumbers, schema: list(SCENE_FIELDS.scale, 0, 8), label: "scales", initial } as const;
}

const { toy: _, starts: __, ...PICTURES } = SCENE;
const progress = {
  read: asNumber,
  schema: number(0, 1),
  label: "progress",
  initial: 1,
  slider: { range: [0, 1], step: 0.01 },
} as const;
const guidance = {
  read: asNumber,
  schema: SCENE_FIELDS.guidance,
  label: "guidance",
  slider: { range: GUIDANCE_RANGE, step: 0.1 },
} as const;
const compare = {
  read: asData,
  schema: v.custom<Record<string, unknown>>(isRecord, "object"),
  label: "compare",
} as const;
const theme = { read: asText, schema: text(100), label: "theme" } as const;
const learning = {
  theme,
  sampler: { ...SCENE.sampler, initial: "course" as const },
  toy: SCENE.toy,
  prompt: SCENE.prompt,
  negative: SCENE.negative,
  seed: SCENE.seed,
  steps: { read: asNumber, schema: integer(1, LIMITS.trainingSteps), label: "trainingSteps" },
} satisfies Table;

export const WIDGETS = {
  plane: {
    theme,
    ...SCENE,
    sampler: { ...SCENE.sampler, initial: "course" },
    guidance,
    letter: { read: asText, schema: text(100), label: "letter", initial: "w" },
    controls: controls(
      ["scale", "formula", "prompt", "negative", "rule", "play", "probe", "problem", "sampler", "calls"],
      ["remedies", "sweep", "edit", "share", "picture"],
    ),
    progress,
    point: place("point", [0.5, 0.5]),
    probe: { read: asNumbers, schema: list(number(-1e4, 1e4), 2, 2), label: "probe" },
    compare,
  },
  picture: {
    theme,
    ...SCENE,
    model: model(PICTURE_MODELS, "castle"),
    prompt: { ...SCENE.prompt, initialBeside: (read) => KINDS[read("model") as PictureModel].prompt },
    scale: scale(1, [0, 20]),
    controls: controls(
      ["strip", "scale", "play", "histogram", "overlay", "seed", "prompt", "negative", "remedies"],
      ["formula"],
    ),
    progress,
    scales: scales([1, 3, 7, 15]),
    overlay: { read: asFlag, schema: boolean, label: "overlay", initial: false },
  },
  gallery: {
    theme,
    ...PICTURES,
    model: model(PRETRAINED, "wardrobe"),
    prompt: { ...SCENE.prompt, initial: KINDS.wardrobe.prompt },
    scale: scale(1, [0, 15]),
    count: {
      read: asNumber,
      schema: integer(1, 48),
      label: "pictureCount",
      initial: 12,
      // A row of a table has room for fewer.
      initialBeside: (read) => ((read("scales") as number[]).length > 0 ? 6 : undefined),
    },
    scales: scales([]),
    compare,
    controls: controls(
      ["scale", "judge", "prompt", "negative", "seed", "compare", "table", "save", "chart"],
      ["remedies"],
    ),
  },
  line: {
    theme,
    base: pixel("base", 0.2),
    positive: pixel("positive", 0.5),
    scale: scale(3, [0, 10]),
    start: { read: asText, schema: option(["empty", "negative"]), label: "start", initial: "empty" },
    controls: controls(["scale", "table", "start"]),
  },
  shop: {
    theme,
    coats: {
      read: asData,
      schema: list(list(FIELDS.coatScore.schema, 2, 2), 1, 8),
      label: "coats",
      initial: [
        [8, 7],
        [7, 2],
        [5, 1],
      ],
    },
    scale: { ...scale(1, [0, 5]), label: "strength" },
  },
  density: {
    theme,
    positive: bell("prompt", [0.5, 0.3]),
    negative: bell("negative", [-0.5, 0.3]),
    scale: scale(2, [0, 6]),
  },
  arrows: {
    theme,
    positive: place("positive", [1, 0]),
    negative: place("negative", [0.7, -0.7]),
    scale: scale(2.5, [0, 5]),
  },
  settings: {
    theme,
    family: { read: asText, schema: option(FAMILIES), label: "family", initial: "sdxl" },
    scale: { ...scale(7, [0, 20], 0.5), schema: number(0, 100), label: "cfg" },
    guidance: { ...guidance, schema: number(0, 100), initial: 3.5 },
    negative: SCENE.negative,
  },
  training: {
    ...learning,
    scale: scale(3, [0, 8]),
    dropout: {
      read: asNumber,
      schema: number(0, 1),
      label: "dropout",
      initial: 0.1,
      slider: { range: [0, 1], step: 0.05 },
    },
  },
  distill: {
    ...learning,
    scale: { ...scale(1, [1, 4]), label: "studentCfg" },
    guidance: { ...guidance, initial: 3 },
    teacher: { read: asText, schema: option(["network", "exact"]), label: "teacher", initial: "network" },
  },
  exercise: {
    theme,
    name: { read: foldedName, schema: text(1000), label: "exercise", initial: "" },
    variant: { read: asNumber, schema: integer(0, HIGHEST_VARIANT), label: "variant" },
  },
} satisfies Record<string, Table>;

export type WidgetName = keyof typeof WIDGETS;
export type TableOf<Name extends WidgetName> = (typeof WIDGETS)[Name];
export const WIDGET_NAMES = Object.keys(WIDGETS) as WidgetName[];

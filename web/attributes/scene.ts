// The fields of a scene, as attributes.
import { isOneDial, perRemedy, type Remedies, type Remedy, type RemedyName } from "../engine/remedies";
import { SCENE_FIELDS } from "../engine/request";
import type { Scene } from "../engine/scene";
import { asData, asNumber, asNumbers, asText, type Reader } from "./readers";
import type { Attribute, Table } from "./table";

const { toy, prompt, negative, scale, perpNeg, sampler, count, seed, starts } = SCENE_FIELDS;

function readerOf({ dials }: Remedy): Reader {
  if (isOneDial(dials)) return asNumber;
  return Array.isArray(dials) ? asNumbers : (text) => (text === "" ? {} : asData(text));
}

const remedies = perRemedy<Attribute>((remedy, name) => ({
  read: readerOf(remedy),
  schema: SCENE_FIELDS[name],
  label: name,
})) as {
  [Name in RemedyName]: Attribute<Required<Remedies>[Name]>;
};

export const SCENE = {
  toy: { read: asData, schema: toy, label: "toy" },
  prompt: { read: asText, schema: prompt, label: "prompt", initial: "castle" },
  negative: { read: asText, schema: negative, label: "negative", initial: "" },
  scale: { read: asNumber, schema: scale, label: "scale", initial: 1, slider: { range: [0, 10], step: 0.1 } },
  perpNeg: {
    read: (text) => (text === "" ? 1 : asNumber(text)),
    schema: perpNeg,
    label: "strength",
    slider: { range: [0, 2], step: 0.05 },
  },
  ...remedies,
  sampler: { read: asData, schema: sampler, label: "sampler" },
  count: { read: asNumber, schema: count, label: "count" },
  seed: { read: asNumber, schema: seed, label: "seed", initial: 0, slider: { range: [0, 99], step: 1 } },
  starts: { read: asData, schema: starts, label: "starts" },
} satisfies Table;

/** The scene among a widget's values. */
export function sceneIn(values: Record<string, unknown>): Scene {
  const fields = [...Object.keys(SCENE), "guidance"];
  return Object.fromEntries(fields.flatMap((field) => (values[field] === undefined ? [] : [[field, values[field]]])));
}

/** The scene that a `compare` attribute makes of a widget's own. A null in `changes` removes the field. */
export function overridden(scene: Scene, changes: Record<string, unknown>): Scene {
  return Object.fromEntries(Object.entries({ ...scene, ...changes }).filter(([, value]) => value !== null));
}

import type { Lookup } from "../language";
import { wordList } from "../word-list";

/** Why a request was refused. `got` is what was given; `want` says what would do. */
export type Wording = (got: string, want: string) => string;

export const faults = {
  unknownField: (_, want) => `there is no such field; the fields are ${want}`,
  missing: () => "this field is required",
  object: (got) => `must be an object, not ${got}`,
  number: (got, want) => `must be a number in the range ${want}, not ${got}`,
  positive: () => "must be a number greater than 0",
  integer: (got, want) => `must be a whole number in the range ${want}, not ${got}`,
  text: (got, want) => `must be text of at most ${want} characters, not ${got}`,
  boolean: (got) => `must be true or false, not ${got}`,
  kind: (got, want) => `must be of the type ${want}, not ${got}`,
  option: (got, want) => `must be one of ${want}, not ${got}`,
  list: (got, want) => `must be a list of ${want} items, not ${got}`,
  tag: (got) => `a tag needs at least one character, and no comma, colon or AND: ${got}`,
  dimension: (_, want) => `every point needs as many numbers as the toy has axes (${want})`,
  falling: () => "noise levels must fall from each one to the next",
  conflict: (_, want) => `cannot be used together with ${want}`,
  unknownWord: (got, want) =>
    `the word “${got}” is not known here; the words are: ${wordList(want, /\p{sc=Latin}/u) || "(none)"}`,
  misspelled: (got, want) => `“${got}” cannot be read; did you mean “${want.split("\n").join("” or “")}”?`,
  selectsNothing: (got) => `no cluster has all of “${got}”; a comma means “both”`,
  partWeight: (got) => `the weight in “${got}” must lie between −100 and 100`,
  tooManyParts: () => "AND can join at most 16 parts",
  tooMuchWork: (got, want) =>
    `points × calls × clusters comes to ${Number(got).toLocaleString("en")}, past the limit of ${Number(want).toLocaleString("en")}; use fewer points, steps or parts`,
  tooManyCalls: (got, want) =>
    `these pictures need ${Number(got).toLocaleString("en")} denoiser calls, past the limit of ${Number(want).toLocaleString("en")}; use fewer pictures, steps or parts`,
  composedNegative: (got) => `“${got}”: a negative prompt takes no AND and no weight; it shares the scale`,
  interval: () => "must be [low, high], with the lower noise level first",
  picturesOnly: () => "this remedy works on a picture's many numbers, so it is for pictures only",
  pointsOnly: () => "this is for sampling points, not pictures",
  drawsPictures: () => "this model draws pictures, not points",
  notDistilled: () => "only a distilled model takes a guidance number; the cfg scale is “scale”",
  model: () => "must be a model that train, distill or pretrained returned",
  needsPretrained: () => 'a gallery needs the model from await lab.pretrained("wardrobe")',
  weightsCut: (got, want) => `the weights file is cut short: its layers have ${got} of ${want} bytes`,
  weightsAltered: () => "the weights file is damaged, or is not a weights file",
  weightsVersion: (got, want) => `the weights file is of version ${got}, and this release reads version ${want}`,
  weightsLayer: (got) => `the weights file is for another network: the layer “${got}” does not fit`,
  otherToy: () => "the model was trained on another toy",
  distilledTeacher: () => "must be a trained model, not one that is distilled already",
  encoding: (got) =>
    `this is neither Unicode nor ${got}; name its encoding, or save it as UTF-8 (in Excel, “CSV UTF-8”)`,
  noVariant: (got, want) => `no numbers could be drawn for variant ${got} of ${want}; try another`,
} satisfies Record<string, Wording>;

export type FaultCode = keyof typeof faults;

export declare const faultsIn: Lookup<typeof faults>;

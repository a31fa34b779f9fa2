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
  id: (got) => `must be lower-case letters and digits joined by hyphens, not ${got}`,
  parameterName: (got) => `a parameter's name is Latin letters only, not ${got}`,
  repeated: (got) => `“${got}” is already in use`,
  expression: (got, want) =>
    `cannot evaluate “${got}”; it must have a finite value in every variant, and may use these names: ${want || "(none)"}`,
  unmet: (got) => `the course's own numbers do not meet “${got}”`,
  sameButCase: (got, want) => `“${got}” is already in use as “${want}”; answers are read without regard to letter case`,
  slipIsKey: () => "with the course's own numbers this is a slip equal to the key, or within its margin",
  tie: () => "with the course's own numbers two items have the same score",
  rightOptions: () => "with the course's own numbers, exactly one option must be right",
  undrawn: (got) =>
    `no numbers could be drawn for variant ${got}: other than the course's own, they must meet every requirement, and give no tie, no slip equal to its key and exactly one right option`,
  unreachable: (got, want) => `no scale up to 16 gives a share of ${got} (variant ${want})`,
  share: (got) => `a share is a fraction from 0 to 1, such as 0.47 for 47%, not ${got}`,
  shareMargin: (got, want) =>
    `${got} would accept nearly any share; a margin is a fraction of at most ${want}, such as 0.01 for one point`,
  margin: (got, want) => `${got} would accept nearly anything; it must be less than ${want}`,
  twin: (got, want) => `two of these read “${got}” in variant ${want}; reword one, or keep them apart with “require”`,
  misread: (got) => `“${got}” would be read as another answer; give these words that differ more`,
  keyRefused: (got) => `the key as it is shown, ${got}, would not be accepted as an answer`,
} satisfies Record<string, Wording>;

export type FaultCode = keyof typeof faults;

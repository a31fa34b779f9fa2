/** Why a request was refused. `got` is what was given; `want` says what would do. */
export type Wording = (got: string, want: string) => string;

export const faults = {
  unknownField: (_, want) => `there is no such field; the fields are ${want}`,
  missing: () => "this field is required",
  object: (got) => `must be an object, not ${got}`,
  number: (got, want) => `must be a number in the range ${want}, not ${got}`,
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
  unknownWord: (got, want) => `the word “${got}” is not known here; the words are: ${want || "(none)"}`,
  selectsNothing: (got) => `no cluster has all of “${got}”; a comma means “both”`,
  partWeight: (got) => `the weight in “${got}” must lie between −100 and 100`,
  tooManyParts: () => "AND can join at most 16 parts",
  tooMuchWork: (got, want) =>
    `points × calls × clusters comes to ${Number(got).toLocaleString("en")}, past the limit of ${Number(want).toLocaleString("en")}; use fewer points, steps or parts`,
  composedNegative: (got) => `“${got}”: a negative prompt takes no AND and no weight; it shares the scale`,
  interval: () => "must be [low, high], with the lower noise level first",
  picturesOnly: () => "this remedy works on a picture's many numbers, so it is for pictures only",
  pointsOnly: () => "this field is for points; a picture always comes from the castle scenes",
  notDistilled: () => "only a distilled model takes a guidance number; the cfg scale is “scale”",
  model: () => "must be a model that train or distill returned",
  otherToy: () => "the model was trained on another toy",
  distilledTeacher: () => "must be a trained model, not one that is distilled already",
  encoding: () => "this is not text in UTF-8, UTF-16 or CP949; save it as UTF-8 (in Excel, “CSV UTF-8”)",
  noVariant: (got, want) => `no numbers could be drawn for variant ${got} of ${want}; try another`,
  id: (got) => `must be lower-case letters and digits joined by hyphens, not ${got}`,
  parameterName: (got) => `a parameter's name is Latin letters only, not ${got}`,
  repeated: (got) => `“${got}” is already in use`,
  expression: (got, want) => `cannot evaluate “${got}”; the names it may use are: ${want || "(none)"}`,
  unmet: (got) => `the course's own numbers do not meet “${got}”`,
  unsound: () =>
    "these numbers give a tie, a slip equal to the key, an unmet requirement, or not exactly one right option",
  keyRefused: (got) => `the computed key ${got} would not be accepted; check the goal and the margin`,
} satisfies Record<string, Wording>;

export type FaultCode = keyof typeof faults;

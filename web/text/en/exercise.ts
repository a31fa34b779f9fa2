import type { Lookup } from "../language";

export const exercise = {
  check: "Check",
  answer: "Your answer",
  ownWords: "Explain it in your own words",
  compare: "Save and compare",
  kept: "Your answer is in “My progress”, to hand in with the rest.",
  sign: "Add or remove a minus sign",
  readAs: (reading: string) => `Read as: ${reading}`,
  notCounted: "This did not count as an attempt.",
  solvedBefore: "You did this one earlier. There was no room to keep your answer.",
  attempts: (count: number) => `Attempts: ${count}`,
  solved: (done: number, parts: number) => `${done}/${parts} solved`,
  variant: (number: number) => `variant ${number}`,
  add: (item: string) => `Put ${item} next`,
  clear: "Clear",
  orderPlaceholder: "Tap them in order, or type",
  hint: (shown: number, total: number) => `Hint (${shown}/${total})`,
  solution: "Solution",
  another: "Try another",
  original: "Back to the original",
  load: "Open in a widget",
  records: "My progress",
  recordsNote:
    "Progress is kept in this browser only, which may delete it: Safari does after 7 days without a visit. Export it to keep it, move it or hand it in.",
  copy: "Copy as text",
  ifNotSaved: "If no file was saved, copy this text. Saved as a text file, it can be imported or handed in.",
  nameless: "This record has no name on it. To hand it in, enter your name and export it again.",
  otherStudent: (name: string) => `This file belongs to “${name}”.`,
  otherCourse: (title: string) => `This file comes from another course, “${title}”.`,
  askImport: "Mix its attempts with the ones here?",
  confirmImport: "Yes, add them",
  erase: "Clear progress",
  askErase:
    "This deletes your name and your attempts at every exercise of this course from this browser, and cannot be undone.",
  confirmErase: "Yes, delete",
  erased: "Your progress has been deleted.",
  cancel: "Cancel",
  name: "Name",
  export: "Export",
  import: "Import",
  imported: (count: number) => `Imported ${count} new attempts.`,
  storage: {
    blocked:
      "This browser does not let the page save, so progress lasts only until you leave. You can still export it.",
    full: "The browser's storage is full, so new progress lasts only until you leave. You can still export it.",
    damaged: "Some saved progress could not be read. It has been left as it is, and an export includes it.",
  },
  file: {
    tooLarge: "the progress file is larger than 5 MB",
    notProgress: "this is not a progress file, or it was cut short",
    newer: "this progress file comes from a newer release; open it in the latest copy of the course",
  },
};

export declare const exerciseIn: Lookup<typeof exercise>;

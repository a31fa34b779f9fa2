import type { Lookup } from "../language";

export const commands = {
  usage: `Usage: guidance-lab COMMAND

  new FOLDER                           write a small course to start from
  serve [--port N]                     show the course on this machine only, and reload on every save
  build --out FOLDER                   write the site, the script and the offline files, ready to upload
  check PART ANSWER [--variant N]      mark one answer; exits 0 correct, 1 incorrect, 2 not marked
  grade SHEET... [--out marks.csv]     mark sheets, exports or progress files; --out may be .csv or .xlsx
  worksheets ROSTER --out FOLDER       write questions to print for each student, a key, and a sheet for grade
  scorm --out FILE.zip                 write a SCORM 1.2 package for Moodle, Canvas or another LMS
  sample SCENE.json                    sample a scene and print its statistics; - reads standard input

  --course FOLDER      your own course, in place of the built-in one (all but new and sample)
  --exercises FOLDER   add a folder of exercises (the same commands)
  --lesson NAME        only this lesson (scorm, worksheets)
  --only NAME,NAME     only these exercises, also if they need a widget (worksheets)
  --lang ko|en         language of all output; without it, verdicts, reports and a new course are Korean
  --json               machine-readable output
  --force              replace a file that is not as the command wrote it (grade, worksheets, scorm)
  --encoding NAME      read sheets that are not Unicode as this, such as cp949 or windows-1252 (grade, worksheets)
  --help, --version

Misuse and unreadable input exit with 3.`,
  noCommand: (name: string) => `there is no command “${name}”`,
  strayOption: (command: string, option: string) => `${command} takes no --${option}`,
  operands: (command: string) => `wrong number of arguments for ${command}`,
  problems: (count: number) => (count === 1 ? "There is 1 problem to mend." : `There are ${count} problems to mend.`),
  needsOut: (command: string, what: string) => `${command} needs --out ${what}`,
  zipFile: "FILE.zip",
  notFolder: (path: string) => `“${path}” is not a folder`,
  otherRecord: (path: string) => `${path} is not a record that this release wrote; choose another folder`,
  foreign: (paths: string) =>
    `nothing was written, because that would replace files that are not as guidance-lab left them: ${paths}`,
  wrote: (count: number, out: string) => `Wrote ${count} files to ${out}. Upload the folder as it is.`,
  removedExercises: (names: string) =>
    `Removed exercises that the last build had: ${names}. To keep them, build again with their --exercises or --course.`,
  removedPages: (names: string) => `Removed pages that the last build had: ${names}`,
  note: (line: string) => `Note: ${line}`,
  builtInCourse: "Note: this is the built-in course. For the one in this folder, add “--course .”",
  noPage: "There is no such page; it may have been renamed. Go to the start page.",
  notes: {
    unplaced: (names: string) =>
      `Note: no lesson shows these exercises, which can still be embedded and marked: ${names}`,
    unlisted: (names: string) => `Note: course.yaml does not list these files, so they were left out: ${names}`,
    remote: (names: string) => `Note: these images are on other sites, and will be missing offline: ${names}`,
  },
  wouldReplace: (paths: string) => `nothing was written, because these files are there already: ${paths}`,
  folder: "FOLDER",
  created: (folder: string, argument: string) =>
    `Wrote a course to ${folder}. To see it as you edit:\n  npx guidance-lab serve --course ${argument}`,
  busy: (port: number) => `Port ${port} is busy, so a free one is used.`,
  serving: (url: string) => `The lessons are at ${url}  (Ctrl+C stops the server)`,
  mended: "All is well again.",
  outKind: (out: string, endings: string) => `--out ${out} must end in ${endings.replace(",", " or")}`,
  notFile: (out: string) => `${out} is not a file`,
  isInput: (out: string, input: string) => `${out} is the input ${input}; choose another --out`,
  notOurs: (out: string) =>
    `nothing was written, because ${out} holds work that this command did not write; choose another --out, or add --force to replace it`,
  packed: (out: string, lessons: number, parts: number) =>
    `Wrote ${out} (lessons: ${lessons}; parts that count towards the score: ${parts}). Upload the zip as it is.`,
  notPacked: (names: string) => `Note: no lesson shows these exercises, so the package does not have them: ${names}`,
  needWidgets: (names: string) =>
    `Note: these exercises need a widget, and are left out unless --only names them: ${names}`,
  nothingToPrint: "there are no exercises to print",
  sameNumbers: (count: number) =>
    `Note: these exercises have few sets of numbers, so some sheets (${count}) show the same ones as another.`,
  printed: (out: string, students: number, exercises: number) =>
    `Wrote questions.html, key.html and answers.csv to ${out} (students: ${students}; exercises: ${exercises}).\nPrint the first two from a browser. Type the answers into answers.csv, and give that to grade.`,
};

export declare const commandsIn: Lookup<typeof commands>;

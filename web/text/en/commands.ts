export const commands = {
  usage: `Usage: guidance-lab COMMAND

  new FOLDER                           write a small course to start from
  serve [--port N]                     show the course on this machine only, and reload on every save
  build --out FOLDER                   write the site, the script and the offline files, ready to upload
  check PART ANSWER [--variant N]      mark one answer; exits 0 correct, 1 incorrect, 2 not marked
  grade SHEET... [--out marks.csv]     mark CSV, TSV, xlsx or progress files; --out may be .csv or .xlsx
  sample SCENE.json                    sample a scene and print its statistics; - reads standard input

  --course FOLDER      your own course, in place of the built-in one (serve, build, check, grade)
  --exercises FOLDER   add a folder of exercises (the same commands)
  --lang ko|en         language of all output; without it, verdicts, reports and a new course are Korean
  --json               machine-readable output
  --force              let grade's --out replace a file that is not one of its marks files
  --encoding NAME      read sheets that are not Unicode as this, such as cp949 or windows-1252 (grade)
  --help, --version

Misuse and unreadable input exit with 3.`,
  noCommand: (name: string) => `there is no command “${name}”`,
  strayOption: (command: string, option: string) => `${command} takes no --${option}`,
  operands: (command: string) => `wrong number of arguments for ${command}`,
  problems: (count: number) => (count === 1 ? "There is 1 problem to mend." : `There are ${count} problems to mend.`),
  needsOut: "build needs --out FOLDER",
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
  marksKind: (out: string) => `--out ${out} must end in .csv or .xlsx`,
  notFile: (out: string) => `--out ${out} is not a file`,
  isInput: (out: string, input: string) => `--out ${out} is the input ${input}; choose another name`,
  notMarks: (out: string) =>
    `--out ${out} is not a marks file that grade wrote, so it was left alone; choose another name, or add --force to replace it`,
};

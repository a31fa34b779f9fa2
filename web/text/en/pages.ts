/** What the builder writes into a course's pages. */
export const pages = {
  contents: "Contents",
  lesson: (number: number) => `Lesson ${number}`,
  previous: "Previous",
  next: "Next",
  pages: "Lessons",
  start: "Start page",
  noScript: "The figures and the marking need JavaScript. The text, exercises and solutions read without it.",
  notices: "Licences",
  grading: {
    title: "Mark a class",
    lede: "Drop in a sheet of answers (CSV, TSV or xlsx) or your students' exported progress files. They are marked here and never leave your device.",
    drop: "Drop files here, or choose them",
    layout: "Laying out the sheet",
    columns:
      "Give each student a row. Head the name column `student`, `name`, `이름` or `학번`, and each answer column with its part id. If students had different variants, add a `variant` column. Any other column is carried over to the results.",
    name: "student",
    student: "Student 1",
    parts: "Part ids:",
    practice: "The page contains the keys, so use it for practice and not for exams.",
  },
};

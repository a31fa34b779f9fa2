import type { Lookup } from "../language";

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
  worksheet: {
    title: "Worksheets",
    key: "Key",
    answer: "Answer",
    inOrder: "In order",
    forAll: "The same on every sheet",
  },
  grading: {
    title: "Mark a class",
    lede: "Drop in sheets of answers (CSV, TSV or xlsx), a form's or an LMS's export, or your students' progress files. They are marked here and never leave your device.",
    drop: "Drop files here, or choose them",
    layout: "Laying out the sheet",
    columns:
      "Give each student a row, with columns headed `name` and `student id`, and head each answer column with its part id. If students had different variants, add a `variant` column. Any other column is carried over to the results.",
    exports:
      "In Google Forms, Microsoft Forms, Moodle or Canvas, put the part id in each question's text, and drop the export here as it was saved. Rows and files with the same student id are one student, whose latest answer counts.",
    name: "name",
    student: "Student 1",
    parts: "Part ids:",
    practice: "The page contains the keys, so use it for practice and not for exams.",
  },
};

export declare const pagesIn: Lookup<typeof pages>;

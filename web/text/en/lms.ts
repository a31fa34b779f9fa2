import type { Lookup } from "../language";

/** What a learner sees of the LMS that a SCORM package runs in. */
export const lms = {
  note: "Your answers and your score are kept by the LMS, under your account. You can also export a copy.",
  score: (score: number, isSaved: boolean) => `${score}/100 · ${isSaved ? "saved" : "not saved yet"}`,
  notRecorded: "Not recorded",
  retry: "Try now",
  noLms:
    "No LMS was found, so no score will reach the gradebook. Everything else works, and your progress stays in this browser. For credit, open this from your course's page.",
  troubles: {
    unsent:
      "Your latest answers have not reached the LMS. Keep this page open: it will go on trying. If that does not help, export them under “My progress”.",
    review: "The LMS opened this for review. You can check answers, but they are not recorded.",
    closed:
      "The LMS did not answer, so nothing is being recorded. Close this and open it again from your course's page.",
    newer:
      "Your saved answers come from a newer version of this package. They and your score are left as they are, and new answers last only until you leave.",
    damaged: "Some of your saved answers could not be read. Your score is kept.",
  },
};

export declare const lmsIn: Lookup<typeof lms>;

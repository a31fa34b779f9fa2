export const site = {
  name: "guidance-lab",
  otherLanguage: "한국어",
  contents: "Contents",
  lesson: (number: number) => `Lesson ${number}`,
  blurbs: {
    cfg: "One formula, why pictures burn, and what distillation changes.",
    "negative-prompt": "Why it does nothing at 1, why it overshoots, and Perp-Neg and AND.",
  },
  previous: "Previous",
  next: "Next",
  pages: "Lessons",
  start: "Start page",
  solved: (done: number, total: number) => `${done} of ${total} questions solved`,
  noScript: "The figures and the marking need JavaScript. The text, exercises and solutions read without it.",
  notices: "Licences",
  unknownWidget: (names: string) => `widget: must be one of ${names}`,
};

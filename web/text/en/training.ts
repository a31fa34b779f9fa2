import type { Lookup } from "../language";

export const training = {
  train: "Train",
  distill: "Distil",
  pause: "Pause",
  resume: "Resume",
  reset: "Reset",
  progress: "Training progress",
  status: (step: number, steps: number, seconds: string) => `${step}/${steps} updates · ${seconds} s`,
  loss: "Chart of the loss as training goes on",
  lossAxis: "loss",
  exact: "Exact denoiser",
  network: "Trained network",
  untrained: "Untrained network",
  notYet: " (untrained)",
  teacher: "Teacher",
  student: "Student",
  steps: (steps: number) => `${steps} sampling steps`,
  cost: (calls: number, milliseconds: string) => `${calls} calls · ${milliseconds} ms`,
  begin: "Press the button, and the network learns on this device.",
  dropped: {
    none: "No prompt was dropped, so the network never learned the unconditional prediction. Any scale but 1 goes astray.",
    some: "One network has learned both predictions.",
    all: "Every prompt was dropped, so the network ignores the prompt at any scale.",
  },
  distilled: {
    plain: "The student gives the guided result in one call a step.",
    negativeIdle: "The teacher obeys the negative. The student, at cfg 1, never sees it.",
    stacked: "cfg on top of the guidance number guides twice, and the calls double again.",
  },
  exactTeacher: "The exact teacher is a formula, far cheaper than any network, so compare calls and not time.",
  teacherLearns: "First the teacher learns the data…",
  studentLearns: "The student is learning from the teacher…",
};

export declare const trainingIn: Lookup<typeof training>;

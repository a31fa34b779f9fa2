import type { training as en } from "../en/training";

export const training: typeof en = {
  train: "학습 시작",
  distill: "증류 시작",
  pause: "멈춤",
  resume: "계속",
  reset: "처음으로",
  progress: "학습 진행률",
  status: (step, steps, seconds) => `${step}/${steps}회 · ${seconds}초`,
  loss: "학습하는 동안의 손실 그래프",
  lossAxis: "손실",
  exact: "정확한 디노이저",
  network: "학습한 신경망",
  untrained: "학습 전의 신경망",
  notYet: " (학습 전)",
  teacher: "선생",
  student: "학생",
  cost: (calls, milliseconds) => `호출 ${calls}번 · ${milliseconds} ms`,
  begin: "단추를 누르면 이 기기에서 신경망이 학습합니다.",
  dropped: {
    none: "프롬프트를 한 번도 지우지 않아 조건 없는 예측을 배우지 못했습니다. 스케일이 1이 아니면 엉뚱한 곳으로 갑니다.",
    some: "신경망 하나가 두 예측을 모두 배웠습니다.",
    all: "프롬프트를 늘 지웠더니 스케일과 상관없이 프롬프트를 무시합니다.",
  },
  distilled: {
    plain: "학생은 걸음마다 한 번만 불러도 가이던스 결과를 냅니다.",
    negativeIdle: "선생은 네거티브를 따르지만, cfg가 1인 학생은 네거티브를 보지도 않습니다.",
    stacked: "guidance 위에 cfg를 얹으면 가이던스가 두 번 걸리고 호출도 다시 두 배가 됩니다.",
  },
  exactTeacher: "정확한 선생은 공식이라 신경망보다 훨씬 빠릅니다. 시간 말고 호출 횟수를 견주세요.",
  teacherLearns: "먼저 선생이 데이터를 배우는 중…",
  studentLearns: "학생이 선생에게 배우는 중…",
};

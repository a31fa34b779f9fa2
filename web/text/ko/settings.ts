import type { settings as en } from "../en/settings";

export const settings: typeof en = {
  families: { sd15: "SD 1.5", sdxl: "SDXL", flow: "플로 매칭", distilled: "증류 (Flux dev)" },
  usual: "흔히 쓰는 cfg",
  about: (value) => `${value} 안팎`,
  callsEach: (calls) => `걸음마다 ${calls}번`,
  negative: {
    none: "비어 있음",
    cancels: "효과 없음",
    repels: "밀어냄",
    attracts: "오히려 끌어당김 (cfg가 1 미만)",
  },
  twice: (strength) => `가이던스가 두 번 걸립니다. 보통 모델로 치면 스케일 ${strength}입니다.`,
  symptoms: {
    ignoresPrompt: "프롬프트가 일부 또는 전부 무시됩니다.",
    washedOut: "물이 빠진 듯 밋밋하고 프롬프트를 느슨하게 따릅니다.",
    soft: "자연스럽지만 조금 흐릿합니다.",
    crisp: "프롬프트에 충실하고 또렷합니다.",
    harsh: "색과 대비가 거칠어지기 시작합니다.",
    burnt: "그림이 탑니다. 색이 넘치고 윤곽이 딱딱해집니다.",
  },
  picture: "그림은 장난감 모델에 비슷한 세기를 주어 뽑은 것입니다.",
};

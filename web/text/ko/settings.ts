import type { settings as en } from "../en/settings";

export const settings: typeof en = {
  families: { sd15: "SD 1.5", sdxl: "SDXL", flow: "플로 매칭 (SD 3.5)", distilled: "증류 (Flux dev)" },
  usual: "흔히 쓰는 cfg",
  usualGuidance: "흔히 쓰는 guidance",
  none: "없음",
  callsEach: (calls) => `걸음마다 ${calls}번`,
  negative: {
    none: "비어 있음",
    cancels: "효과 없음",
    repels: "밀어냄",
    attracts: "오히려 끌어당김 (cfg가 1 미만)",
  },
  twice: (product, usual) => `두 값은 곱해져서 대략 ${product}입니다. 이 모델에 흔히 쓰는 범위는 ${usual}입니다.`,
  symptoms: {
    ignoresPrompt: "프롬프트가 일부 또는 전부 무시됩니다.",
    washedOut: "물이 빠진 듯 밋밋하고 프롬프트를 느슨하게 따릅니다.",
    soft: "자연스럽지만 조금 흐릿합니다.",
    crisp: "이 모델에 알맞은 범위입니다. 충실하고 또렷합니다.",
    harsh: "색과 대비가 거칠어지기 시작합니다.",
    burnt: "그림이 탑니다. 색이 넘치고 윤곽이 딱딱해집니다.",
  },
  skipped: "cfg 1에서 ComfyUI는 두 번째 호출을 건너뛰고, AUTOMATIC1111은 그대로 계산합니다.",
  ruleOfThumb: "모두 경험칙이고, 같은 수라도 모델 계열이 다르면 효과가 다릅니다.",
};

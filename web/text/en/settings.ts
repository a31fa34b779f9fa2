import type { Lookup } from "../language";

export const settings = {
  families: { sd15: "SD 1.5", sdxl: "SDXL", flow: "Flow matching (SD 3.5)", distilled: "Distilled (Flux dev)" },
  usual: "Usual cfg",
  usualGuidance: "Usual guidance",
  none: "no such dial",
  callsEach: (calls: number) => `${calls} a step`,
  negative: {
    none: "none given",
    cancels: "does nothing",
    repels: "pushes away",
    attracts: "attracts (cfg is below 1)",
  },
  twice: (product: string, usual: string) =>
    `The two dials multiply, to about ${product}, and this model is usually run at ${usual}.`,
  symptoms: {
    ignoresPrompt: "The prompt is partly or wholly ignored.",
    washedOut: "Washed out and flat, with a loose hold on the prompt.",
    soft: "Natural, though a little soft.",
    crisp: "In this model’s usual range: faithful and crisp.",
    harsh: "Colour and contrast are turning harsh.",
    burnt: "Burnt: saturated colour and hard edges.",
  },
  skipped: "At cfg 1, ComfyUI skips the second call; AUTOMATIC1111 makes it anyway.",
  ruleOfThumb: "These are rules of thumb, and the same number means different things in different families.",
};

export declare const settingsIn: Lookup<typeof settings>;

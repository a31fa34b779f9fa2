export const settings = {
  families: { sd15: "SD 1.5", sdxl: "SDXL", flow: "Flow matching", distilled: "Distilled (Flux dev)" },
  usual: "Usual cfg",
  about: (value: string) => `about ${value}`,
  callsEach: (calls: number) => `${calls} a step`,
  negative: {
    none: "none given",
    cancels: "does nothing",
    repels: "pushes away",
    attracts: "attracts (cfg is below 1)",
  },
  twice: (strength: string) => `Guided twice over: like scale ${strength} on an ordinary model.`,
  symptoms: {
    ignoresPrompt: "The prompt is partly or wholly ignored.",
    washedOut: "Washed out and flat, with a loose hold on the prompt.",
    soft: "Natural, though a little soft.",
    crisp: "Faithful and crisp.",
    harsh: "Colour and contrast are turning harsh.",
    burnt: "Burnt: saturated colour and hard edges.",
  },
  picture: "The picture is the toy model’s, at a comparable strength.",
};

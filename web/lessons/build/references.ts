type Paper = readonly [authors: string, year: number, title: string, arxiv: string];

const CFG: Paper = ["Ho, Salimans", 2022, "Classifier-Free Diffusion Guidance", "2207.12598"];

export const PAPERS: Record<string, Paper[]> = {
  cfg: [
    CFG,
    ["Meng et al.", 2023, "On Distillation of Guided Diffusion Models", "2210.03142"],
    [
      "Kynkäänniemi et al.",
      2024,
      "Applying Guidance in a Limited Interval Improves Sample and Distribution Quality in Diffusion Models",
      "2404.07724",
    ],
    [
      "Sadat, Hilliges, Weber",
      2024,
      "Eliminating Oversaturation and Artifacts of High Guidance Scales in Diffusion Models",
      "2410.02416",
    ],
    ["Lin et al.", 2023, "Common Diffusion Noise Schedules and Sample Steps are Flawed", "2305.08891"],
    [
      "Saharia et al.",
      2022,
      "Photorealistic Text-to-Image Diffusion Models with Deep Language Understanding",
      "2205.11487",
    ],
  ],
  "negative-prompt": [
    CFG,
    [
      "Armandpour et al.",
      2023,
      "Re-imagine the Negative Prompt Algorithm: Transform 2D Diffusion into 3D, alleviate Janus problem and Beyond",
      "2304.04968",
    ],
    ["Liu et al.", 2022, "Compositional Visual Generation with Composable Diffusion Models", "2206.01714"],
    ["Bradley, Nakkiran", 2024, "Classifier-Free Guidance is a Predictor-Corrector", "2408.09000"],
  ],
};

export function referenceList(lesson: string): string {
  const item = ([authors, year, title, arxiv]: Paper) =>
    `<li>${authors} (${year}). <a href="https://arxiv.org/abs/${arxiv}" rel="noreferrer">${title}</a></li>`;
  return `<ul class="references" lang="en">${(PAPERS[lesson] ?? []).map(item).join("")}</ul>`;
}

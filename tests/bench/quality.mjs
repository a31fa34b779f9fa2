// The figures of docs/wardrobe.md. The seeds are none that a test or a default was chosen on.
import { load } from "../../dist/node.js";
import { report } from "./measure.mjs";

const lab = await load();
const model = await lab.pretrained("wardrobe");
const GARMENTS = "t-shirt trousers pullover dress coat sandal shirt sneaker bag boot".split(" ");
const FIRST_SEED = 2_000_000;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function overGarments(scale) {
  const all = GARMENTS.map((prompt, i) =>
    lab.gallery({ model, prompt, scale, seed: FIRST_SEED + 100 * i, count: 100 }),
  );
  const [match, variety, clipped] = ["match", "variety", "clipped"].map(
    (name) => all.reduce((sum, each) => sum + each[name], 0) / 10,
  );
  const worst = Math.min(...all.map((each) => each.match));
  const hardest = GARMENTS[all.findIndex((each) => each.match === worst)];
  const figures = `variety ${variety.toFixed(2)}; clipped ${percent(clipped)}; ${hardest} ${percent(worst)}`;
  const target = { 1: 60, 3: 95 }[scale];
  report(`match at scale ${scale}`, `${percent(match)}; ${figures}`, 100 * match, target && ["≥", target, "%"]);
  return variety;
}

const [loose, , , strong] = [1, 2, 3, 7, 15].map(overGarments);
report("variety at 7 against 1", "", strong / loose, ["≤", 0.8, ""]);

/** By the mean colour of what is not background, so without the judge. */
function isBlue({ pixels }) {
  const sums = [0, 0, 0];
  for (let i = 0; i < pixels.length; i += 4) {
    for (const channel of [0, 1, 2]) sums[channel] += 217 - pixels[i + channel];
  }
  const [red, green, blue] = sums;
  return blue < 0.5 * red && green < red;
}

for (const [negative, rule] of [[""], ["blue"], ["red, blue"], ["coat, blue"], ["coat, blue", { perpNeg: 1 }]]) {
  const { match, pictures } = lab.gallery({
    model,
    prompt: "coat",
    negative,
    scale: 3,
    seed: FIRST_SEED,
    count: 1000,
    ...rule,
  });
  const blue = pictures.filter(isBlue).length / pictures.length;
  const what = `“coat” at 3 against “${negative}”${rule ? ", with Perp-Neg" : ""}`;
  report(what, `coats ${percent(match)}; blue ${percent(blue)}`, 100 * blue, negative === "blue" ? ["≤", 2, "%"] : []);
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/node.js";
import { internals, seeded } from "./support.mjs";

const { KINDS, usualRemedies, en, ko } = await internals(
  'export * from "./engine/models"; export * as en from "./text/en/wardrobe"; export * as ko from "./text/ko/wardrobe";',
);
const lab = await load();
const model = await lab.pretrained("wardrobe");
const gallery = (scene) => lab.gallery({ model, ...scene });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Judged without the judge: the mean colour of the pixels that are not background. */
function isBlue({ pixels }) {
  const all = Array.from({ length: pixels.length / 4 }, (_, i) => pixels.subarray(4 * i, 4 * i + 3));
  const inked = all.filter((rgb) => Math.min(...rgb) < 170);
  const [red, green, blue] = [0, 1, 2].map((channel) => mean(inked.map((rgb) => rgb[channel])));
  return blue > red + 40 && green > red;
}

test("a gallery's pictures are lab.picture's, from one seed after another", () => {
  const scene = { prompt: "red, dress", negative: "blue", scale: 3, sampler: { method: "euler_ancestral" } };
  const { pictures, ...figures } = gallery({ ...scene, seed: 41, count: 3 });
  assert.deepEqual(
    pictures,
    [41, 42, 43].map((seed) => lab.picture({ model, ...scene, seed })),
  );
  assert.deepEqual(Object.keys(figures).sort(), ["calls", "clipped", "match", "variety"]);
  assert.deepEqual([pictures[0].width, pictures[0].height, pictures[0].pixels.length], [28, 28, 28 * 28 * 4]);
  assert.equal(figures.calls, 2 * KINDS.wardrobe.sampler.steps);
  assert.equal(gallery({}).pictures.length, 12);
});

test("guidance trades variety for match, over all ten garments", () => {
  const [loose, right, strong] = [1, 3, 7].map((scale) => {
    const all = Object.keys(en.garments).map((prompt, i) =>
      gallery({ prompt, scale, seed: 5000 + 100 * i, count: 16 }),
    );
    return { match: mean(all.map(({ match }) => match)), variety: mean(all.map(({ variety }) => variety)) };
  });
  assert.ok(loose.match >= 0.6 && loose.match < right.match - 0.1, `${loose.match}`);
  assert.ok(right.match >= 0.95, `${right.match}`);
  assert.ok(strong.variety <= 0.8 * loose.variety, `${strong.variety} ${loose.variety}`);
});

test("the negative removes blue, does nothing at scale 1, and loses the coats when it overlaps", () => {
  const coats = (negative) => gallery({ prompt: "coat", negative, scale: 3, count: 64 });
  const [plain, notBlue, overlapping] = ["", "blue", "coat, blue"].map(coats);
  assert.ok(plain.pictures.filter(isBlue).length >= 5);
  assert.ok(notBlue.pictures.filter(isBlue).length <= 1);
  assert.ok(notBlue.match > 0.9 && overlapping.match < notBlue.match - 0.1, `${notBlue.match} ${overlapping.match}`);
  assert.deepEqual(gallery({ negative: "blue", count: 2 }), gallery({ count: 2 }));
});

test("the lessons' twelve coats do what the lessons say", () => {
  const [loose, right, alike, burnt] = [1, 3, 7, 15].map((scale) => gallery({ scale }));
  assert.ok(loose.match <= 0.75 && right.match === 1);
  assert.ok(alike.variety < 0.5 * loose.variety);
  assert.ok(burnt.clipped > alike.clipped && burnt.match === 1);
  const [notBlue, overlapping] = ["blue", "coat, blue"].map((negative) => gallery({ scale: 3, negative }));
  assert.ok(right.pictures.some(isBlue) && !notBlue.pictures.some(isBlue));
  assert.ok(notBlue.match === 1 && overlapping.match <= 0.75);
});

test("every word is known in both languages, and every colour is followed", () => {
  const picture = (prompt) => lab.picture({ model, prompt, sampler: { steps: 2 } });
  for (const kind of ["garments", "colours"]) {
    for (const [word, korean] of Object.entries(ko[kind])) assert.deepEqual(picture(korean), picture(word), word);
  }
  for (const prompt of Object.keys(en.colours)) assert.ok(gallery({ prompt, scale: 3, count: 8 }).match > 0.8, prompt);
  assert.throws(() => picture("castle"), /^LabError: prompt: the word “castle”.*t-shirt, trousers.*grey, …$/);
});

test("every rule, remedy and sampler draws what is asked for", () => {
  const scenes = [
    ...["euler", "heun", "euler_ancestral"].map((method) => ({ sampler: { method } })),
    ...Object.entries(usualRemedies("wardrobe")).map(([name, value]) => ({ [name]: value, scale: 7 })),
    { sampler: "course" },
    { perpNeg: 1, negative: "boot, blue" },
    { prompt: "boot AND red", scale: 2 },
  ];
  for (const scene of scenes) {
    assert.ok(gallery({ prompt: "boot", scale: 3, count: 4, ...scene }).match >= 0.75, JSON.stringify(scene));
  }
});

test("the wildest settings give a burnt picture and finite figures", () => {
  const random = seeded(9);
  const pick = (...options) => options[Math.floor(random() * options.length)];
  assert.ok(gallery({ scale: 1000, count: 2 }).clipped > 0.3);
  for (let trial = 0; trial < 30; trial++) {
    const scene = {
      prompt: pick("bag", "", "bag:100 AND red:-100"),
      scale: pick(1000, -1000, 60),
      sampler: {
        method: pick("euler", "heun", "dpmpp_2m", "euler_ancestral"),
        steps: 4,
        ...pick({}, { sigmaMax: 1e5, sigmaMin: 1e-6 }),
      },
      ...pick(
        {},
        { perpNeg: 1000, negative: "red" },
        { apg: { momentum: 1, eta: 10 } },
        { rescale: 1 },
        { threshold: 1 },
      ),
    };
    const { pictures: _, ...figures } = gallery({ ...scene, count: 2 });
    assert.ok(Object.values(figures).every(Number.isFinite), JSON.stringify([scene, figures]));
  }
});

test("a model is plain data, and damaged weights are refused without harm to others", async () => {
  const expected = lab.picture({ model, seed: 2 });
  const own = await lab.pretrained("wardrobe");
  assert.deepEqual(lab.picture({ model: structuredClone(own), seed: 2 }), expected);
  assert.throws(() => lab.picture({ model: { ...own, weights: own.weights.subarray(0, 9999) } }), /model: .*cut short/);
  own.weights[150_000] ^= 1;
  assert.throws(() => lab.gallery({ model: own }), /model: .*damaged/);
  assert.deepEqual(lab.picture({ model: await lab.pretrained("wardrobe"), seed: 2 }), expected);
});

test("what does not suit the model is refused by name", async () => {
  await assert.rejects(lab.pretrained("attic"), /name: must be one of wardrobe/);
  await assert.rejects(lab.distill({ teacher: model }), /teacher/);
  for (const [call, message] of [
    [() => lab.gallery(), /model: a gallery needs/],
    [() => lab.gallery({ model: "wardrobe" }), /model: a gallery needs/],
    [() => lab.picture({ model: "wardrobe" }), /model: must be a model/],
    [() => lab.sample({ model }), /model: this model draws pictures/],
    [() => lab.picture({ model, count: 2 }), /count: /],
    [() => gallery({ toy: { clusters: [{ mean: [0] }] } }), /toy: /],
    [() => gallery({ guidance: 2 }), /guidance: /],
    [() => gallery({ count: 4097 }), /count: .*1 … 4096/],
    [() => gallery({ count: 4096, sampler: "converged" }), /count: these pictures need 815,104 denoiser calls/],
  ]) {
    assert.throws(call, message);
  }
});

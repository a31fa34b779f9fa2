// The wardrobe's denoiser, read from its weights file and written once for any peer's operations.
import { readFileSync } from "node:fs";

/** Each layer by name, with its weights as floats: outputs × size × size × inputs. */
function readLayers(path) {
  const file = readFileSync(path);
  let at = 16;
  const take = (size) => {
    at += size;
    return file.subarray(at - size, at);
  };
  const halves = (count) => Float32Array.from({ length: count }, () => Buffer.of(0, 0, ...take(2)).readFloatLE());
  const layers = {};
  while (at < file.length) {
    const name = take(take(1)[0]).toString();
    const [inputs, outputs, size, stride] = [0, 0, 0, 0].map(() => take(2).readUInt16LE());
    const [scales, biases] = [halves(outputs), halves(outputs)];
    const depth = size * size * inputs;
    const levels = new Int8Array(take(outputs * depth));
    const weights = Float32Array.from(levels, (level, i) => level * scales[Math.floor(i / depth)]);
    layers[name] = { inputs, outputs, size, stride, padding: (size - stride + 1) >> 1, weights, biases };
  }
  return layers;
}

const layers = readLayers("cpp/models/wardrobe/weights.bin");

/** Some of a layer's outputs, with a number added to their biases. */
function part(layer, from, to, plus = 0) {
  const { inputs, weights, biases } = layer;
  const kept = {
    weights: weights.slice(from * inputs, to * inputs),
    biases: biases.slice(from, to).map((b) => b + plus),
  };
  return { ...layer, ...kept, outputs: to - from };
}

// Peers need no step to split a layer's outputs, or to add 1.
for (const [name, layer] of Object.entries(layers).filter(([each]) => each.endsWith(".steer"))) {
  layers[`${name}.gain`] = part(layer, 0, layer.outputs / 2, 1);
  layers[`${name}.shift`] = part(layer, layer.outputs / 2, layer.outputs);
}

/** As cpp/models/wardrobe/unet.cpp. */
export function unet(ops, picture, conditions) {
  const { add, multiply, silu, average, join, enlarge } = ops;
  const apply = (name, x) => ops.convolve(layers[name], x);
  const block = (name, x, context) => {
    const [gain, shift] = [apply(`${name}.steer.gain`, context), apply(`${name}.steer.shift`, context)];
    const found = silu(add(multiply(apply(`${name}.first`, x), gain), shift));
    const across = layers[`${name}.across`];
    return add(apply(`${name}.second`, across ? add(found, ops.across(across, found)) : found), x);
  };
  const told = add(apply("conditions", conditions), apply("tint", multiply(average(picture), ops.constant([3], 1))));
  const thoughts = apply("thoughts", silu(told));
  let context = join(conditions, thoughts);
  let fine = block("fine1", apply("patches", picture), context);
  let coarse = block("coarse1", add(apply("down", fine), ops.constant(layers.positions.weights, 7)), context);
  context = join(conditions, add(thoughts, apply("overview", average(coarse))));
  coarse = block("coarse2", coarse, context);
  fine = block("fine3", block("fine2", add(enlarge(apply("up", coarse)), fine), context), context);
  return add(enlarge(apply("pixels", fine)), ops.recolour(picture, apply("recolour", context)));
}

/** The stored case with no caption: the network's inputs and its output, pixel after pixel. */
export function storedCase() {
  const { sigma, noisy, clean } = JSON.parse(readFileSync("tests/data/wardrobe.json", "utf8")).at(-1);
  const input = 1 / Math.hypot(sigma, 0.45);
  const bump = (i) => 2 / (1 + (Math.log(sigma) - i + 3.5) ** 2) - 0.6;
  const centred = (value) => value / 1e4 - 0.3;
  return {
    picture: Float32Array.from(noisy, (value) => input * centred(value)),
    conditions: Float32Array.from({ length: 24 }, (_, i) => (i < 8 ? bump(i) : 0)),
    output: clean.map(
      (value, i) => (centred(value) - (0.45 * input) ** 2 * centred(noisy[i])) / (0.45 * sigma * input),
    ),
  };
}

/** Rows become columns. */
export function transposed(values, columns) {
  const rows = values.length / columns;
  return Float32Array.from(values, (_, i) => values[(i % rows) * columns + Math.floor(i / rows)]);
}

export function repeated(values, times) {
  return Float32Array.from({ length: values.length * times }, (_, i) => values[i % values.length]);
}

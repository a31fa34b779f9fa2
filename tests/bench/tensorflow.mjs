// The same jobs in TensorFlow.js, on its Wasm back end with one thread.
import * as tf from "@tensorflow/tfjs";
import { setThreadsCount } from "@tensorflow/tfjs-backend-wasm";
import { repeated, transposed, unet } from "./wardrobe-network.mjs";

tf.enableProdMode();
setThreadsCount(1);
await tf.setBackend("wasm");

/** For clusters of one width, where the softmax's logits are a single matrix product. */
export function euler({ toy, prompt, negative, scale }, sigmas, starts) {
  const variance = toy.clusters[0].std ** 2;
  const result = tf.tidy(() => {
    const sides = [prompt, negative].map((tag) => {
      const means = tf.tensor2d(toy.clusters.filter(({ tags }) => tags.includes(tag)).map(({ mean }) => mean));
      return { means, columns: means.transpose(), bias: means.square().sum(1).mul(-0.5) };
    });
    let x = tf.tensor2d(starts, [starts.length / 2, 2]);
    for (let i = 0; i + 1 < sigmas.length; i++) {
      const total = variance + sigmas[i] ** 2;
      const step = ((sigmas[i + 1] - sigmas[i]) * sigmas[i]) / total;
      const before = x;
      x = tf.tidy(() => {
        const pulls = sides.map(({ means, columns, bias }, side) => {
          const shares = tf.softmax(tf.fused.matMul({ a: before, b: columns.div(total), bias: bias.div(total) }));
          return shares.matMul(means.mul(-step * (side === 0 ? scale : 1 - scale)));
        });
        return tf.addN([before.mul(1 + step), ...pulls]);
      });
      before.dispose();
    }
    return x;
  });
  const points = result.dataSync();
  result.dispose();
  return points;
}

/** One Adam step of a network of our size at batch 256, on a batch that is ready made. */
export function trainingStep(activation) {
  const sizes = [12, 48, 48, 48, 2];
  const layers = sizes
    .slice(1)
    .map((size, i) => [tf.variable(tf.randomNormal([sizes[i], size], 0, 0.1)), tf.variable(tf.zeros([size]))]);
  const [inputs, targets] = [tf.randomNormal([256, 12]), tf.randomNormal([256, 2])];
  const activate = activation === "silu" ? (x) => x.mul(x.sigmoid()) : (x) => x.relu();
  const layer = (x, [weights, bias], i) => (i < 3 ? activate : (y) => y)(tf.fused.matMul({ a: x, b: weights, bias }));
  const optimizer = tf.train.adam(1e-3);
  return () => optimizer.minimize(() => tf.losses.meanSquaredError(targets, layers.reduce(layer, inputs)));
}

/** As `denoiser` in onnx.mjs, with fused convolutions and the weights kept as tensors. */
export function denoiser({ picture, conditions }, batch) {
  const kept = new Map();
  const once = (key, make) => kept.get(key) ?? kept.set(key, tf.keep(make())).get(key);
  const ops = {
    add: tf.add,
    multiply: tf.mul,
    silu: (x) => x.mul(x.sigmoid()),
    average: (x) => tf.avgPool(x, x.shape[1], 1, "valid"),
    join: (a, b) => tf.concat([a, b], 3),
    enlarge: (x) => tf.depthToSpace(x, 2),
    constant: (values, side) => once(side, () => tf.tensor(values, [1, side, side, values.length / side ** 2])),
    convolve({ inputs, outputs, size, stride, padding, weights, biases }, x) {
      const filter = once(weights, () =>
        tf.tensor(transposed(weights, size * size * inputs), [size, size, inputs, outputs]),
      );
      return tf.fused.conv2d({ x, filter, strides: stride, pad: padding, bias: once(biases, () => tf.tensor(biases)) });
    },
    across(layer, x) {
      const turned = (y, ...shape) =>
        y
          .reshape([batch, -1, y.shape[3]])
          .transpose([0, 2, 1])
          .reshape([batch, ...shape]);
      return turned(ops.convolve(layer, turned(x, 8, 8, 49)), 7, 7, 64);
    },
    recolour: (x, matrix) =>
      x
        .reshape([batch, -1, 3])
        .matMul(matrix.reshape([batch, 3, 3]))
        .reshape(x.shape),
  };
  const inputs = [
    tf.tensor(repeated(picture, batch), [batch, 28, 28, 3]),
    tf.tensor(repeated(conditions, batch), [batch, 1, 1, 24]),
  ];
  return () => {
    const data = tf.tidy(() => unet(ops, ...inputs).dataSync());
    return () => data.subarray(0, picture.length);
  };
}

// The same jobs in TensorFlow.js, on its Wasm back end with one thread.
import * as tf from "@tensorflow/tfjs";
import { setThreadsCount } from "@tensorflow/tfjs-backend-wasm";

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
  const sizes = [12, 64, 64, 64, 2];
  const layers = sizes
    .slice(1)
    .map((size, i) => [tf.variable(tf.randomNormal([sizes[i], size], 0, 0.1)), tf.variable(tf.zeros([size]))]);
  const [inputs, targets] = [tf.randomNormal([256, 12]), tf.randomNormal([256, 2])];
  const activate = activation === "silu" ? (x) => x.mul(x.sigmoid()) : (x) => x.relu();
  const layer = (x, [weights, bias], i) => (i < 3 ? activate : (y) => y)(tf.fused.matMul({ a: x, b: weights, bias }));
  const optimizer = tf.train.adam(1e-3);
  return () => optimizer.minimize(() => tf.losses.meanSquaredError(targets, layers.reduce(layer, inputs)));
}

// The wardrobe's denoiser in ONNX Runtime Web: Wasm with SIMD, one thread, every graph optimisation, fixed shapes.
import * as ort from "onnxruntime-web";
import schema from "../../node_modules/onnxruntime-web/lib/onnxjs/ort-schema/protobuf/onnx.js";
import { repeated, transposed, unet } from "./wardrobe-network.mjs";

const [FLOAT, INT64] = [1, 7];
ort.env.wasm.numThreads = 1;

function modelOf(batch) {
  const [node, initializer] = [[], []];
  const tensor = (dims, values) => {
    const name = `constant${initializer.length}`;
    const dataType = values instanceof BigInt64Array ? INT64 : FLOAT;
    initializer.push({ name, dims, dataType, rawData: new Uint8Array(values.buffer) });
    return name;
  };
  const attributeOf = ([name, value]) =>
    Array.isArray(value) ? { name, type: 7, ints: value } : { name, type: 2, i: value };
  const op = (opType, input, attributes = {}) => {
    node.push({
      opType,
      input,
      output: [`value${node.length}`],
      attribute: Object.entries(attributes).map(attributeOf),
    });
    return node.at(-1).output[0];
  };
  const reshape = (x, ...dims) =>
    op("Reshape", [x, tensor([dims.length + 1], BigInt64Array.from([batch, ...dims], BigInt))]);
  const ops = {
    add: (a, b) => op("Add", [a, b]),
    multiply: (a, b) => op("Mul", [a, b]),
    silu: (x) => op("Mul", [x, op("Sigmoid", [x])]),
    average: (x) => op("GlobalAveragePool", [x]),
    join: (a, b) => op("Concat", [a, b], { axis: 1 }),
    enlarge: (x) => op("DepthToSpace", [x], { blocksize: 2 }),
    constant: (values, side) =>
      tensor([1, values.length / side ** 2, side, side], transposed(values, values.length / side ** 2)),
    convolve({ inputs, outputs, size, stride, padding, weights, biases }, x) {
      const depth = weights.length / outputs;
      const filters = Array.from({ length: outputs }, (_, i) => [
        ...transposed(weights.subarray(i * depth, (i + 1) * depth), inputs),
      ]);
      const filter = tensor([outputs, inputs, size, size], Float32Array.from(filters.flat()));
      return op("Conv", [x, filter, tensor([outputs], biases)], {
        strides: [stride, stride],
        pads: Array(4).fill(padding),
      });
    },
    across({ weights, biases }, x) {
      const mixed = op("MatMul", [reshape(x, -1, 49), tensor([49, 49], transposed(weights, 49))]);
      return reshape(op("Add", [mixed, tensor([49], biases)]), -1, 7, 7);
    },
    recolour: (picture, matrix) =>
      reshape(
        op("MatMul", [op("Transpose", [reshape(matrix, 3, 3)], { perm: [0, 2, 1] }), reshape(picture, 3, -1)]),
        3,
        28,
        28,
      ),
  };
  const port = (name, ...dims) => ({
    name,
    type: { tensorType: { elemType: FLOAT, shape: { dim: [batch, ...dims].map((dimValue) => ({ dimValue })) } } },
  });
  const output = [port(unet(ops, "picture", "conditions"), 3, 28, 28)];
  const graph = {
    name: "wardrobe",
    node,
    initializer,
    output,
    input: [port("picture", 3, 28, 28), port("conditions", 24, 1, 1)],
  };
  return schema.onnx.ModelProto.encode({ irVersion: 8, opsetImport: [{ version: 17 }], graph }).finish();
}

/** Gives a function that runs one batch, and returns the first output, pixel after pixel. */
export async function denoiser({ picture, conditions }, batch) {
  const session = await ort.InferenceSession.create(modelOf(batch), {
    executionProviders: ["wasm"],
    graphOptimizationLevel: "all",
  });
  const feeds = {
    picture: new ort.Tensor(repeated(transposed(picture, 3), batch), [batch, 3, 28, 28]),
    conditions: new ort.Tensor(repeated(conditions, batch), [batch, 24, 1, 1]),
  };
  return async () => {
    const [{ data }] = Object.values(await session.run(feeds));
    return () => transposed(data.subarray(0, picture.length), 28 * 28);
  };
}

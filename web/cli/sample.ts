import { createReadStream } from "node:fs";
import { loadSampler } from "../engine/sampler";
import { fixed, percent } from "../text/numbers";
import type { Command } from "./arguments";
import { meter } from "./meter";

const LARGEST_SCENE = 64 * 2 ** 20;

async function readScene(path: string): Promise<object> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > LARGEST_SCENE) throw new Error(`${path}: a scene file can be at most 64 MB`);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch (error) {
    throw new Error(`${path}: this is not JSON in UTF-8 (${(error as Error).message})`);
  }
}

export const run: Command = async ([path = "-"], options) => {
  const [sampler, scene] = await Promise.all([loadSampler(), readScene(path)]);
  sampler.onProgress = meter.show;
  meter.stage(path === "-" ? "sample" : path);
  const { points, ...statistics } = sampler.sample(scene);
  meter.end();
  if (options.json) {
    console.log(JSON.stringify({ points: Array.from(points), ...statistics }));
    return 0;
  }
  const { shares, mean, std, outside, diverged, calls } = statistics;
  const rows = {
    shares: shares.map((share) => percent(share, 2)),
    mean: mean.map((value) => fixed(value, 3)),
    std: std.map((value) => fixed(value, 3)),
    outside: [percent(outside, 2)],
    diverged: [percent(diverged, 2)],
    calls: [calls],
  };
  for (const [name, values] of Object.entries(rows)) console.log(name.padEnd(10) + values.join("  "));
  return 0;
};

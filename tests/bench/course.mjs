// Building a generated course at two sizes, and how soon a preview follows a save.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { root } from "../../scripts/shell.mjs";
import { report } from "./measure.mjs";

const CLI = join(root, "dist/cli.js");
const starter = (path) => readFileSync(join(root, "web/starter/ko", path), "utf8");
const sampled = (n) => `format: 2
title: 장면 ${n}
parameters: { w: { course: ${2 + n / 500}, from: 2, to: 8, step: 0.5 } }
parts:
  - id: scene-${n}
    type: share
    question: $w = \\var{w}$일 때 맑은 성의 비율은?
    scene: { prompt: castle, scale: "{w}" }
    measure: shares.0
    margin: 0.01
solution: "{key scene-${n}}"
`;

/** Each lesson is the starter's with figures of its own, and ten exercises. Of those, `scenes` sample their keys. */
function writeCourse(folder, size, scenes) {
  for (const inner of ["ko", "exercises"]) mkdirSync(join(folder, inner), { recursive: true });
  const lessons = Array.from({ length: size }, (_, i) => `lesson-${i}`);
  writeFileSync(join(folder, "course.yaml"), `title: 큰 강좌\nlanguages: [ko]\nlessons: [${lessons}]`);
  writeFileSync(join(folder, "ko/arrow.svg"), starter("ko/arrow.svg"));
  for (const [i, lesson] of lessons.entries()) {
    const names = Array.from({ length: 10 }, (_, k) => {
      const n = 10 * i + k;
      const typed = starter(`exercises/${k % 2 ? "step" : "why"}.yaml`).replace(/(id: |key )(step|why)/g, `$1$2-${n}`);
      writeFileSync(join(folder, `exercises/ex-${n}.yaml`), k < scenes ? sampled(n) : typed);
      return `ex-${n}`;
    });
    const text = starter("ko/steps.md").replaceAll("scale=7", `scale=${7 + i / 100}`);
    writeFileSync(join(folder, `ko/${lesson}.md`), text.replace("step why", names.join(" ")));
  }
}

function secondsToBuild(folder, size, scenes) {
  const course = join(folder, `course-${size}-${scenes}`);
  writeCourse(course, size, scenes);
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [CLI, "build", "--course", course, "--out", `${course}-site`]);
  if (status !== 0) throw new Error(String(stderr));
  return (performance.now() - start) / 1000;
}

async function secondsToFollowSave(course) {
  const server = spawn(process.execPath, [CLI, "serve", "--json", "--port", "0", "--course", course]);
  const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
  const lesson = join(course, "ko/lesson-7.md");
  const start = performance.now();
  writeFileSync(lesson, `${readFileSync(lesson, "utf8")}\nJust saved.`);
  while (!(await (await fetch(`${url}ko/lesson-7.html`)).text()).includes("Just saved")) await setTimeout(10);
  server.kill();
  return (performance.now() - start) / 1000;
}

const folder = mkdtempSync(join(tmpdir(), "guidance-lab-"));
const usual = secondsToBuild(folder, 50, 1);
const fourfold = secondsToBuild(folder, 200, 1);
report("`build`, 50 lessons and 500 exercises, 50 with a scene of their own", "", usual, ["≤", 10, " s"]);
report("four times that course", `${fourfold.toFixed(1)} s`, fourfold / usual, ["≤", 4, "×"]);
report("50 lessons, and a different scene in all 500 exercises", "", secondsToBuild(folder, 50, 10), ["≤", 10, " s"]);
report(
  "`serve` on the first, from a save to the new page",
  "",
  await secondsToFollowSave(join(folder, "course-50-1")),
  ["≤", 1, " s"],
);
rmSync(folder, { recursive: true });

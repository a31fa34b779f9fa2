import { readFileSync } from "node:fs";
import { compare, parse } from "@khanacademy/kas";
import { load } from "../../dist/node.js";
import { ms, race, report } from "./measure.mjs";

const lab = await load();
const KEYS = {
  "cfg-1": "-1.1",
  "neg-11a-mean2": "1.5",
  "neg-11a-mean3": "2.5",
  "neg-11a-std": "0.3",
  "neg-11b": "0.7",
  "cfg-2": "p",
};
const parsedKeys = Object.fromEntries(Object.entries(KEYS).map(([part, key]) => [part, parse(key).expr]));
const lines = ["answers", "spellings"].flatMap((name) =>
  readFileSync(`tests/data/${name}.jsonl`, "utf8").trim().split("\n"),
);
const everything = lines.map((line) => JSON.parse(line)).filter(({ part }) => part in KEYS);

// KAS gives up early on what it cannot read, so the answers that it can are timed as well.
for (const [name, cases] of [
  ["all", everything],
  ["those KAS reads", everything.filter(({ answer }) => parse(answer).parsed)],
]) {
  const ours = () => cases.map(({ part, answer }) => lab.check(part, answer));
  const theirs = () =>
    cases.map(({ part, answer }) => {
      const { parsed, expr } = parse(answer);
      return parsed && compare(expr, parsedKeys[part], { form: false, simplify: part === "cfg-2" });
    });
  const [own, kas] = race([ours, theirs], 101).map((time) => time / cases.length);
  report(`\`lab.check\` beside KAS, numbers and formulas: ${name}`, `${ms(own)}; ${ms(kas)}`, kas / own, ["≥", 2, "×"]);
}
const [longest] = race([() => lab.check("cfg-1", `${"1+".repeat(240)}1=241`)], 101);
report("`lab.check`, a 485-character answer", ms(longest));

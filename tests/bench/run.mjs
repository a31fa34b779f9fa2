// npm run bench: every suite, or those named as in `npm run bench -- sampling`. It prints a Markdown table.
import { cpus } from "node:os";

const named = process.argv.slice(2);
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}\n`);
console.log("| What | Measured | Result | Target |\n|---|---|---|---|");
for (const suite of named.length > 0
  ? named
  : ["commands", "course", "browser", "sampling", "wardrobe", "checking", "learning"]) {
  await import(`./${suite}.mjs`);
}

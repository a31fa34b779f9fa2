// npm run train: builds the wardrobe's trainer, and runs it with the arguments after `--`.
import { buildTrainer } from "./cmake.mjs";
import { run } from "./shell.mjs";

buildTrainer();
run("build/trainer/trainer", process.argv.slice(2));

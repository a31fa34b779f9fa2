// Trains the wardrobe's denoiser and judge, and writes their weights. docs/wardrobe.md has the recipe.
#include <ATen/Context.h>

#include <CLI/CLI.hpp>

#include "trainer/export.h"
#include "trainer/training.h"

namespace lab::trainer {
namespace {

using std::filesystem::path;

struct Options {
  path data = "/usr/share/datasets/fashion-mnist";
  path checkpoints = "build/checkpoints";
  path weights = "cpp/models/wardrobe/weights.bin";
  path vectors = "tests/data/wardrobe.json";
  int steps = 35'500;
  int judgeSteps = 16'000;
};

void train(const Options& options) {
  // Subnormal gradients are very slow, and too small to matter.
  at::globalContext().setFlushDenormal(true);
  const Photographs photographs(options.data, "train");
  const Photographs heldOut(options.data, "t10k");
  std::filesystem::create_directories(options.checkpoints);
  const Course denoiser{options.steps, options.checkpoints / "denoiser.pt"};
  const Course judge{options.judgeSteps, options.checkpoints / "judge.pt"};
  trainJudge(photographs, judge);
  trainDenoiser(photographs, denoiser);

  Layers layers = restored(wardrobe::kDenoiserLayers, denoiser.checkpoint);
  layers.merge(restored(wardrobe::kJudgeLayers, judge.checkpoint));
  layers.merge(measureReal(layers, heldOut));
  writeWeights(layers, options.weights);
  writeVectors(layers, photographs, options.vectors);
}

}  // namespace
}  // namespace lab::trainer

int main(int count, char** arguments) try {
  lab::trainer::Options options;
  CLI::App app("Trains the wardrobe. With 0 steps, a network is taken from its last checkpoint.");
  app.option_defaults()->always_capture_default();
  app.add_option("--data", options.data, "Fashion-MNIST's four .gz files, as in Debian's dataset-fashion-mnist");
  app.add_option("--steps", options.steps, "Of the denoiser")->check(CLI::NonNegativeNumber);
  app.add_option("--judge-steps", options.judgeSteps, "Of the judge")->check(CLI::NonNegativeNumber);
  app.add_option("--checkpoints", options.checkpoints, "A folder for the float weights");
  app.add_option("--weights", options.weights, "The file to write for the page");
  app.add_option("--vectors", options.vectors, "The file to write for the tests");
  CLI11_PARSE(app, count, arguments);
  lab::trainer::train(options);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

#include "bindings/sampling.h"

#include <emscripten/bind.h>

#include "sampling/statistics.h"

namespace lab::bindings {
namespace {

val describe(const PromptPart& part) {
  std::vector<double> clusters;
  for (std::size_t k = 0; k < kMaxClusters; ++k) {
    if (selects(part.clusters, k)) clusters.push_back(static_cast<double>(k));
  }
  val object = val::object();
  put(object, "words", part.words);
  put(object, "weight", part.weight);
  put(object, "clusters", toArray(clusters));
  return object;
}

val fault(Sampling& sampling) { return sampling.scene.fault; }

double advance(Sampling& sampling, int steps) { return sampling.run->advance(steps); }

val moment(Sampling& sampling) {
  const Run& run = *sampling.run;
  val parts = val::array();
  for (const PromptPart& part : run.guidance().prompts.positive) push(parts, describe(part));
  val result = val::object();
  put(result, "prompt", parts);
  put(result, "negative", describe(run.guidance().prompts.negative));
  put(result, "step", run.lastStep());
  put(result, "steps", run.plan().steps());
  put(result, "sigma", run.sigma());
  put(result, "shrink", run.shrink(run.sigma()));
  put(result, "trails", toFloat32Array(run.trails()));
  return result;
}

val densities(Sampling& sampling, const val& bins) {
  return toArray(histogram(sampling.run->points(), number(bins, "low"), number(bins, "high"), integer(bins, "count")));
}

}  // namespace

Sampling::Sampling(const val& request) : scene(request) {
  if (!scene.fault.isUndefined()) return;
  const Watch watch{number(request, "progress"), integer(request, "trails"), request["predictions"].isTrue()};
  run = std::make_unique<Run>(scene.model.denoiser, scene.guidance, scene.plan, std::move(scene.starts), watch);
}

EMSCRIPTEN_BINDINGS(sampling) {
  emscripten::class_<Sampling>("Sampling")
      .constructor<const val&>()
      .function("fault", &fault)
      .function("advance", &advance)
      .function("moment", &moment)
      .function("histogram", &densities);
}

}  // namespace lab::bindings

// What is read from a run of points.
#include <emscripten/bind.h>

#include "bindings/pictures.h"
#include "bindings/sampling.h"
#include "models/castle/canvas.h"
#include "models/castle/picture_model.h"
#include "sampling/search.h"
#include "sampling/statistics.h"

namespace lab::bindings {
namespace {

val sampleOf(Sampling& sampling) {
  const Run& run = *sampling.run;
  const Statistics statistics = summarise(run.points(), sampling.scene.toy);
  val result = val::object();
  put(result, "points", toFloat32Array(run.points()));
  put(result, "shares", toArray(statistics.shares));
  put(result, "mean", toArray(statistics.mean));
  put(result, "std", toArray(statistics.std));
  put(result, "outside", statistics.outside);
  put(result, "diverged", statistics.diverged);
  put(result, "calls", run.calls());
  return result;
}

// `place.at` is where the point is drawn, so it is shrunk like the samples.
val probeOf(Sampling& sampling, const val& place) {
  const Run& run = *sampling.run;
  const auto at = floats(place, "at");
  Batch x(1, sampling.scene.toy.dimension);
  for (Index axis = 0; axis < x.cols(); ++axis) x(0, axis) = static_cast<float>(at[axis] / run.shrink(run.sigma()));
  const Prediction prediction = run.probeAt(x);
  val result = val::object();
  put(result, "positive", toFloat32Array(valuesOf(prediction.positive)));
  put(result, "negative", toFloat32Array(valuesOf(prediction.negative)));
  put(result, "guided", toFloat32Array(valuesOf(prediction.guided)));
  return result;
}

val pictureAt(const val& place) {
  const auto at = numbers(place, "at");
  return toObject(develop(valuesOf(pictureOfPoint(at[0], at[1]))), kPictureSide);
}

// A search for the least scale that meets a goal, used as Sampling is.
class Search {
 public:
  explicit Search(const val& request) {
    const Scene scene(request);
    fault_ = scene.fault;
    if (!fault_.isUndefined()) return;
    const ShareGoal goal{static_cast<std::size_t>(integer(request, "cluster")), number(request, "share")};
    search_.emplace(scene.model.denoiser, scene.toy, scene.guidance, scene.plan, scene.starts, goal);
  }

  val fault() { return fault_; }
  double advance(int steps) { return search_ ? search_->advance(steps) : 1; }
  double scale() { return search_ ? search_->scale() : NAN; }

 private:
  val fault_;
  std::optional<ScaleSearch> search_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(points) {
  emscripten::function("sampleOf", &sampleOf);
  emscripten::function("probeOf", &probeOf);
  emscripten::function("pictureAt", &pictureAt);
  emscripten::class_<Search>("Search")
      .constructor<const val&>()
      .function("fault", &Search::fault)
      .function("advance", &Search::advance)
      .function("scale", &Search::scale);
}

}  // namespace lab::bindings

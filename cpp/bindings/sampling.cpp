#include <emscripten/bind.h>

#include "bindings/scene.h"
#include "models/canvas.h"
#include "sampling/image.h"
#include "sampling/search.h"
#include "sampling/statistics.h"

namespace lab::bindings {
namespace {

val toFloat32Array(const Batch& x) { return bindings::toFloat32Array({x.data(), static_cast<std::size_t>(x.size())}); }

val toObject(const Image& image) {
  val object = val::object();
  put(object, "width", kPictureSide);
  put(object, "height", kPictureSide);
  put(object, "pixels", toBytes(image.pixels));
  put(object, "beyond", toBytes(image.beyond));
  put(object, "clipped", image.clipped);
  return object;
}

val describe(const PromptPart& part, const Toy& toy) {
  std::vector<double> clusters;
  for (std::size_t k = 0; k < toy.clusters.size(); ++k) {
    if (selects(part.clusters, k)) clusters.push_back(static_cast<double>(k));
  }
  val object = val::object();
  put(object, "words", part.words);
  put(object, "weight", part.weight);
  put(object, "clusters", toArray(clusters));
  return object;
}

// One scene being sampled. Nothing but fault() may be called on one that has a fault.
class Sampling {
 public:
  explicit Sampling(const val& request) : toy_(toyOf(request)) {
    auto guidance = guidanceOf(request, toy_);
    if (const auto* fault = std::get_if<Fault>(&guidance)) {
      fault_ = bindings::toObject(*fault);
      return;
    }
    run_ =
        std::make_unique<Run>(denoiserOf(request, toy_), std::move(*std::get_if<Guidance>(&guidance)), planOf(request),
                              startsOf(request), Watch{number(request, "progress"), integer(request, "trails")});
  }

  val fault() { return fault_; }

  double advance(int steps) { return run_->advance(steps); }

  val sample() {
    const Statistics statistics = summarise(run_->points(), toy_);
    val result = val::object();
    put(result, "points", bindings::toFloat32Array(run_->points()));
    put(result, "shares", toArray(statistics.shares));
    put(result, "mean", toArray(statistics.mean));
    put(result, "std", toArray(statistics.std));
    put(result, "outside", statistics.outside);
    put(result, "diverged", statistics.diverged);
    put(result, "calls", run_->calls());
    return result;
  }

  // Part of the way, the noisy values are shrunk as points are.
  val picture() {
    val result = toObject(develop(run_->points(), static_cast<float>(run_->shrink(run_->sigma()))));
    put(result, "calls", run_->calls());
    return result;
  }

  // The guided estimate of the finished picture, from where the run stands.
  val guess() {
    const Batch estimate = run_->probeAt(Eigen::Map<const Batch>(run_->points().data(), 1, kPictureSize)).guided;
    return toObject(develop({estimate.data(), kPictureSize}));
  }

  val moment() {
    val parts = val::array();
    for (const PromptPart& part : run_->guidance().prompts.positive) push(parts, describe(part, toy_));
    val result = val::object();
    put(result, "prompt", parts);
    put(result, "negative", describe(run_->guidance().prompts.negative, toy_));
    put(result, "step", run_->lastStep());
    put(result, "steps", run_->plan().steps());
    put(result, "sigma", run_->sigma());
    put(result, "shrink", run_->shrink(run_->sigma()));
    put(result, "trails", bindings::toFloat32Array(run_->trails()));
    return result;
  }

  val densities(const val& bins) {
    return toArray(histogram(run_->points(), number(bins, "low"), number(bins, "high"), integer(bins, "count")));
  }

  // `place.at` is where the point is drawn, so it is shrunk like the samples.
  val probe(const val& place) {
    const auto at = floats(place, "at");
    Batch x(1, toy_.dimension);
    for (int axis = 0; axis < toy_.dimension; ++axis) {
      x(0, axis) = static_cast<float>(at[axis] / run_->shrink(run_->sigma()));
    }
    const Prediction prediction = run_->probeAt(x);
    val result = val::object();
    put(result, "positive", toFloat32Array(prediction.positive));
    put(result, "negative", toFloat32Array(prediction.negative));
    put(result, "guided", toFloat32Array(prediction.guided));
    return result;
  }

 private:
  Toy toy_;
  val fault_;
  std::unique_ptr<Run> run_;
};

// A search for the least scale that meets a goal, used as Sampling is.
class Search {
 public:
  explicit Search(const val& request) {
    Toy toy = toyOf(request);
    auto guidance = guidanceOf(request, toy);
    if (const auto* fault = std::get_if<Fault>(&guidance)) {
      fault_ = bindings::toObject(*fault);
      return;
    }
    const ShareGoal goal{static_cast<std::size_t>(integer(request, "cluster")), number(request, "share")};
    search_.emplace(std::move(toy), std::move(*std::get_if<Guidance>(&guidance)), planOf(request), startsOf(request),
                    goal);
  }

  val fault() { return fault_; }
  double advance(int steps) { return search_ ? search_->advance(steps) : 1; }
  double scale() { return search_ ? search_->scale() : NAN; }

 private:
  val fault_;
  std::optional<ScaleSearch> search_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(sampling) {
  emscripten::class_<Search>("Search")
      .constructor<const val&>()
      .function("fault", &Search::fault)
      .function("advance", &Search::advance)
      .function("scale", &Search::scale);
  emscripten::class_<Sampling>("Sampling")
      .constructor<const val&>()
      .function("fault", &Sampling::fault)
      .function("advance", &Sampling::advance)
      .function("sample", &Sampling::sample)
      .function("picture", &Sampling::picture)
      .function("guess", &Sampling::guess)
      .function("moment", &Sampling::moment)
      .function("histogram", &Sampling::densities)
      .function("probe", &Sampling::probe);
}

}  // namespace lab::bindings

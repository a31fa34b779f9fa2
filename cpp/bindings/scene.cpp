#include "bindings/scene.h"

#include "models/gaussian_mixture.h"
#include "models/network.h"
#include "models/picture_model.h"
#include "sampling/work.h"

namespace lab::bindings {

Toy toyOf(const val& request) {
  Toy toy;
  for (const val& cluster : items(request, "clusters")) {
    auto mean = numbers(cluster, "mean");
    toy.dimension = static_cast<int>(mean.size());
    toy.clusters.push_back({.mean = {mean[0], toy.dimension > 1 ? mean[1] : 0},
                            .std = number(cluster, "std"),
                            .weight = number(cluster, "weight"),
                            .tags = texts(cluster, "tags")});
  }
  return toy;
}

Result<Guidance> guidanceOf(const val& request, const Toy& toy) {
  auto prompts = parsePrompts(text(request, "prompt"), text(request, "negative"), toy);
  if (auto* fault = std::get_if<Fault>(&prompts)) return std::move(*fault);
  Guidance guidance{.prompts = std::move(*std::get_if<Prompts>(&prompts)),
                    .scale = static_cast<float>(number(request, "scale")),
                    .perpNeg = optionalNumber(request, "perpNeg")};
  if (has(request, "apg")) {
    const auto field = [apg = request["apg"]](const char* key) { return static_cast<float>(number(apg, key)); };
    guidance.apg = Apg{field("eta"), field("norm"), field("momentum")};
  }
  if (const auto ends = numbers(request, "interval"); !ends.empty()) guidance.interval = Interval{ends[0], ends[1]};
  if (const auto phi = optionalNumber(request, "rescale")) guidance.rescale = Rescale{*phi};
  if (has(request, "threshold")) guidance.threshold = Threshold{number(request, "threshold")};
  const double clusters = has(request, "weights") ? kNetworkWork : static_cast<double>(toy.clusters.size());
  if (const auto work = excessiveWork(guidance, planOf(request), number(request, "count") * clusters)) {
    return Fault{"tooMuchWork", std::to_string(std::llround(*work)), "count", std::to_string(std::llround(kMostWork))};
  }
  return guidance;
}

std::unique_ptr<Denoiser> denoiserOf(const val& request, const Toy& toy) {
  if (request["picture"].isTrue()) return std::make_unique<PictureModel>();
  if (!has(request, "weights")) return std::make_unique<GaussianMixture>(toy);
  auto network = std::make_unique<Network>(toy, floats(request, "weights"));
  network->setGuidance(optionalNumber(request, "guidance").value_or(1));
  return network;
}

std::uint32_t seedOf(const val& request) { return static_cast<std::uint32_t>(number(request, "seed")); }

Plan planOf(const val& request) {
  const val sampler = request["sampler"];
  const auto method = static_cast<Method>(integer(sampler, "method"));
  if (has(sampler, "sigmas")) return {method, numbers(sampler, "sigmas")};
  return {method, noiseLevels({.spacing = static_cast<Spacing>(integer(sampler, "schedule")),
                               .steps = integer(sampler, "steps"),
                               .sigmaMax = number(sampler, "sigmaMax"),
                               .sigmaMin = number(sampler, "sigmaMin"),
                               .toZero = sampler["toZero"].isTrue()})};
}

Starts startsOf(const val& request) {
  return {.count = integer(request, "count"), .seed = seedOf(request), .given = floats(request, "starts")};
}

}  // namespace lab::bindings

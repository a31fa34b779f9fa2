#include "bindings/scene.h"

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
  return Guidance{.prompts = std::move(*std::get_if<Prompts>(&prompts)),
                  .scale = static_cast<float>(number(request, "scale")),
                  .perpNeg = optionalNumber(request, "perpNeg")};
}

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
  return {.count = integer(request, "count"),
          .seed = static_cast<std::uint32_t>(number(request, "seed")),
          .given = floats(request, "starts")};
}

}  // namespace lab::bindings

#include "bindings/scene.h"

#include "sampling/work.h"

namespace lab::bindings {
namespace {

Guidance guidanceOf(const val& request, Prompts prompts) {
  Guidance guidance{.prompts = std::move(prompts),
                    .scale = static_cast<float>(number(request, "scale")),
                    .perpNeg = optionalNumber(request, "perpNeg")};
  guidance.remedies.each([&request]<class Settings>(const char* name, std::optional<Settings>& settings) {
    // A remedy with one number is given as that number.
    const auto dial = [&](const char* key) { return *key == 0 ? number(request, name) : number(request[name], key); };
    if (has(request, name)) settings = Settings::from(dial);
  });
  return guidance;
}

Method methodNamed(std::string_view name) {
  if (name == "heun") return Method::heun;
  if (name == "dpmpp_2m") return Method::dpmpp2m;
  return name == "euler_ancestral" ? Method::eulerAncestral : Method::euler;
}

Plan planOf(const val& sampler) {
  const Method method = methodNamed(text(sampler, "method"));
  if (has(sampler, "sigmas")) return {method, numbers(sampler, "sigmas")};
  return {method,
          noiseLevels({.spacing = text(sampler, "schedule") == "karras" ? Spacing::karras : Spacing::exponential,
                       .steps = integer(sampler, "steps"),
                       .sigmaMax = number(sampler, "sigmaMax"),
                       .sigmaMin = number(sampler, "sigmaMin"),
                       .toZero = sampler["toZero"].isTrue()})};
}

}  // namespace

Description descriptionOf(const val& model) {
  Description description{.kind = text(model, "kind"),
                          .weights = bytes(model, "weights"),
                          .guidance = optionalNumber(model, "guidance").value_or(1)};
  Toy& toy = description.toy;
  for (const val& cluster : items(model, "clusters")) {
    auto mean = numbers(cluster, "mean");
    toy.dimension = static_cast<int>(mean.size());
    toy.clusters.push_back({.mean = {mean[0], toy.dimension > 1 ? mean[1] : 0},
                            .std = number(cluster, "std"),
                            .weight = number(cluster, "weight"),
                            .tags = texts(cluster, "tags")});
  }
  return description;
}

std::uint32_t seedOf(const val& request) { return static_cast<std::uint32_t>(number(request, "seed")); }

Scene::Scene(const val& request)
    : plan(planOf(request["sampler"])),
      starts{.count = integer(request, "count"), .seed = seedOf(request), .given = floats(request, "starts")} {
  Description description = descriptionOf(request["model"]);
  auto made = makeModel(description, kinds());
  if (!made) {
    fault = toObject(made.error());
    return;
  }
  model = std::move(*made);
  toy = std::move(description.toy);

  auto prompts = parsePrompts(text(request, "prompt"), text(request, "negative"), model.vocabulary);
  if (!prompts) {
    fault = toObject(prompts.error());
    return;
  }
  guidance = guidanceOf(request, std::move(*prompts));

  if (const auto work = excessiveWork(guidance, plan, static_cast<double>(starts.count) * model.work)) {
    // Pictures are counted in calls, since a reader knows nothing of their clusters.
    const double unit = model.side > 0 ? model.work : 1;
    const auto counted = [unit](double amount) { return std::to_string(std::llround(amount / unit)); };
    fault = toObject({model.side > 0 ? "tooManyCalls" : "tooMuchWork", counted(*work), "count", counted(kMostWork)});
  }
}

}  // namespace lab::bindings

// Against vectors from k-diffusion, ComfyUI, AUTOMATIC1111 and diffusers.
#include "models/mixture/gaussian_mixture.h"
#include "support.h"

namespace lab::test {
namespace {

class RecordedNoise final : public StepNoise {
 public:
  explicit RecordedNoise(json noise) : noise_(std::move(noise)) {}

  void draw(int step, Index /*first*/, Batch& out) override {
    for (Index row = 0; row < out.rows(); ++row) out.row(row) << noise_[row][step][0], noise_[row][step][1];
  }

 private:
  json noise_;
};

// Gives whatever it is told to, for the prompt 1 and the negative 2.
class Scripted final : public Denoiser {
 public:
  Scripted() : Denoiser(0, 3) {}

  void denoise(const Batch& /*x*/, double /*sigma*/, Selection prompt, Batch& out) override {
    out = batchOf({call.at(prompt == 1 ? "pos" : "neg")});
  }

  json call;
};

Guidance guidanceOf(const json& scene, const Toy& toy) {
  Guidance guidance = guidanceFor(toy, scene["prompt"], scene["negative"], scene["scale"]);
  if (scene.contains("perpNeg")) guidance.perpNeg = scene["perpNeg"].get<float>();
  if (scene.contains("interval")) guidance.remedies.interval = Interval{scene["interval"][0], scene["interval"][1]};
  if (scene.contains("apg"))
    guidance.remedies.apg = Apg{scene["apg"]["eta"], scene["apg"]["norm"], scene["apg"]["momentum"]};
  return guidance;
}

}  // namespace

TEST(Reference, Schedules) {
  const json cases = readData("schedules.json")["cases"];
  ASSERT_EQ(cases.size(), 12);
  for (const json& test : cases) {
    const Sigmas sigmas = noiseLevels({.spacing = test["kind"] == "karras" ? Spacing::karras : Spacing::exponential,
                                       .steps = test["n"],
                                       .sigmaMax = test["sigma_max"],
                                       .sigmaMin = test["sigma_min"],
                                       .rho = test.value("rho", 7.0)});
    const Sigmas expected = test["sigmas"];
    ASSERT_EQ(sigmas.size(), expected.size());
    for (std::size_t i = 0; i < sigmas.size(); ++i) EXPECT_NEAR(sigmas[i], expected[i], 1e-12 * expected[i]) << test;
  }
}

TEST(Reference, Remedies) {
  const json cases = readData("remedies.json")["cases"];
  ASSERT_EQ(cases.size(), 18);
  for (const json& test : cases) {
    const json& given = test["params"];
    Guidance guidance{.prompts = {{{.clusters = 1}}, {.clusters = 2}}};
    if (test["rule"] == "rescale") guidance.remedies.rescale = Rescale{given["phi"]};
    if (test["rule"] == "apg") guidance.remedies.apg = Apg{given["eta"], given["norm_threshold"], given["momentum"]};
    if (test["rule"] == "dynamic_threshold")
      guidance.remedies.threshold = Threshold{given["ratio"], given["max_value"]};
    Scripted denoiser;
    const auto rule = makeRule(denoiser, guidance);
    for (const json& call : test["calls"]) {
      denoiser.call = call;
      const Batch expected = batchOf({call["out"]});
      Prediction prediction;
      rule->apply(expected, 1, given["w"], prediction);
      EXPECT_LT((prediction.guided - expected).abs().maxCoeff(), 2e-5) << test["rule"] << given;
    }
  }
}

TEST(Reference, Paths) {
  const json data = readData("paths.json");
  const std::map<std::string, Method> methods{{"euler", Method::euler},
                                              {"heun", Method::heun},
                                              {"dpmpp_2m", Method::dpmpp2m},
                                              {"euler_ancestral", Method::eulerAncestral}};
  const Toy toy = castleToy();
  GaussianMixture mixture(toy);
  RecordedNoise noise(data["noise"]);
  int compared = 0;
  for (const json& test : data["cases"]) {
    const Plan plan{methods.at(test["method"]), data["sigmas"]};
    Sampler sampler(mixture, guidanceOf(test["scene"], toy), plan, noise, batchOf(data["starts"]));
    while (sampler.stepsTaken() < plan.steps()) sampler.step();
    EXPECT_LT((sampler.points() - batchOf(test["final"])).abs().maxCoeff(), 1e-3) << test["method"] << test["scene"];
    ++compared;
  }
  EXPECT_EQ(compared, 28);
}

}  // namespace lab::test

#include "models/mixture/gaussian_mixture.h"
#include "support.h"

namespace lab::test {
namespace {

Toy twoBells(double mean, double variance, double otherMean, double otherVariance) {
  return {1, {{{mean, 0}, std::sqrt(variance), 1, {"p"}}, {{otherMean, 0}, std::sqrt(otherVariance), 1, {"n"}}}};
}

Statistics sampleBells(const Toy& toy, float scale, Method method, int steps, Index count) {
  const Plan plan{method, noiseLevels({Spacing::karras, steps, 1000, 0.002})};
  return summarise(samplePoints(toy, guidanceFor(toy, "p", "n", scale), plan, {.count = count}), toy);
}

int callsOf(const Guidance& guidance, Method method) {
  lab::Run run(std::make_unique<GaussianMixture>(castleToy()), guidance,
               {method, noiseLevels({.steps = 20, .sigmaMax = 10})}, {});
  run.advance(100);
  return run.calls();
}

}  // namespace

TEST(ClosedForms, EqualWidthsShiftTheMeanAndKeepTheSpread) {
  for (const Method method : {Method::euler, Method::heun, Method::dpmpp2m, Method::eulerAncestral}) {
    const Statistics statistics = sampleBells(twoBells(0.5, 0.09, -0.5, 0.09), 3, method, 600, 8192);
    EXPECT_NEAR(statistics.mean[0], 2.5, 0.01);
    EXPECT_NEAR(statistics.std[0], 0.3, 0.01);
  }
}

TEST(ClosedForms, UnequalWidthsMissTheTargetAsPredicted) {
  const Toy toy = twoBells(0, 1, 0, 2);
  EXPECT_NEAR(std::pow(sampleBells(toy, 3, Method::heun, 200, 4096).std[0], 2), 0.25, 0.001);
  EXPECT_NEAR(std::pow(sampleBells(toy, 3, Method::dpmpp2m, 400, 4096).std[0], 2), 0.25, 0.001);
  EXPECT_NEAR(std::pow(sampleBells(toy, 3, Method::eulerAncestral, 2000, 16384).std[0], 2), 0.3875, 0.012);
}

TEST(ClosedForms, TheUnguidedShareIsExact) {
  const Toy toy = castleToy();
  const auto points = samplePoints(toy, guidanceFor(toy, "castle", "", 1), convergedPlan());
  EXPECT_NEAR(summarise(points, toy).shares[0], std::erfc(-5.0 / 3 / std::sqrt(2)) / 4, 0.001);
}

TEST(Sampling, RunawayPointsAreHeldAndCounted) {
  const Toy toy = twoBells(0, 1, 0, 0.01);
  for (const Method method : {Method::euler, Method::heun, Method::dpmpp2m, Method::eulerAncestral}) {
    const Statistics statistics = sampleBells(toy, 30, method, 100, 512);
    EXPECT_EQ(statistics.diverged, 1);
    EXPECT_NEAR(statistics.std[0], kDivergence, 0.02 * kDivergence);
  }
}

TEST(Sampling, ScaleZeroDrawsTheNegativeAndOneIgnoresIt) {
  const Toy toy = castleToy();
  const auto sample = [&](const char* prompt, const char* negative, float scale) {
    return samplePoints(toy, guidanceFor(toy, prompt, negative, scale), coursePlan(), {.count = 64});
  };
  EXPECT_EQ(sample("castle", "fog", 0), sample("fog", "", 1));
  EXPECT_EQ(sample("castle", "fog", 1), sample("castle", "forest", 1));
}

TEST(Sampling, CountsTheCallsOfARealTool) {
  const Toy toy = castleToy();
  EXPECT_EQ(callsOf(guidanceFor(toy, "castle", "fog", 1), Method::euler), 20);
  EXPECT_EQ(callsOf(guidanceFor(toy, "castle", "fog", 0), Method::dpmpp2m), 40);
  EXPECT_EQ(callsOf(guidanceFor(toy, "castle", "fog", 7), Method::heun), 78);
  EXPECT_EQ(callsOf(guidanceFor(toy, "castle AND clear", "", 1), Method::eulerAncestral), 60);
  Guidance perpNeg = guidanceFor(toy, "castle", "fog", 1);
  perpNeg.perpNeg = 1;
  EXPECT_EQ(callsOf(perpNeg, Method::euler), 60);
  perpNeg.perpNeg = 0;
  EXPECT_EQ(callsOf(perpNeg, Method::euler), 20);
  perpNeg.scale = 3;
  EXPECT_EQ(callsOf(perpNeg, Method::euler), 40);
}

TEST(Sampling, SharesHardlyMoveWithTheSeed) {
  const Toy toy = castleToy();
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    const auto points = samplePoints(toy, guidanceFor(toy, "castle", "fog", 3), coursePlan(), {8192, seed});
    EXPECT_NEAR(summarise(points, toy).shares[0], 0.9290, 0.0005);
    EXPECT_NEAR(summarise(points, toy).outside, 0.9065, 0.001);
  }
}

TEST(Sampling, APointDoesNotDependOnHowManyOthersThereAre) {
  const Toy toy = castleToy();
  const Guidance guidance = guidanceFor(toy, "castle", "", 2);
  auto many = samplePoints(toy, guidance, coursePlan(), {2051, 5});
  many.resize(std::size_t{2} * 1027);
  EXPECT_EQ(samplePoints(toy, guidance, coursePlan(), {1027, 5}), many);
}

TEST(Sampling, APartialRunLiesBetweenItsNeighbouringSteps) {
  const Toy toy = castleToy();
  const auto at = [&](double progress) {
    lab::Run run(std::make_unique<GaussianMixture>(toy), guidanceFor(toy, "castle", "fog", 3), coursePlan(),
                 {.count = 3}, {progress, 1});
    run.advance(1000);
    EXPECT_EQ(run.trails().size(), 2 * (1 + std::ceil(progress * 50)));
    return run.points()[0];
  };
  EXPECT_NEAR(at(0.51), (at(0.5) + at(0.52)) / 2, 1e-5);
  EXPECT_NEAR(at(0), 50 * startingNoise(0, 1, 2, 0)(0, 0), 1e-5);
}

TEST(PerpNeg, IsPlainCfgAgainstEmptyWhenNothingIsPerpendicular) {
  Random random(4);
  for (int trial = 0; trial < 40; ++trial) {
    const Toy toy = randomToy(random, 1 + trial % 2, 2 + trial % 5);
    GaussianMixture mixture(toy);
    Guidance perpNeg = guidanceFor(toy, "a", toy.dimension == 1 ? "1" : "a", 4);
    perpNeg.perpNeg = 1;
    const Batch x = randomBatch(random, 9, toy.dimension, 2);
    const Batch plain = probe(mixture, guidanceFor(toy, "a", "", 4), x, 0.8).guided;
    EXPECT_LT((probe(mixture, perpNeg, x, 0.8).guided - plain).abs().maxCoeff(), 2e-4) << trial;
  }
}

TEST(PerpNeg, ComposesAndPartsAndPushesFullyFromAnEmptyPrompt) {
  const Toy toy = castleToy();
  GaussianMixture mixture(toy);
  const Batch x = batchOf({{0.2F, -0.4F}, {1, 2}});
  const auto guided = [&](const char* prompt, const char* negative, std::optional<float> perpNeg) {
    Guidance guidance = guidanceFor(toy, prompt, negative, 2);
    guidance.perpNeg = perpNeg;
    return probe(mixture, guidance, x, 0.6).guided;
  };
  EXPECT_TRUE(guided("castle AND clear:0.5", "", 1).isApprox(guided("castle AND clear:0.5", "", {}), 1e-4F));
  EXPECT_TRUE(guided("", "fog", 1).isApprox(guided("fog:-1", "", {}), 1e-4F));
}

TEST(Statistics, SummarisesAFewPoints) {
  const std::vector<float> points{0.5F, 0.5F, 1, -1, -3, 0.5F, -0.1F, 1e6F};
  const Statistics statistics = summarise(points, castleToy());
  EXPECT_EQ(statistics.shares, (std::vector{0.25, 0.25, 0.5, 0.0}));
  EXPECT_NEAR(statistics.mean[0], -0.4, 1e-7);
  EXPECT_NEAR(statistics.std[0], std::sqrt(2.405), 1e-7);
  EXPECT_EQ(statistics.outside, 0.5);
  EXPECT_EQ(statistics.diverged, 0.25);
}

TEST(Run, KeepsThePredictionsThatItsLastStepUsed) {
  const Toy toy = castleToy();
  const Plan plan{Method::euler, {9, 3, 1, 0}};
  Guidance guidance = guidanceFor(toy, "castle", "fog", 4);
  guidance.remedies.apg = Apg{.momentum = -0.5};
  const auto finished = [&](double progress) {
    auto run = std::make_unique<lab::Run>(std::make_unique<GaussianMixture>(toy), guidance, plan, Starts{},
                                          Watch{.progress = progress, .predictions = true});
    run->advance(10);
    return run;
  };
  // The last step lands on its estimate, momentum and all.
  const auto whole = finished(1);
  EXPECT_TRUE(whole->predictions().guided.isApprox(batchOf({whole->points()})));
  EXPECT_TRUE(finished(0)->predictions().guided.isApprox(finished(0.2)->predictions().guided));
  guidance.scale = 1;
  EXPECT_TRUE(finished(0.2)->predictions().negative.isApprox(finished(0)->predictions().negative));
}

}  // namespace lab::test

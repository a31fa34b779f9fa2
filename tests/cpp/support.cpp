#include "support.h"

#include <fstream>

#include "models/mixture/gaussian_mixture.h"

namespace lab::test {

json readData(const std::string& name) { return json::parse(std::ifstream(std::string(TEST_DATA) + "/" + name)); }

Toy castleToy() {
  Toy toy;
  const json data = readData("paths.json");
  for (const json& cluster : data["toy"]["clusters"]) {
    toy.clusters.push_back({cluster["mean"], cluster["std"], cluster["weight"], cluster["tags"]});
  }
  return toy;
}

Toy randomToy(Random& random, int dimension, int clusters) {
  Toy toy{.dimension = dimension};
  for (int k = 0; k < clusters; ++k) {
    toy.clusters.push_back({.mean = {random.between(-2, 2), dimension == 2 ? random.between(-2, 2) : 0},
                            .std = random.between(0.05F, 0.8F),
                            .weight = random.between(0.1F, 5),
                            .tags = {k % 2 == 0 ? "a" : "b", std::to_string(k)}});
  }
  return toy;
}

Guidance guidanceFor(const Toy& toy, const std::string& prompt, const std::string& negative, float scale) {
  return {.prompts = parsePrompts(prompt, negative, vocabularyOf(toy)).value(), .scale = scale};
}

Plan coursePlan() { return {Method::euler, noiseLevels({Spacing::exponential, 50, 50, 0.15, false})}; }
Plan convergedPlan() { return {Method::heun, noiseLevels({Spacing::karras, 100, 1000, 0.002, true})}; }

Batch batchOf(const std::vector<std::vector<float>>& rows) {
  Batch batch(rows.size(), rows.front().size());
  for (Index row = 0; row < batch.rows(); ++row) {
    for (Index axis = 0; axis < batch.cols(); ++axis) batch(row, axis) = rows[row][axis];
  }
  return batch;
}

Batch randomBatch(Random& random, Index rows, Index cols, float spread) {
  Batch batch(rows, cols);
  random.fillNormal(batch.data(), batch.size());
  return batch * spread;
}

std::vector<float> samplePoints(const Toy& toy, const Guidance& guidance, const Plan& plan, Starts starts) {
  Run run(std::make_unique<GaussianMixture>(toy), guidance, plan, std::move(starts));
  while (run.advance(1000) < 1) {
  }
  return run.points();
}

std::vector<long double> plainDenoise(const Toy& toy, Selection prompt, const Batch& x, Index row, double sigma) {
  std::vector<long double> logits(toy.clusters.size(), -HUGE_VALL);
  const auto variance = [&](const Cluster& cluster) -> long double {
    return cluster.std * cluster.std + sigma * sigma;
  };
  for (std::size_t k = 0; k < logits.size(); ++k) {
    if (!selects(prompt, k)) continue;
    const Cluster& cluster = toy.clusters[k];
    logits[k] = std::log(cluster.weight) - toy.dimension * std::log(variance(cluster)) / 2;
    for (int axis = 0; axis < toy.dimension; ++axis) {
      logits[k] -= std::pow(x(row, axis) - cluster.mean[axis], 2) / (2 * variance(cluster));
    }
  }
  const long double top = std::ranges::max(logits);
  long double total = 0;
  for (const long double logit : logits) total += std::exp(logit - top);
  std::vector<long double> estimate(toy.dimension);
  for (std::size_t k = 0; k < logits.size(); ++k) {
    const Cluster& cluster = toy.clusters[k];
    for (int axis = 0; axis < toy.dimension; ++axis) {
      const long double own = cluster.std * cluster.std * x(row, axis) + sigma * sigma * cluster.mean[axis];
      estimate[axis] += std::exp(logits[k] - top) / total * own / variance(cluster);
    }
  }
  return estimate;
}

}  // namespace lab::test

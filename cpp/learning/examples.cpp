#include "learning/examples.h"

#include <algorithm>

namespace lab {

Examples::Examples(Toy toy, std::uint32_t seed) : toy_(std::move(toy)), random_(seed) {
  for (const Cluster& cluster : toy_.clusters) {
    std::vector<Selection> own;
    for (const std::string& tag : cluster.tags) {
      Selection tagged = 0;
      for (std::size_t k = 0; k < toy_.clusters.size(); ++k) {
        if (std::ranges::contains(toy_.clusters[k].tags, tag)) tagged |= Selection{1} << k;
      }
      if (tagged != toy_.everything() && !std::ranges::contains(own, tagged)) own.push_back(tagged);
    }
    if (!own.empty()) tags_.push_back(std::move(own));
  }
}

Selection Examples::prompt(float dropout) {
  Selection prompt = toy_.everything();
  if (random_.uniform() < dropout || tags_.empty()) return prompt;
  const auto& tags = tags_[random_.below(tags_.size())];
  prompt = tags[random_.below(tags.size())];
  while (random_.uniform() < 0.3F) prompt &= tags[random_.below(tags.size())];
  return prompt;
}

// The prompt is drawn first and the point to fit it, so that each prompt sees its clusters in their true proportions.
void Examples::drawPoints(Selection prompt, Batch& points) {
  const auto weightOf = [&](std::size_t k) { return selects(prompt, k) ? toy_.clusters[k].weight : 0; };
  double total = 0;
  for (std::size_t k = 0; k < toy_.clusters.size(); ++k) total += weightOf(k);
  normals_.resize(points.rows(), points.cols());
  random_.fillNormal(normals_.data(), normals_.size());

  const double offset = random_.uniform();
  std::size_t k = 0;
  double reached = weightOf(0);
  for (Index row = 0; row < points.rows(); ++row) {
    while (reached <= total * (static_cast<double>(row) + offset) / static_cast<double>(points.rows()))
      reached += weightOf(++k);
    const Cluster& cluster = toy_.clusters[k];
    for (Index axis = 0; axis < points.cols(); ++axis) {
      const double normal = row % 2 == 0 ? normals_(row, axis) : -normals_(row - 1, axis);
      points(row, axis) = static_cast<float>(cluster.mean[axis] + cluster.std * normal);
    }
  }
}

void Examples::addNoise(float sigma, Batch& points) {
  normals_.resize(points.rows(), points.cols());
  random_.fillNormal(normals_.data(), normals_.size());
  mix(points, 1, points, sigma, normals_);
}

// Log-logistic: most levels lie where a sample's cluster is decided, and the tails reach a sampler's first and last.
float Examples::sigma() {
  const float quantile = static_cast<float>(levelsDrawn_++ * 0x9e3779b9U) * 0x1p-32F;  // by the golden ratio
  const float odds = (quantile + 0.005F) / (1.005F - quantile);
  return 1.2F * exp2(0.75F * log2(splat(odds)))[0];
}

}  // namespace lab

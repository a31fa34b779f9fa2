#include "models/wardrobe/classifier.h"

#include <algorithm>

#include "models/wardrobe/words.h"

namespace lab::wardrobe {
namespace {

std::size_t likeliest(const Features& scores) { return std::max_element(scores.at(0), scores.at(1)) - scores.at(0); }

float squaredLength(const Column& x) { return dot(x.data(), x.data(), x.size()); }

}  // namespace

Opinion Classifier::look(std::span<const float> picture) const {
  const Weights& layer = *weights_;
  Features x = silu(layer("judge.1")(clamp(Features(kSide, picture), 1)));  // 14 × 14 × 24
  const std::size_t colour = likeliest(layer("judge.colour")(average(x)));
  for (const char* name : {"judge.2", "judge.3", "judge.4", "judge.5"}) x = silu(layer(name)(x));  // to 4 × 4 × 24
  const std::size_t garment = likeliest(layer("judge.garment")(x));
  return {clusterOf(garment, colour), (1 / std::sqrt(squaredLength(x.values)) * x).values};
}

// The colours are painted on, so it is the garments alone that make real pictures differ or mislead the judge.
Score Classifier::real(Selection clusters) const {
  const unsigned garments = captionOf(clusters).garments;
  const auto share = 1 / static_cast<float>(std::popcount(garments));
  const auto seen = weights_->table("real.seen");
  const auto traits = weights_->table("real.traits");
  double match = 0;
  Column mean = Column::Zero(kTraits);
  for (std::size_t garment = 0; garment < kGarments; ++garment) {
    if (!selects(garments, garment)) continue;
    for (std::size_t other = 0; other < kGarments; ++other) {
      if (selects(garments, other)) match += share * seen[garment * kGarments + other];
    }
    mean += share * Eigen::Map<const Column>(&traits[garment * kTraits], kTraits);
  }
  return {std::min(match, 1.0), 1 - squaredLength(mean)};
}

}  // namespace lab::wardrobe

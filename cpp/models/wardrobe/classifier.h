#pragma once

#include <memory>

#include "models/judge.h"
#include "models/wardrobe/weights.h"

namespace lab::wardrobe {

// Names the garment in a picture, and its colour.
class Classifier final : public Judge {
 public:
  explicit Classifier(std::shared_ptr<const Weights> weights) : weights_(std::move(weights)) {}

  [[nodiscard]] Opinion look(std::span<const float> picture) const override;
  [[nodiscard]] Score real(Selection clusters) const override;

 private:
  std::shared_ptr<const Weights> weights_;
};

}  // namespace lab::wardrobe

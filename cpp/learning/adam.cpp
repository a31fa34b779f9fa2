#include "learning/adam.h"

#include <cmath>

namespace lab {

void Adam::update(Column& parameters, const Column& gradient, float rate) {
  constexpr float kMeanDecay = 0.9F;
  constexpr float kSquareDecay = 0.99F;
  if (mean_.size() == 0) mean_ = square_ = Column::Zero(parameters.size());
  meanDecayed_ = meanDecayed_ < 1e-9F ? 0 : meanDecayed_ * kMeanDecay;
  squareDecayed_ = squareDecayed_ < 1e-9F ? 0 : squareDecayed_ * kSquareDecay;
  // The tiny term keeps an idle weight's average from decaying into slow subnormals.
  mean_ = kMeanDecay * mean_ + (1 - kMeanDecay) * gradient;
  square_ = kSquareDecay * square_ + (1 - kSquareDecay) * gradient.square() + 1e-20F;
  parameters -= rate * std::sqrt(1 - squareDecayed_) / (1 - meanDecayed_) * mean_ / (square_.sqrt() + 1e-8F);
}

}  // namespace lab

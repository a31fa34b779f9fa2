#pragma once

#include <array>
#include <optional>

namespace lab {

// CFG on two plain numbers, such as one pixel's predictions or a coat's two scores.
constexpr double guide(double negative, double positive, double scale) {
  return negative + scale * (positive - negative);
}

using Arrow = std::array<double, 2>;

// Two rules on one pair of predictions in the plane, each measured from the empty prediction.
struct Arrows {
  Arrow shared;  // the part of the negative that lies along the positive
  Arrow plain;
  Arrow perpNeg;
};

Arrows arrowsOf(Arrow positive, Arrow negative, double scale);

struct Bell {
  double mean = 0;
  double std = 1;

  [[nodiscard]] double densityAt(double x) const;
};

// What guidance aims at, ∝ p₊ʷ / p₋ʷ⁻¹. None where that grows without bound and so is no density.
std::optional<Bell> guidanceTarget(Bell positive, Bell negative, double scale);

}  // namespace lab

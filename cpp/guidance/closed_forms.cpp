#include "guidance/closed_forms.h"

#include <numbers>

#include "numeric/elementary.h"

namespace lab {

double Bell::densityAt(double x) const {
  const double z = (x - mean) / std;
  return exponential(-z * z / 2) * std::numbers::inv_sqrtpi / (std::numbers::sqrt2 * std);
}

// Logarithms of bells are parabolas, so their coefficients are guided like any other pair of numbers.
std::optional<Bell> guidanceTarget(Bell positive, Bell negative, double scale) {
  const double wanted = 1 / (positive.std * positive.std);
  const double avoided = 1 / (negative.std * negative.std);
  const double precision = guide(avoided, wanted, scale);
  if (precision <= 1e-12 * wanted) return std::nullopt;
  return Bell{guide(avoided * negative.mean, wanted * positive.mean, scale) / precision, 1 / std::sqrt(precision)};
}

Arrows arrowsOf(Arrow positive, Arrow negative, double scale) {
  const auto dot = [](Arrow a, Arrow b) { return a[0] * b[0] + a[1] * b[1]; };
  const double along = dot(positive, positive) > 0 ? dot(negative, positive) / dot(positive, positive) : 0;
  Arrows arrows{};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    arrows.shared[axis] = along * positive[axis];
    arrows.plain[axis] = guide(negative[axis], positive[axis], scale);
    arrows.perpNeg[axis] = scale * (positive[axis] - (negative[axis] - arrows.shared[axis]));
  }
  return arrows;
}

}  // namespace lab

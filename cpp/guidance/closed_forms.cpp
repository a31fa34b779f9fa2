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

}  // namespace lab

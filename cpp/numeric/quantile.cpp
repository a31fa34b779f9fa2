#include "numeric/quantile.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

// The magnitudes above a floor, of every `stride`-th number in a row, after the largest of the others.
std::span<float> magnitudesAbove(float floor, const Batch& x, Index row, Index stride, Batch& scratch) {
  scratch.resize(x.cols() + 2, 1);
  float* const first = scratch.data();
  float* last = first + 1;
  float largestOfRest = 0;
  const float* values = x.data();
  for (Index i = row, size = x.size(), step = stride * x.rows(); i < size; i += step) {
    const float magnitude = std::abs(values[i]);
    if (magnitude > floor) {
      *last++ = magnitude;
    } else if (magnitude > largestOfRest) {
      largestOfRest = magnitude;
    }
  }
  *first = largestOfRest;
  return {first, last};
}

}  // namespace

float quantileAboveOne(const Batch& x, Index row, double quantile, Batch& scratch) {
  const double fromTop = (1 - quantile) * static_cast<double>(x.cols() - 1);
  const auto rank = static_cast<std::size_t>(std::ceil(fromTop));

  // A glance at a few numbers finds a floor that leaves little to sort. If it proves too high, 1 serves.
  constexpr Index kGlance = 31;
  auto values = magnitudesAbove(1, x, row, kGlance, scratch);
  const std::size_t guess = 2 * rank / kGlance + 8;
  float floor = 1;
  if (guess + 1 < values.size()) {
    std::nth_element(values.begin(), values.begin() + static_cast<Index>(guess), values.end(), std::greater{});
    floor = values[guess];
  }
  values = magnitudesAbove(floor, x, row, 1, scratch);
  if (rank >= values.size() && floor > 1) values = magnitudesAbove(1, x, row, 1, scratch);
  if (rank >= values.size()) return 1;

  const auto below = values.begin() + static_cast<Index>(rank);
  std::nth_element(values.begin(), below, values.end(), std::greater{});
  const float above = rank > 0 ? *std::min_element(values.begin(), below) : *below;
  return std::max(1.0F, *below + (above - *below) * static_cast<float>(static_cast<double>(rank) - fromTop));
}

}  // namespace lab

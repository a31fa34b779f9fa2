#include "guidance/remedies.h"

#include <algorithm>

namespace lab {
namespace {

// Each row's sum of squares about its own mean.
Column spreadOfRows(const Batch& x, Batch& ones) {
  if (ones.size() != x.size()) ones.setOnes(x.rows(), x.cols());
  const Column sums = dotRows(x, ones);
  return (dotRows(x, x) - sums * sums / static_cast<float>(x.cols())).max(0);
}

// The quantile of a row's magnitudes, interpolated as NumPy does, but 1 if that is more.
float quantileAboveOne(const Batch& x, Index row, double quantile, Batch& scratch) {
  const Index size = x.cols();
  scratch.resize(size + 1, 1);
  // Only magnitudes above 1, and the largest of the rest, can matter; usually they are few.
  float* const first = scratch.data();
  float* last = first + 1;
  float largestOfRest = 0;
  for (Index axis = 0; axis < size; ++axis) {
    const float magnitude = std::abs(x(row, axis));
    *last = magnitude;
    last += static_cast<int>(magnitude > 1);
    if (magnitude > largestOfRest && magnitude <= 1) largestOfRest = magnitude;
  }
  *first = largestOfRest;
  const double place = quantile * static_cast<double>(size - 1) - static_cast<double>(size - (last - first));
  if (place < 0) return 1;
  float* const below = first + static_cast<Index>(place);
  std::nth_element(first, below, last);
  const float above = below + 1 < last ? *std::min_element(below + 1, last) : *below;
  return std::max(1.0F, std::lerp(*below, above, static_cast<float>(place - std::floor(place))));
}

}  // namespace

template <>
void Remedy<Interval>::apply(const Batch& x, double sigma, float scale, Prediction& out) {
  inner_->apply(x, sigma, sigma > settings_.low && sigma <= settings_.high ? scale : 1, out);
}

template <>
void Remedy<Apg>::apply(const Batch& x, double sigma, float scale, Prediction& out) {
  inner_->apply(x, sigma, scale, out);
  if (scale == 1) return;
  Batch& push = kept_;
  mix(out.guided, 1, out.positive, -1, out.negative);
  mix(push, 1, out.guided, push.size() > 0 ? settings_.momentum : 0, push.size() > 0 ? push : out.guided);

  Column gain = Column::Constant(x.rows(), scale);
  if (settings_.norm > 0) gain *= (settings_.norm / dotRows(push, push).sqrt()).min(1);
  const Column along = dotRows(push, out.positive) / dotRows(out.positive, out.positive).max(1e-24F);
  out.guided = out.negative;
  addScaledRows(out.guided, gain, push);
  addScaledRows(out.guided, (settings_.eta - 1) * gain * along, out.positive);
}

template <>
void Remedy<Rescale>::apply(const Batch& x, double sigma, float scale, Prediction& out) {
  inner_->apply(x, sigma, scale, out);
  const Column spread = spreadOfRows(out.guided, kept_);
  const Column ratio = (spread > 0).select(spreadOfRows(out.positive, kept_) / spread, 1).sqrt();
  scaleRows(out.guided, settings_.phi * ratio + (1 - settings_.phi));
}

template <>
void Remedy<Threshold>::apply(const Batch& x, double sigma, float scale, Prediction& out) {
  inner_->apply(x, sigma, scale, out);
  Column factors(x.rows());
  for (Index row = 0; row < x.rows(); ++row) {
    factors[row] = 1 / std::min(quantileAboveOne(out.guided, row, settings_.quantile, kept_), settings_.highest);
  }
  scaleRows(out.guided, factors);
  out.guided = out.guided.max(-1).min(1);
}

}  // namespace lab

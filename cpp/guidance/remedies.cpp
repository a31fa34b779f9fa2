#include "guidance/remedies.h"

#include <algorithm>
#include <span>

namespace lab {
namespace {

// Each row's sum of squares about its own mean.
Column spreadOfRows(const Batch& x, Batch& ones) {
  if (ones.size() != x.size()) ones.setOnes(x.rows(), x.cols());
  const Column sums = dotRows(x, ones);
  return (dotRows(x, x) - sums * sums / static_cast<float>(x.cols())).max(0);
}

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

// The quantile of a row's magnitudes, interpolated as NumPy does, but 1 if that is more.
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
  if (push.size() == 0) push.setZero(x.rows(), x.cols());
  const auto [eta, norm, momentum] = settings_;
  mapLanes(
      push, [momentum](Lanes before, Lanes p, Lanes n) { return p - n + momentum * before; }, push, out.positive,
      out.negative);

  // P + (w − 1)(g − (1 − eta)(g·u)u), with g the clamped push and u the direction of P, as so much of each.
  const float longest = norm > 0 ? norm : INFINITY;
  Column ofPush = dotRows(push, push);
  mapLanes(ofPush, [=](Lanes squared) { return (scale - 1) * min(splat(1), longest / sqrt(squared)); }, ofPush);
  Column ofPositive = dotRows(push, out.positive);
  const auto kept = [eta](Lanes along, Lanes squared, Lanes gain) {
    return 1 - (1 - eta) * gain * along / max(squared, splat(1e-24F));
  };
  mapLanes(ofPositive, kept, ofPositive, dotRows(out.positive, out.positive), ofPush);
  out.guided = out.positive;
  scaleRows(out.guided, ofPositive);
  addScaledRows(out.guided, out.guided, ofPush, push);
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
  mapLanes(out.guided, [](Lanes value) { return min(splat(1), max(splat(-1), value)); }, out.guided);
}

}  // namespace lab

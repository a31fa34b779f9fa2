#include "guidance/remedies.h"

#include <algorithm>

#include "numeric/quantile.h"

namespace lab {
namespace {

// Each row's sum of squares about its own mean.
Column spreadOfRows(const Batch& x, Batch& ones) {
  if (ones.size() != x.size()) ones.setOnes(x.rows(), x.cols());
  const Column sums = dotRows(x, ones);
  return (dotRows(x, x) - sums * sums / static_cast<float>(x.cols())).max(0);
}

}  // namespace

void Interval::apply(Rule& inner, const Batch& x, double sigma, float scale, Prediction& out, Batch& /*kept*/) const {
  inner.apply(x, sigma, sigma > low && sigma <= high ? scale : 1, out);
}

void Apg::apply(Rule& inner, const Batch& x, double sigma, float scale, Prediction& out, Batch& kept) const {
  inner.apply(x, sigma, scale, out);
  if (scale == 1) return;
  Batch& running = kept;
  if (running.size() == 0) running.setZero(x.rows(), x.cols());
  mapLanes(
      running, [momentum = momentum](Lanes before, Lanes p, Lanes n) { return p - n + momentum * before; }, running,
      out.positive, out.negative);

  Batch& push = out.guided;
  push = running;
  if (norm > 0) clampNorm(push, norm);
  removeAlong(push, out.positive, 1 - eta);
  mix(out.guided, 1, out.positive, scale - 1, push);
}

void Rescale::apply(Rule& inner, const Batch& x, double sigma, float scale, Prediction& out, Batch& kept) const {
  inner.apply(x, sigma, scale, out);
  const Column spread = spreadOfRows(out.guided, kept);
  const Column ratio = (spread > 0).select(spreadOfRows(out.positive, kept) / spread, 1).sqrt();
  scaleRows(out.guided, phi * ratio + (1 - phi));
}

void Threshold::apply(Rule& inner, const Batch& x, double sigma, float scale, Prediction& out, Batch& kept) const {
  inner.apply(x, sigma, scale, out);
  Column factors(x.rows());
  for (Index row = 0; row < x.rows(); ++row) {
    factors[row] = 1 / std::min(quantileAboveOne(out.guided, row, quantile, kept), highest);
  }
  scaleRows(out.guided, factors);
  mapLanes(out.guided, [](Lanes value) { return min(splat(1), max(splat(-1), value)); }, out.guided);
}

}  // namespace lab

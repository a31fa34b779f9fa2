#include "numeric/batch.h"

#include <limits>

#include "numeric/lanes.h"

// Eigen has no Wasm back end, so the loops that every sampler and rule leans on are written in lanes.
namespace lab {

void mix(Batch& out, float a, const Batch& x, float b, const Batch& y) {
  out.resize(x.rows(), x.cols());
  const float* first = x.data();
  const float* second = y.data();
  float* result = out.data();
  const Index size = x.size();
  Index i = 0;
#pragma clang loop unroll_count(4)
  for (; i + kLanes <= size; i += kLanes) store(result + i, a * load(first + i) + b * load(second + i));
  for (; i < size; ++i) result[i] = a * first[i] + b * second[i];
}

float dot(const float* x, const float* y, Index size) {
  Lanes even{};
  Lanes odd{};
  Index i = 0;
  for (; i + 2 * kLanes <= size; i += 2 * kLanes) {
    even += load(x + i) * load(y + i);
    odd += load(x + i + kLanes) * load(y + i + kLanes);
  }
  float total = sum(even + odd);
  for (; i < size; ++i) total += x[i] * y[i];
  return total;
}

// A picture is one long row, and points are a few long columns: each is walked the way it lies in memory.
Column dotRows(const Batch& x, const Batch& y) {
  if (x.rows() == 1) return Column::Constant(1, dot(x.data(), y.data(), x.size()));
  if (x.cols() == 2) return x.col(0) * y.col(0) + x.col(1) * y.col(1);
  Column dots = Column::Zero(x.rows());
  for (Index axis = 0; axis < x.cols(); ++axis) dots += x.col(axis) * y.col(axis);
  return dots;
}

void addScaledRows(Batch& out, const Batch& base, const Column& factors, const Batch& x) {
  if (x.rows() == 1) {
    mix(out, 1, base, factors[0], x);
    return;
  }
  out.resize(x.rows(), x.cols());
  const Index rows = x.rows();
  const float* factor = factors.data();
  for (Index start = 0; start < x.size(); start += rows) {
    const float* first = base.data() + start;
    const float* second = x.data() + start;
    float* result = out.data() + start;
    Index i = 0;
#pragma clang loop unroll_count(4)
    for (; i + kLanes <= rows; i += kLanes) store(result + i, load(first + i) + load(factor + i) * load(second + i));
    for (; i < rows; ++i) result[i] = first[i] + factor[i] * second[i];
  }
}

void scaleRows(Batch& x, const Column& factors) {
  if (x.rows() == 1) {
    mix(x, factors[0], x, 0, x);
  } else {
    for (Index axis = 0; axis < x.cols(); ++axis) x.col(axis) *= factors;
  }
}

void clampNorm(Batch& x, float longest) {
  Column factors = dotRows(x, x);
  mapLanes(factors, [longest](Lanes squared) { return min(splat(1), longest / sqrt(squared)); }, factors);
  scaleRows(x, factors);
}

void removeAlong(Batch& x, const Batch& direction, float share) {
  const auto quotient = [share](Lanes along, Lanes squared) {
    return -share * along / (squared + std::numeric_limits<float>::min());
  };
  Column factors = dotRows(x, direction);
  mapLanes(factors, quotient, factors, dotRows(direction, direction));
  addScaledRows(x, x, factors, direction);
}

}  // namespace lab

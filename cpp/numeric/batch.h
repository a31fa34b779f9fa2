#pragma once

#include <Eigen/Core>

#include "numeric/lanes.h"

namespace lab {

using Index = Eigen::Index;

// One row a sample and one column an axis, so that each axis is contiguous for SIMD.
using Batch = Eigen::ArrayXXf;

// One number for each sample of a batch.
using Column = Eigen::ArrayXf;

// out = a·x + b·y. Either input may be `out` itself.
void mix(Batch& out, float a, const Batch& x, float b, const Batch& y);

// The dot product of each row of `x` with the same row of `y`.
Column dotRows(const Batch& x, const Batch& y);

// Adds each row of `x`, times its own factor, to `out`.
void addScaledRows(Batch& out, const Column& factors, const Batch& x);

// Multiplies each row by its own factor.
void scaleRows(Batch& x, const Column& factors);

float dot(const float* x, const float* y, Index size);

// Applies a function of lanes to every number of a column.
template <class Function>
Column mapLanes(const Column& x, Function function) {
  const Index size = x.size();
  Column result(size);
  const float* from = x.data();
  float* to = result.data();
  Index i = 0;
  for (; i + kLanes <= size; i += kLanes) store(to + i, function(load(from + i)));
  for (; i < size; ++i) to[i] = function(splat(from[i]))[0];
  return result;
}

}  // namespace lab

#pragma once

#include <Eigen/Core>
#include <span>

#include "numeric/lanes.h"

namespace lab {

using Index = Eigen::Index;

// One row a sample and one column an axis, so that each axis is contiguous for SIMD.
using Batch = Eigen::ArrayXXf;

// One number for each sample of a batch.
using Column = Eigen::ArrayXf;

inline std::span<const float> valuesOf(const Batch& x) { return {x.data(), static_cast<std::size_t>(x.size())}; }

// out = a·x + b·y. Either input may be `out` itself.
void mix(Batch& out, float a, const Batch& x, float b, const Batch& y);

// The dot product of each row of `x` with the same row of `y`.
Column dotRows(const Batch& x, const Batch& y);

// out = base + each row of `x` times its own factor. `base` may be `out` itself.
void addScaledRows(Batch& out, const Batch& base, const Column& factors, const Batch& x);

// Multiplies each row by its own factor.
void scaleRows(Batch& x, const Column& factors);

// Shortens each row that is longer than `longest`.
void clampNorm(Batch& x, float longest);

// Takes from each row that share of its projection on the same row of `direction`. On a row of zeros there is none.
void removeAlong(Batch& x, const Batch& direction, float share);

float dot(const float* x, const float* y, Index size);

// out = function(inputs…), number by number, for a function of lanes. An input may be `out` itself.
template <class Array, class Function, class... Others>
void mapLanes(Array& out, Function function, const Array& first, const Others&... others) {
  out.resize(first.rows(), first.cols());
  [function](float* to, Index size, const auto*... from) {
    Index i = 0;
    for (; i + kLanes <= size; i += kLanes) store(to + i, function(load(from + i)...));
#pragma clang loop vectorize(disable)
    for (; i < size; ++i) to[i] = function(splat(from[i])...)[0];
  }(out.data(), out.size(), first.data(), others.data()...);
}

}  // namespace lab

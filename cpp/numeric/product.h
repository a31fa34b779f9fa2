#pragma once

#include "numeric/batch.h"

namespace lab {

// The shapes that `multiply` takes.
constexpr Index kProductRows = 8;
constexpr Index kProductCols = 4;

using Matrix = Eigen::MatrixXf;
using MatrixView = Eigen::Map<const Matrix>;

// A matrix read in place with any strides, so that a transpose costs nothing.
struct Strided {
  const float* data;
  Index rowStride;
  Index colStride;
  Index cols;
};

inline Strided plain(const Matrix& matrix) { return {matrix.data(), 1, matrix.rows(), matrix.cols()}; }
inline Strided transposed(const Matrix& matrix) { return {matrix.data(), matrix.rows(), 1, matrix.rows()}; }

// out = left · right, column after column, with `offset` added to every column unless it is null. The rows of `left`
// and the columns of `right` must be multiples of the sizes above.
// Blocked to fit sixteen registers: under Wasm, Eigen's own product is half as fast.
void multiply(const MatrixView& left, Strided right, const float* offset, float* out);

}  // namespace lab

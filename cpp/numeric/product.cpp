#include "numeric/product.h"

#include <array>

namespace lab {

void multiply(const MatrixView& left, Strided right, const float* offset, float* out) {
  const Index rows = left.rows();
  const Index depth = left.cols();
  eigen_assert(rows % kProductRows == 0 && right.cols % kProductCols == 0);
  for (Index col = 0; col < right.cols; col += kProductCols) {
    for (Index row = 0; row < rows; row += kProductRows) {
      std::array<Lanes, kProductCols> upper;
      std::array<Lanes, kProductCols> lower;
#pragma clang loop unroll(full)
      for (Index j = 0; j < kProductCols; ++j) {
        upper[j] = offset != nullptr ? load(offset + row) : Lanes{};
        lower[j] = offset != nullptr ? load(offset + row + kLanes) : Lanes{};
      }
      const float* a = left.data() + row;
      const float* b = right.data + col * right.colStride;
      for (Index k = 0; k < depth; ++k, a += rows, b += right.rowStride) {
        const Lanes top = load(a);
        const Lanes bottom = load(a + kLanes);
#pragma clang loop unroll(full)
        for (Index j = 0; j < kProductCols; ++j) {
          const Lanes factor = splat(b[j * right.colStride]);
          upper[j] += top * factor;
          lower[j] += bottom * factor;
        }
      }
#pragma clang loop unroll(full)
      for (Index j = 0; j < kProductCols; ++j) {
        store(out + (col + j) * rows + row, upper[j]);
        store(out + (col + j) * rows + row + kLanes, lower[j]);
      }
    }
  }
}

}  // namespace lab

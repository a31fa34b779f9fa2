#pragma once

#include "numeric/batch.h"

namespace lab {

// The quantile of a row's magnitudes, interpolated as NumPy does, but 1 if that is more.
float quantileAboveOne(const Batch& x, Index row, double quantile, Batch& scratch);

}  // namespace lab

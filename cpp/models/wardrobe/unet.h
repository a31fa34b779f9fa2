#pragma once

#include "models/wardrobe/weights.h"

namespace lab::wardrobe {

// The network's guess at the clean picture behind a noisy one. Both are 28 × 28 × 3.
Features denoise(const Weights& layer, Features noisy, double sigma, Caption caption);

}  // namespace lab::wardrobe

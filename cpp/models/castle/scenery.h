#pragma once

#include <array>

#include "numeric/batch.h"

namespace lab {

constexpr int kLayouts = 6;

// One layout's four scenes, in the castle toy's order: clear castle, foggy castle, clear forest, foggy forest.
// Each is one row of RGB values within ±1, pixel after pixel.
std::array<Batch, 4> drawScenes(int layout);

}  // namespace lab

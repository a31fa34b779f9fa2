#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "numeric/batch.h"

namespace lab {

struct Image {
  std::vector<std::uint8_t> pixels;  // RGBA, with −1 as 0 and +1 as 255
  std::vector<std::uint8_t> beyond;  // for each pixel, 1 if any of its values was clipped
  double clipped = 0;                // the fraction of values beyond ±1
};

// Turns RGB values, times a factor, into what a screen shows.
Image develop(std::span<const float> values, float factor = 1);

// x − y for showing, with 0 as mid-grey. Late in a run it is faint, so it is magnified by a power of two, up to 16.
struct Difference {
  Image image;
  float gain = 1;
};
Difference developDifference(const Batch& x, const Batch& y);

}  // namespace lab

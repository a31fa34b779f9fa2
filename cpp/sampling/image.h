#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace lab {

struct Image {
  std::vector<std::uint8_t> pixels;  // RGBA, with −1 as 0 and +1 as 255
  std::vector<std::uint8_t> beyond;  // for each pixel, 1 if any of its values was clipped
  double clipped = 0;                // the fraction of values beyond ±1
};

// Turns RGB values, times a factor, into what a screen shows.
Image develop(std::span<const float> values, float factor = 1);

}  // namespace lab

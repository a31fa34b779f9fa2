#include "sampling/image.h"

#include <algorithm>

namespace lab {

Image develop(std::span<const float> values, float factor) {
  const std::size_t count = values.size() / 3;
  Image image{std::vector<std::uint8_t>(4 * count), std::vector<std::uint8_t>(count)};
  int clipped = 0;
  for (std::size_t pixel = 0; pixel < count; ++pixel) {
    const float* rgb = &values[3 * pixel];
    const Lanes colour = Lanes{rgb[0], rgb[1], rgb[2], 0} * factor;
    const Lanes shown = min(splat(1), max(splat(-1), colour));
    const IntLanes differs = shown != colour;
    const int beyond = -(differs[0] + differs[1] + differs[2]);
    const IntLanes bytes = __builtin_convertvector(shown * 127.5F + 128.0F, IntLanes);
    for (std::size_t channel = 0; channel < 3; ++channel) image.pixels[4 * pixel + channel] = bytes[channel];
    image.pixels[4 * pixel + 3] = 255;
    image.beyond[pixel] = static_cast<std::uint8_t>(beyond > 0);
    clipped += beyond;
  }
  image.clipped = clipped / static_cast<double>(values.size());
  return image;
}

Difference developDifference(const Batch& x, const Batch& y) {
  Batch difference;
  mix(difference, 1, x, -1, y);
  float peak = 0;
  for (const float value : valuesOf(difference)) peak = std::max(peak, std::abs(value));
  float gain = 1;
  while (gain < 16 && peak > 0 && 2 * gain * peak <= 1) gain *= 2;
  return {develop(valuesOf(difference), gain), gain};
}

}  // namespace lab

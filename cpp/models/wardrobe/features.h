#pragma once

#include <span>

#include "numeric/batch.h"

// What flows between a network's layers, and the steps on it that have no weights.
namespace lab::wardrobe {

// A square of pixels, row after row, each with all its channels. A plain vector is one pixel.
struct Features {
  Features() = default;
  Features(int side, int channels) : side(side), channels(channels), values(Index{side} * side * channels) {}
  Features(int side, std::span<const float> from);

  [[nodiscard]] Index pixels() const { return Index{side} * side; }
  [[nodiscard]] float* at(Index pixel) { return values.data() + pixel * channels; }
  [[nodiscard]] const float* at(Index pixel) const { return values.data() + pixel * channels; }

  int side = 0;
  int channels = 0;
  Column values;
};

Features operator+(Features x, const Features& y);
Features operator*(float factor, Features x);

// x·σ(x): a ramp with a soft corner.
Features silu(Features x);

Features clamp(Features x, float limit);

// One vector after another.
Features join(const Features& x, const Features& y);

// The mean of all pixels.
Features average(const Features& x);

// x·(1 + gain) + shift in each channel. `steering` holds all the gains, then all the shifts.
Features steer(Features x, const Features& steering);

// Each pixel becomes 2 × 2, with a quarter of the channels.
Features enlarge(const Features& x);

// Pixels become channels, and channels, of which there is a square number, become pixels.
Features transpose(const Features& x);

// Each pixel's colour times a 3 × 3 matrix.
Features recolour(const Features& picture, const Features& matrix);

}  // namespace lab::wardrobe

#include "models/wardrobe/features.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace lab::wardrobe {

Features::Features(int side, std::span<const float> from)
    : Features(side, static_cast<int>(from.size()) / (side * side)) {
  std::memcpy(values.data(), from.data(), from.size_bytes());
}

Features operator+(Features x, const Features& y) {
  eigen_assert(x.side == y.side && x.channels == y.channels);
  mapLanes(x.values, [](Lanes a, Lanes b) { return a + b; }, x.values, y.values);
  return x;
}

Features operator*(float factor, Features x) {
  mapLanes(x.values, [factor](Lanes value) { return factor * value; }, x.values);
  return x;
}

Features silu(Features x) {
  mapLanes(
      x.values, [](Lanes value) { return value * fallingLogistic(-std::numbers::log2e_v<float> * value); }, x.values);
  return x;
}

Features clamp(Features x, float limit) {
  mapLanes(x.values, [limit](Lanes value) { return min(splat(limit), max(splat(-limit), value)); }, x.values);
  return x;
}

Features join(const Features& x, const Features& y) {
  Features both(1, x.channels + y.channels);
  std::copy(y.at(0), y.at(1), std::copy(x.at(0), x.at(1), both.at(0)));
  return both;
}

Features average(const Features& x) {
  Features mean(1, x.channels);
  for (int channel = 0; channel < x.channels; ++channel) {
    float total = 0;
    for (Index pixel = 0; pixel < x.pixels(); ++pixel) total += x.at(pixel)[channel];
    mean.values[channel] = total / static_cast<float>(x.pixels());
  }
  return mean;
}

Features steer(Features x, const Features& steering) {
  eigen_assert(x.channels % kLanes == 0 && steering.channels == 2 * x.channels);
  for (Index channel = 0; channel < x.channels; channel += kLanes) {
    const Lanes gain = 1 + load(steering.at(0) + channel);
    const Lanes shift = load(steering.at(0) + x.channels + channel);
    const Index stride = x.channels;
    float* values = x.at(0) + channel;
    for (Index left = x.pixels(); left > 0; --left, values += stride) store(values, load(values) * gain + shift);
  }
  return x;
}

Features enlarge(const Features& x) {
  Features large(2 * x.side, x.channels / 4);
  // Half of a pixel's channels are two large pixels, side by side.
  const Index half = x.channels / 2;
  float* to = large.at(0);
  for (Index row = 0; row < large.side; ++row) {
    for (Index column = 0; column < x.side; ++column, to += half) {
      const float* from = x.at(row / 2 * x.side + column) + row % 2 * half;
      for (Index i = 0; i < half; ++i) to[i] = from[i];
    }
  }
  return large;
}

Features transpose(const Features& x) {
  Features turned(static_cast<int>(std::sqrt(x.channels)), static_cast<int>(x.pixels()));
  for (Index pixel = 0; pixel < x.pixels(); ++pixel) {
    for (Index channel = 0; channel < x.channels; ++channel) turned.at(channel)[pixel] = x.at(pixel)[channel];
  }
  return turned;
}

Features recolour(const Features& picture, const Features& matrix) {
  const auto row = [&](Index i) {
    return Lanes{matrix.values[3 * i], matrix.values[3 * i + 1], matrix.values[3 * i + 2]};
  };
  const std::array rows{row(0), row(1), row(2)};
  Features result(picture.side, 3);
  for (Index pixel = 0; pixel < picture.pixels(); ++pixel) {
    const float* rgb = picture.at(pixel);
    const Lanes colour = rgb[0] * rows[0] + rgb[1] * rows[1] + rgb[2] * rows[2];
    std::memcpy(result.at(pixel), &colour, 3 * sizeof(float));
  }
  return result;
}

}  // namespace lab::wardrobe

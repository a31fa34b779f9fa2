#include "models/wardrobe/convolution.h"

#include <algorithm>
#include <array>
#include <limits>

namespace lab::wardrobe {
namespace {

using Shorts = std::int16_t __attribute__((vector_size(16)));

// A tile of so many pixels and outputs keeps its sums, and what feeds them, in V8's fifteen registers.
constexpr Index kTile = 4;
constexpr Index kVectors = 2;
constexpr Index kGroup = kVectors * kLanes;

constexpr std::int64_t kLargestInput = 16383;

constexpr bool cannotOverflow(std::span<const Shape> shapes) {
  return std::ranges::all_of(shapes, [](const Shape& shape) {
    return kLargestInput * 128 * shape.depth() <= std::numeric_limits<std::int32_t>::max();
  });
}
static_assert(std::ranges::all_of(kFileOrder, cannotOverflow));

constexpr Index roundedUp(Index size, Index step) { return (size + step - 1) / step * step; }

// A row of the window is size × inputs numbers that lie side by side. The padding after it has weights of 0.
Index rowLength(const Shape& shape) { return roundedUp(Index{shape.size} * shape.inputs, 2); }

// Lane i is a[2i]·b[2i] + a[2i + 1]·b[2i + 1].
IntLanes dotPairs(Shorts a, Shorts b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
  using Ints = std::int32_t __attribute__((vector_size(32)));
  const Ints products = __builtin_convertvector(a, Ints) * __builtin_convertvector(b, Ints);
  return __builtin_shufflevector(products, products, 0, 2, 4, 6) +
         __builtin_shufflevector(products, products, 1, 3, 5, 7);
#endif
}

Shorts loadShorts(const std::int16_t* from) {
  Shorts shorts;
  std::memcpy(&shorts, from, sizeof shorts);
  return shorts;
}

Shorts repeatPair(const std::int16_t* from) {
  std::int32_t pair = 0;
  std::memcpy(&pair, from, sizeof pair);
  return std::bit_cast<Shorts>(IntLanes{pair, pair, pair, pair});
}

float largestMagnitude(const Column& values) {
  // Without their signs, floats are in the order of their bits.
  const auto larger = [](BitLanes top, Lanes x) {
    const BitLanes magnitudes = std::bit_cast<BitLanes>(x) << 1U;
    return top < magnitudes ? magnitudes : top;
  };
  BitLanes top{};
  Index i = 0;
#pragma clang loop unroll_count(4)
  for (; i + kLanes <= values.size(); i += kLanes) top = larger(top, load(values.data() + i));
  for (; i < values.size(); ++i) top = larger(top, splat(values[i]));
  return std::bit_cast<float>(std::max(std::max(top[0], top[1]), std::max(top[2], top[3])) >> 1U);
}

void roundRow(const float* from, Index size, float factor, std::int16_t* to) {
  const auto rounded = [factor](Lanes x) { return std::bit_cast<Shorts>(x * factor + Exponent::kRounder); };
  Index i = 0;
  for (; i + 2 * kLanes <= size; i += 2 * kLanes) {
    const Shorts lowHalves =
        __builtin_shufflevector(rounded(load(from + i)), rounded(load(from + i + kLanes)), 0, 2, 4, 6, 8, 10, 12, 14);
    std::memcpy(to + i, &lowHalves, sizeof lowHalves);
  }
  for (; i < size; ++i) to[i] = rounded(splat(from[i]))[0];
}

// The input in whole steps, with a border of zeros.
struct Rounded {
  Rounded(const Features& x, Index border)
      : step(std::max(largestMagnitude(x.values), 1e-20F) / kLargestInput),
        pitch((x.side + 2 * border) * x.channels),
        levels((x.side + 2 * border) * pitch + 1) {
    std::memset(levels.data(), 0, levels.size() * sizeof(std::int16_t));
    for (Index row = 0; row < x.side; ++row) {
      roundRow(x.at(row * x.side), Index{x.side} * x.channels, 1 / step,
               levels.data() + (row + border) * pitch + border * x.channels);
    }
  }

  float step;
  Index pitch;
  Eigen::Array<std::int16_t, Eigen::Dynamic, 1> levels;
};

using Corners = std::array<const std::int16_t*, kTile>;
using Sums = std::array<std::array<IntLanes, kVectors>, kTile>;

// One group of outputs for the windows at these corners, two inputs at a time.
Sums sumWindows(const Corners& corners, Index rows, Index length, Index pitch, const std::int16_t* weights) {
  Sums sums{};
  for (Index row = 0; row < rows; ++row) {
    for (Index at = row * pitch, end = at + length; at != end; at += 2, weights += 2 * kGroup) {
#pragma clang loop unroll(full)
      for (Index i = 0; i < kTile * kVectors; ++i) {
        const Shorts inputs = repeatPair(corners[i / kVectors] + at);
        sums[i / kVectors][i % kVectors] += dotPairs(inputs, loadShorts(weights + i % kVectors * 2 * kLanes));
      }
    }
  }
  return sums;
}

// Drops the channels that only filled the last group.
Features narrowed(Features x, int channels) {
  if (x.channels == channels) return x;
  Features narrow(x.side, channels);
  for (Index pixel = 0; pixel < x.pixels(); ++pixel) {
    for (Index channel = 0; channel < channels; ++channel) narrow.at(pixel)[channel] = x.at(pixel)[channel];
  }
  return narrow;
}

}  // namespace

Convolution::Convolution(const Stored& layer) : shape_(layer.shape), scales_(layer.scales), biases_(layer.biases) {
  const Index outputs = roundedUp(shape_.outputs, kGroup);
  const Index length = rowLength(shape_);
  scales_.resize(outputs);
  biases_.resize(outputs);
  levels_.resize(outputs * shape_.size * length);
  const std::int8_t* level = layer.levels.data();
  for (Index output = 0; output < shape_.outputs; ++output) {
    for (Index row = 0; row < shape_.size; ++row) {
      std::int16_t* packed = &levels_[(output / kGroup * shape_.size + row) * length * kGroup + output % kGroup * 2];
      for (Index i = 0; i < Index{shape_.size} * shape_.inputs; ++i)
        packed[i / 2 * 2 * kGroup + i % 2] = std::int16_t{*level++};
    }
  }
}

Features Convolution::operator()(const Features& x) const {
  eigen_assert(x.channels == shape_.inputs);
  const Rounded input(x, shape_.padding());
  const Index length = rowLength(shape_);
  Features y((x.side + 2 * shape_.padding() - shape_.size) / shape_.stride + 1, static_cast<int>(scales_.size()));
  for (Index first = 0; first < y.pixels(); first += kTile) {
    // A tile that runs past the end does the last pixel again.
    Corners corners;
    std::array<float*, kTile> places;
#pragma clang loop unroll(full)
    for (Index i = 0; i < kTile; ++i) {
      const Index pixel = std::min(first + i, y.pixels() - 1);
      corners[i] = input.levels.data() + shape_.stride * (pixel / y.side * input.pitch + pixel % y.side * x.channels);
      places[i] = y.at(pixel);
    }
    for (Index group = 0; group < y.channels; group += kGroup) {
      const Sums sums = sumWindows(corners, shape_.size, length, input.pitch, &levels_[group * shape_.size * length]);
#pragma clang loop unroll(full)
      for (Index vector = 0; vector < kVectors; ++vector) {
        const Index output = group + vector * kLanes;
        const Lanes scale = input.step * load(&scales_[output]);
        const Lanes bias = load(&biases_[output]);
#pragma clang loop unroll(full)
        for (Index i = 0; i < kTile; ++i) {
          store(places[i] + output, __builtin_convertvector(sums[i][vector], Lanes) * scale + bias);
        }
      }
    }
  }
  return narrowed(std::move(y), shape_.outputs);
}

}  // namespace lab::wardrobe

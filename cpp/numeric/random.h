#pragma once

#include <cstdint>

#include "numeric/lanes.h"

// Our own generator, because the standard library's distributions differ between toolchains.
namespace lab {

// Chris Wellons's lowbias32 mixer, for one word or for lanes of them.
template <class Bits>
constexpr Bits scramble(Bits x) {
  x = (x ^ (x >> 16U)) * 0x7feb352dU;
  x = (x ^ (x >> 15U)) * 0x846ca68bU;
  return x ^ (x >> 16U);
}

// A seed for one of many independent uses of the same seed.
constexpr std::uint32_t deriveSeed(std::uint32_t seed, std::uint32_t use) {
  return scramble(scramble(seed + 0x9e3779b9U) ^ (use * 0x85ebca6bU + 1U));
}

// The standard normal quantile of each word, read as a fraction of 2³².
Lanes normalQuantile(BitLanes fraction);

class Random {
 public:
  explicit Random(std::uint32_t seed) : key_(deriveSeed(seed, 0)) {}

  std::uint32_t bits() { return scramble(scramble(counter_++) ^ key_); }

  // Within [0, 1).
  float uniform() { return static_cast<float>(bits() >> 8U) * 0x1p-24F; }
  float between(float low, float high) { return low + (high - low) * uniform(); }

  // Within [0, size).
  std::uint32_t below(std::uint32_t size) { return (std::uint64_t{bits()} * size) >> 32U; }

  void fillNormal(float* values, std::ptrdiff_t size);

 private:
  std::uint32_t key_;
  std::uint32_t counter_ = 0;
};

}  // namespace lab

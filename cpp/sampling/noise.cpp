#include "sampling/noise.h"

#include <algorithm>

#include "numeric/random.h"

namespace lab {
namespace {

constexpr std::uint32_t kTableBits = 13;
constexpr Index kTableSize = Index{1} << kTableBits;

// Sobol points are handled with their bits reversed. The first axis is then the index itself, and the second
// the index times Pascal's triangle mod 2.
BitLanes secondSobolAxis(BitLanes x) {
  x ^= (x >> 1U) & 0x55555555U;
  x ^= (x >> 2U) & 0x33333333U;
  x ^= (x >> 4U) & 0x0f0f0f0fU;
  x ^= (x >> 8U) & 0x00ff00ffU;
  return x ^ (x >> 16U);
}

// Each bit is flipped by a hash of the bits below it (Burley, "Practical hash-based Owen scrambling", 2020).
BitLanes owenScramble(BitLanes x, std::uint32_t seed) {
  x ^= x * 0x3d20adeaU;
  x = (x + seed) * ((seed >> 16U) | 1U);
  x ^= x * 0x05526c56U;
  return x ^ (x * 0x53a22864U);
}

BitLanes reverseBits(BitLanes x) {
  x = ((x >> 1U) & 0x55555555U) | ((x & 0x55555555U) << 1U);
  x = ((x >> 2U) & 0x33333333U) | ((x & 0x33333333U) << 2U);
  x = ((x >> 4U) & 0x0f0f0f0fU) | ((x & 0x0f0f0f0fU) << 4U);
  x = ((x >> 8U) & 0x00ff00ffU) | ((x & 0x00ff00ffU) << 8U);
  return (x >> 16U) | (x << 16U);
}

BitLanes indicesFrom(Index first) { return static_cast<std::uint32_t>(first) + BitLanes{0, 1, 2, 3}; }

Column shuffledQuantiles(std::uint32_t seed) {
  Column table(kTableSize);
  for (Index i = 0; i < kTableSize; i += kLanes) {
    store(&table[i], normalQuantile((indicesFrom(i) * 2U + 1U) << (31 - kTableBits)));
  }
  Random random(seed);
  for (Index i = kTableSize - 1; i > 0; --i) std::swap(table[i], table[random.below(i + 1)]);
  return table;
}

}  // namespace

Batch startingNoise(Index first, Index count, Index dimension, std::uint32_t seed) {
  Batch noise(count, dimension);
  if (dimension > 2) {
    Random(deriveSeed(seed, first)).fillNormal(noise.data(), noise.size());
    return noise;
  }
  for (Index axis = 0; axis < dimension; ++axis) {
    const std::uint32_t axisSeed = deriveSeed(seed, axis);
    float* values = &noise(0, axis);
    for (Index i = 0; i < count; i += kLanes) {
      const BitLanes index = indicesFrom(first + i);
      const Lanes z = normalQuantile(reverseBits(owenScramble(axis == 0 ? index : secondSobolAxis(index), axisSeed)));
      if (i + kLanes <= count) {
        store(values + i, z);
      } else {
        for (int lane = 0; i + lane < count; ++lane) values[i + lane] = z[lane];
      }
    }
  }
  return noise;
}

void SeededStepNoise::draw(int step, Index first, Batch& out) {
  if (table_.size() == 0) table_ = shuffledQuantiles(~seed_);
  Random random(deriveSeed(deriveSeed(seed_, step), first));
  for (Index axis = 0; axis < out.cols(); ++axis) {
    for (Index row = 0, from = random.below(kTableSize); row < out.rows(); from = 0) {
      const Index length = std::min(out.rows() - row, kTableSize - from);
      std::copy_n(&table_[from], length, &out(row, axis));
      row += length;
    }
  }
}

}  // namespace lab

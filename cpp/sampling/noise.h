#pragma once

#include <cstdint>

#include "numeric/batch.h"

namespace lab {

// Unit normals for samples first … first + count − 1. On a line or in the plane they are an Owen-scrambled Sobol
// sequence, which fills space so evenly that shares hardly move with the seed; in more dimensions, plain random.
Batch startingNoise(Index first, Index count, Index dimension, std::uint32_t seed);

// The fresh unit normals that an ancestral sampler adds at each step.
class StepNoise {
 public:
  virtual ~StepNoise() = default;
  // Fills `out`, whose rows are the samples from `first` on.
  virtual void draw(int step, Index first, Batch& out) = 0;
};

// Reads a shuffled table of normal quantiles from a random place at each step and axis.
// Each sample sees independent draws, at the cost of a copy.
class SeededStepNoise final : public StepNoise {
 public:
  explicit SeededStepNoise(std::uint32_t seed) : seed_(seed) {}
  void draw(int step, Index first, Batch& out) override;

 private:
  std::uint32_t seed_;
  Column table_;
};

}  // namespace lab

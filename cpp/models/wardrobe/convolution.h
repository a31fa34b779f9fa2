#pragma once

#include <vector>

#include "models/wardrobe/features.h"
#include "models/wardrobe/layers.h"

namespace lab::wardrobe {

// A layer as the file holds it: weight = level × its output's scale.
struct Stored {
  Shape shape;
  std::vector<float> scales;
  std::vector<float> biases;
  std::span<const std::int8_t> levels;  // outputs × size × size × inputs
};

// Nearly all of the network's time is spent here. It rounds its input to 16-bit integers, which multiply twice as
// fast as floats. The largest input sets their step, so no sum can overflow however hard guidance pushes.
class Convolution {
 public:
  Convolution() = default;
  explicit Convolution(const Stored& layer);

  Features operator()(const Features& x) const;

 private:
  Shape shape_{};
  std::vector<float> scales_;  // like the biases, padded to whole groups of outputs
  std::vector<float> biases_;
  std::vector<std::int16_t> levels_;  // groups × rows of the window × pairs of inputs × outputs of a group × 2
};

}  // namespace lab::wardrobe

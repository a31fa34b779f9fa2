#pragma once

#include <array>

#include "numeric/product.h"
#include "numeric/random.h"

namespace lab {

// Three hidden layers of 48 with SiLU. Here a sample is a column, and a batch is a multiple of four of them.
class Perceptron {
 public:
  static constexpr Index kWidth = 48;
  static constexpr Index kOutputs = kProductRows;  // more than a toy needs, to fit the product's blocks
  static constexpr int kLayers = 4;

  // `inputs` is a multiple of four. All parameters start at zero.
  explicit Perceptron(Index inputs);

  // Random weights, but zero for the inputs from `silentFrom` on: one that is never used then never has an effect.
  void initialise(Random& random, Index silentFrom);

  [[nodiscard]] Index inputs() const { return inputs_; }

  // Each layer's weights, then its biases.
  Column& parameters() { return parameters_; }

  // inputs × batch, for the caller to fill before `forward`.
  Matrix& input() { return activations_[0]; }

  // kOutputs × batch. With `learning` it keeps what `backward` needs.
  const Matrix& forward(bool learning);

  // From the loss's gradient at the output, the gradient at every parameter.
  void backward(const Matrix& outputGradient, Column& gradient);

 private:
  struct Layer {
    Index rows, cols, start;
    [[nodiscard]] Index biases() const { return start + rows * cols; }
  };

  [[nodiscard]] Layer layer(int index) const;

  Index inputs_;
  Column parameters_;
  std::array<Matrix, kLayers + 1> activations_;
  std::array<Matrix, kLayers> slopes_;  // of each hidden layer's SiLU
  Matrix flipped_;
};

}  // namespace lab

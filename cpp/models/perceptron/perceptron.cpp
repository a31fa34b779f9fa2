#include "models/perceptron/perceptron.h"

#include <cmath>
#include <numbers>

namespace lab {
namespace {

// SiLU, x·sigmoid(x), in place; its slope goes to `slopes` unless that is null.
void activate(float* values, float* slopes, Index size) {
  for (Index i = 0; i < size; i += kLanes) {
    const Lanes x = load(values + i);
    const Lanes gate = fallingLogistic(x * -std::numbers::log2e_v<float>);
    const Lanes y = x * gate;
    store(values + i, y);
    if (slopes != nullptr) store(slopes + i, gate + y * (1.0F - gate));
  }
}

void sumColumns(const Matrix& matrix, float* out) {
  for (Index row = 0; row < matrix.rows(); row += kProductRows) {
    Lanes upper{};
    Lanes lower{};
    for (const float* at = matrix.data() + row; at < matrix.data() + matrix.size(); at += matrix.rows()) {
      upper += load(at);
      lower += load(at + kLanes);
    }
    store(out + row, upper);
    store(out + row + kLanes, lower);
  }
}

MatrixView viewOf(const Matrix& matrix) { return {matrix.data(), matrix.rows(), matrix.cols()}; }

}  // namespace

Perceptron::Perceptron(Index inputs) : inputs_(inputs) { parameters_.setZero(layer(kLayers - 1).biases() + kOutputs); }

Perceptron::Layer Perceptron::layer(int index) const {
  const Index start = index == 0 ? 0 : kWidth * (inputs_ + 1) + (index - 1) * kWidth * (kWidth + 1);
  return {index == kLayers - 1 ? kOutputs : kWidth, index == 0 ? inputs_ : kWidth, start};
}

// The last layer stays zero, so that an untrained denoiser is the best linear guess.
void Perceptron::initialise(Random& random, Index silentFrom) {
  for (int index = 0; index + 1 < kLayers; ++index) {
    const Layer own = layer(index);
    const Index cols = index == 0 ? silentFrom : own.cols;
    float* weights = &parameters_[own.start];
    random.fillNormal(weights, own.rows * cols);
    const float spread = std::sqrt((index == 0 ? 4.0F : 2.0F) / static_cast<float>(cols));
    for (Index i = 0; i < own.rows * cols; ++i) weights[i] *= spread;
  }
}

const Matrix& Perceptron::forward(bool learning) {
  const Index batch = activations_[0].cols();
  for (int index = 0; index < kLayers; ++index) {
    const Layer own = layer(index);
    Matrix& out = activations_[index + 1];
    out.resize(own.rows, batch);
    multiply({&parameters_[own.start], own.rows, own.cols}, plain(activations_[index]), &parameters_[own.biases()],
             out.data());
    if (index + 1 == kLayers) break;
    if (learning) slopes_[index].resize(own.rows, batch);
    activate(out.data(), learning ? slopes_[index].data() : nullptr, out.size());
  }
  return activations_.back();
}

void Perceptron::backward(const Matrix& outputGradient, Column& gradient) {
  gradient.resize(parameters_.size());
  const Matrix* delta = &outputGradient;
  for (int index = kLayers - 1;; --index) {
    const Layer own = layer(index);
    multiply(viewOf(*delta), transposed(activations_[index]), nullptr, &gradient[own.start]);
    sumColumns(*delta, &gradient[own.biases()]);
    if (index == 0) return;

    // This layer's input is no longer needed, so its place takes the gradient there.
    Matrix& before = activations_[index];
    flipped_ = MatrixView(&parameters_[own.start], own.rows, own.cols).transpose();
    multiply(viewOf(flipped_), plain(*delta), nullptr, before.data());
    float* values = before.data();
    const float* slopes = slopes_[index - 1].data();
    for (Index i = 0, size = before.size(); i < size; i += kLanes)
      store(values + i, load(values + i) * load(slopes + i));
    delta = &before;
  }
}

}  // namespace lab

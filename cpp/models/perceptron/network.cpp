#include "models/perceptron/network.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

// Small enough that every layer's activations stay in the first-level cache.
constexpr Index kChunk = 32;

}  // namespace

Network::Network(const Toy& toy)
    : Denoiser(toy.dimension, toy.everything()),
      perceptron_(kPlainInputs + wholeLanes(static_cast<Index>(toy.clusters.size()))) {
  double total = 0;
  for (const Cluster& cluster : toy.clusters) total += cluster.weight;
  double variance = 0;
  for (int axis = 0; axis < toy.dimension; ++axis) {
    double mean = 0;
    for (const Cluster& cluster : toy.clusters) mean += cluster.weight / total * cluster.mean[axis];
    for (const Cluster& cluster : toy.clusters) {
      const double offset = cluster.mean[axis] - mean;
      variance += cluster.weight / total * (offset * offset + cluster.std * cluster.std) / toy.dimension;
    }
    centre_[axis] = static_cast<float>(mean);
  }
  spread_ = static_cast<float>(std::sqrt(variance));
}

Network::Level Network::levelAt(double sigma) const {
  const auto noise = static_cast<float>(sigma);
  const float input = 1 / std::sqrt(noise * noise + spread_ * spread_);
  const float signal = spread_ * input;
  return {.input = input, .skip = signal * signal, .gain = noise * signal, .signal = signal, .noise = noise * input};
}

// The noise level enters only through bounded features, so levels beyond those of training still work.
void Network::encode(Point x, const Level& level, Selection prompt, float* input) const {
  for (int axis = 0; axis < 2; ++axis) {
    input[axis] = (x[axis] - centre_[axis]) * level.input;
    input[2 + axis] = input[axis] * level.signal;
  }
  input[4] = 3 * level.signal - 1.5F;
  input[5] = 3 * level.noise - 2;
  input[6] = 4 * level.signal * level.noise - 1;
  input[7] = std::sqrt(guidance_) * 1.5F - 1.5F;
  const Selection told = prompt == everything() ? 0 : prompt;
  for (Index k = 0; k < perceptron_.inputs() - kPlainInputs; ++k) input[kPlainInputs + k] = selects(told, k) ? 2 : 0;
}

Network::Point Network::targetFor(Point x, Point clean, const Level& level) const {
  const auto along = [&](int axis) {
    return (clean[axis] - centre_[axis] - level.skip * (x[axis] - centre_[axis])) / level.gain;
  };
  return {along(0), along(1)};
}

void Network::denoise(const Batch& x, double sigma, Selection prompt, Batch& out) {
  const Level level = levelAt(sigma);
  out.resize(x.rows(), x.cols());
  Matrix& input = perceptron_.input();
  for (Index first = 0; first < x.rows(); first += kChunk) {
    const Index count = std::min(kChunk, x.rows() - first);
    input.resize(perceptron_.inputs(), wholeLanes(count));
    for (Index i = 0; i < input.cols(); ++i) {
      encode(pointAt(x, first + std::min(i, count - 1)), level, prompt, &input(0, i));
    }
    const Matrix& output = perceptron_.forward(false);
    for (Index axis = 0; axis < x.cols(); ++axis) {
      for (Index i = 0; i < count; ++i) {
        out(first + i, axis) =
            centre_[axis] + level.skip * (x(first + i, axis) - centre_[axis]) + level.gain * output(axis, i);
      }
    }
  }
}

Result<Model> makeNetwork(const Description& description) {
  const auto network = std::make_shared<Network>(description.toy);
  network->setGuidance(description.guidance);
  if (const auto& bytes = description.weights; !bytes.empty()) {
    Column& parameters = network->perceptron().parameters();
    if (bytes.size() != parameters.size() * sizeof(float)) return std::unexpected(Fault{"model", "", "model"});
    std::memcpy(parameters.data(), bytes.data(), bytes.size());
    if (!std::isfinite(dot(parameters.data(), parameters.data(), parameters.size())))
      return std::unexpected(Fault{"model", "", "model"});
  }
  return Model{network, vocabularyOf(description.toy), 750};
}

}  // namespace lab

#pragma once

#include "models/model.h"
#include "models/perceptron/perceptron.h"

namespace lab {

constexpr float kLowestGuidance = 1;
constexpr float kHighestGuidance = 8;

// A learned denoiser with the preconditioning of Karras and others (2022): D = skip·x + gain·F(x/spread, σ, prompt).
// It is told a prompt as the clusters that it selects, and the empty prompt as none.
class Network final : public Denoiser {
 public:
  using Point = std::array<float, 2>;

  // The factors that keep F's input and target near unit size at one noise level.
  struct Level {
    float input, skip, gain, signal, noise;
  };

  static Point pointAt(const Batch& x, Index row) { return {x(row, 0), x.cols() > 1 ? x(row, 1) : 0}; }

  // Untrained.
  explicit Network(const Toy& toy);

  void initialise(Random& random) { perceptron_.initialise(random, kPlainInputs - 1); }

  // The number that a distilled network takes as an input. Any other network has learned to leave it at 1.
  void setGuidance(float guidance) { guidance_ = guidance; }

  void denoise(const Batch& x, double sigma, Selection prompt, Batch& out) override;

  Perceptron& perceptron() { return perceptron_; }
  [[nodiscard]] float spread() const { return spread_; }
  [[nodiscard]] Level levelAt(double sigma) const;

  // Writes one column of the perceptron's input.
  void encode(Point x, const Level& level, Selection prompt, float* input) const;

  // What F should give for the estimate at x to be `clean`.
  [[nodiscard]] Point targetFor(Point x, Point clean, const Level& level) const;

 private:
  static constexpr Index kPlainInputs = 8;  // the last of them is the guidance number

  Point centre_{};
  float spread_ = 1;
  float guidance_ = 1;
  Perceptron perceptron_;
};

// The weights are the floats of an earlier training on the same toy, or none for an untrained network.
Result<Model> makeNetwork(const Description& description);

}  // namespace lab

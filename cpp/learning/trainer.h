#pragma once

#include <memory>

#include "guidance/rule.h"
#include "learning/adam.h"
#include "learning/examples.h"
#include "models/perceptron/network.h"

namespace lab {

struct Course {
  int steps = 4000;
  std::uint32_t seed = 0;
  float dropout = 0.1F;  // the share of examples that lose their prompt; distilling does not use it
};

// Trains a network a step at a time: on noisy samples of the toy or, given a teacher, on its guided estimates.
class Trainer {
 public:
  static constexpr Index kBatch = 256;

  Trainer(const Toy& toy, Course course, std::shared_ptr<Denoiser> teacher = nullptr);

  // Takes one step and returns the batch's loss before it.
  float step();

  [[nodiscard]] int stepsTaken() const { return step_; }
  [[nodiscard]] bool done() const { return step_ >= course_.steps; }
  Network& network() { return network_; }

 private:
  // Examples that share a prompt and a noise level: noisy points, and the estimates to learn for them.
  struct Group {
    Selection prompt = 0;
    float sigma = 1;
    float later = 1;  // in distilling, the noise level after the step
    float guidance = 1;
    Batch x;
    Prediction estimate;
  };

  void drawSamples(Group& group);
  void askTeacher(Group& group, bool isFirst);
  void fillBatch();

  Course course_;
  std::shared_ptr<Denoiser> teacher_;
  Network network_;
  Examples examples_;
  Adam adam_;
  int step_ = 0;
  Matrix targets_ = Matrix::Zero(2, kBatch);
  Matrix outputGradient_ = Matrix::Zero(Perceptron::kOutputs, kBatch);
  Column gradient_;
};

}  // namespace lab

#include "learning/trainer.h"

#include <algorithm>
#include <cmath>

#include "guidance/cfg.h"
#include "models/mixture/gaussian_mixture.h"

namespace lab {
namespace {

constexpr float kPeakRate = 0.014F;
constexpr float kWarmUp = 0.03F;

constexpr Index kGroup = 16;

}  // namespace

Trainer::Trainer(const Toy& toy, Course course, std::shared_ptr<Denoiser> teacher)
    : course_(course), teacher_(std::move(teacher)), network_(toy), examples_(toy, course.seed) {
  network_.initialise(examples_.random());
}

// The target for a noisy point is not the one sample behind it, but the mean of a set of samples that includes it, by
// how well each explains it (Xu and others, "Stable target field", 2023). That has the same average and far less noise.
void Trainer::drawSamples(Group& group) {
  group.prompt = examples_.prompt(course_.dropout);
  group.sigma = network_.spread() * examples_.sigma();
  Toy samples{static_cast<int>(network_.dimension()), std::vector<Cluster>(kMaxClusters)};
  Batch clean(kMaxClusters, network_.dimension());
  examples_.drawPoints(group.prompt, clean);
  const Index stride = clean.rows() / kGroup;
  const Index offset = examples_.random().below(stride);
  for (Index row = 0; row < clean.rows(); ++row) {
    if (row % stride == offset) group.x.row(row / stride) = clean.row(row);
    const auto [x, y] = Network::pointAt(clean, row);
    samples.clusters[row].mean = {x, y};
    samples.clusters[row].std = 0;
  }
  examples_.addNoise(group.sigma, group.x);
  GaussianMixture empirical(std::move(samples));
  empirical.denoise(group.x, group.sigma, empirical.everything(), group.estimate.guided);
}

// Guided samples leave the data, so the student is also asked where a guided step from more noise has put them. The
// teacher's answer before that step is the first group, and takes the step.
void Trainer::askTeacher(Group& group, bool isFirst) {
  Random& random = examples_.random();
  if (isFirst) {
    const float root = random.between(std::sqrt(kLowestGuidance) - 0.1F, std::sqrt(kHighestGuidance) + 0.1F);
    group.guidance = std::clamp(root * root, kLowestGuidance, kHighestGuidance);
    group.prompt = examples_.prompt(0.1F);
    group.later = network_.spread() * examples_.sigma();
    group.sigma = group.later + random.uniform() * std::min(group.later, network_.spread());
    examples_.drawPoints(random.uniform() < 0.25F ? network_.everything() : group.prompt, group.x);
    examples_.addNoise(1.2F * group.sigma, group.x);
  } else {
    mix(group.x, group.later / group.sigma, group.x, 1 - group.later / group.sigma, group.estimate.guided);
    group.sigma = group.later;
  }
  Cfg(*teacher_, {{.clusters = group.prompt}}, network_.everything())
      .apply(group.x, group.sigma, group.guidance, group.estimate);
  network_.setGuidance(group.guidance);
}

void Trainer::fillBatch() {
  Matrix& input = network_.perceptron().input();
  input.resize(network_.perceptron().inputs(), kBatch);
  Group group{.x = Batch(kGroup, network_.dimension())};
  for (Index first = 0; first < kBatch; first += kGroup) {
    if (teacher_) {
      askTeacher(group, first / kGroup % 2 == 0);
    } else {
      drawSamples(group);
    }
    const Network::Level level = network_.levelAt(group.sigma);
    for (Index row = 0; row < kGroup; ++row) {
      const Network::Point x = Network::pointAt(group.x, row);
      network_.encode(x, level, group.prompt, &input(0, first + row));
      const auto [targetX, targetY] = network_.targetFor(x, Network::pointAt(group.estimate.guided, row), level);
      targets_(0, first + row) = targetX;
      targets_(1, first + row) = targetY;
    }
  }
}

float Trainer::step() {
  fillBatch();
  Perceptron& perceptron = network_.perceptron();
  const Matrix& output = perceptron.forward(true);
  float loss = 0;
  for (Index column = 0; column < kBatch; ++column) {
    const float errorX = output(0, column) - targets_(0, column);
    const float errorY = output(1, column) - targets_(1, column);
    const float squared = errorX * errorX + errorY * errorY;
    // A sample's target is noisy, and only the squared error averages it right. A teacher's is exact but can be
    // huge, and there the plain distance keeps a few strongly guided examples from drowning the rest.
    const float weight = (teacher_ ? 1 / std::sqrt(squared + 0.001F) : 1) / kBatch;
    outputGradient_(0, column) = weight * errorX;
    outputGradient_(1, column) = weight * errorY;
    loss += weight * squared / 2;
  }
  perceptron.backward(outputGradient_, gradient_);
  const float progress = (static_cast<float>(step_++) + 0.5F) / static_cast<float>(course_.steps);
  adam_.update(perceptron.parameters(), gradient_,
               kPeakRate * std::min(progress / kWarmUp, 1.0F) * (1 - progress) * (1 - progress));
  return loss;
}

}  // namespace lab

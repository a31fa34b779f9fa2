#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "guidance/guidance.h"
#include "sampling/noise.h"
#include "sampling/schedule.h"

namespace lab {

// A sample that runs past this on any axis has diverged, and is held there.
constexpr float kDivergence = 1e6F;

// As k-diffusion's samplers of the same names.
enum class Method : std::uint8_t { euler, heun, dpmpp2m, eulerAncestral };

struct Plan {
  Method method = Method::euler;
  Sigmas sigmas;

  [[nodiscard]] int steps() const { return static_cast<int>(sigmas.size()) - 1; }
};

// Takes one batch from noise to samples, a step at a time. It refers to its arguments, which must outlive it.
class Sampler {
 public:
  // `first` is the number of the batch's first sample among all of a run's.
  Sampler(Denoiser& denoiser, const Guidance& guidance, const Plan& plan, StepNoise& noise, Batch starts,
          Index first = 0);

  // `seen`, unless it is null, gets the predictions that the step sets out from.
  void step(Prediction* seen = nullptr);

  [[nodiscard]] int stepsTaken() const { return step_; }
  [[nodiscard]] const Batch& points() const { return x_; }
  [[nodiscard]] int calls() const { return prediction_.calls; }

 private:
  const Batch& guide(const Batch& x, double sigma);
  // Each starts from the estimate in `prediction_`.
  void heun(double sigma, double next);
  void dpmpp2m(double sigma, double next);
  void eulerAncestral(double sigma, double next);
  void holdDiverged();

  std::unique_ptr<Rule> rule_;
  float scale_;
  const Plan& plan_;
  StepNoise& noise_;
  Index first_;
  int step_ = 0;
  Batch x_;
  Batch spare_;  // Heun's trial point, the last estimate of dpmpp_2m, or the fresh noise
  Prediction prediction_;
  Batch held_;  // where each diverged sample is held; 0 × 0 until one diverges
  std::vector<char> isHeld_;
};

}  // namespace lab

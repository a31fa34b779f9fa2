#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sampling/sampler.h"

namespace lab {

struct Starts {
  Index count = 1;
  std::uint32_t seed = 0;
  std::vector<float> given;  // point after point; if empty, σ₀ times seeded noise
};

// For showing a run part of the way.
struct Watch {
  double progress = 1;       // the fraction of the steps to take; between two steps, points move in a straight line
  Index trails = 0;          // how many samples have their whole path kept
  bool predictions = false;  // whether those of the last step are kept
};

// Samples a whole scene in blocks that fit the cache. The caller advances it, and so decides when to pause.
class Run {
 public:
  Run(std::shared_ptr<Denoiser> denoiser, Guidance guidance, Plan plan, Starts starts, Watch watch = {});
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  // Takes up to this many steps of one block after another. Gives the fraction done, which is 1 only at the end.
  double advance(int steps);

  // Point after point.
  [[nodiscard]] const std::vector<float>& points() const { return points_; }
  // Step after step from the start, each holding the watched points times that step's shrink.
  [[nodiscard]] const std::vector<float>& trails() const { return trails_; }
  [[nodiscard]] int calls() const { return calls_; }
  [[nodiscard]] const Guidance& guidance() const { return guidance_; }
  [[nodiscard]] const Plan& plan() const { return plan_; }

  // How many steps it takes, counting one that it only begins.
  [[nodiscard]] int lastStep() const { return lastStep_; }

  // The noise level at which the run stops.
  [[nodiscard]] double sigma() const;

  // The factor that brings points at a noise level back to about unit size for drawing. It is 1 at the last level.
  [[nodiscard]] double shrink(double sigma) const;

  // The predictions at one point, at the level where the run stops or else the last above 0.
  [[nodiscard]] Prediction probeAt(const Batch& x) const;

  // The last block's, as its last step used them; if it takes no step, as its first would.
  [[nodiscard]] const Prediction& predictions() const { return predictions_; }

 private:
  void takeStep();
  void startBlock();
  void finishBlock(const Sampler& sampler);
  void keepTrail(const Batch& x, double sigma);

  std::shared_ptr<Denoiser> denoiser_;
  Guidance guidance_;
  Plan plan_;
  Starts starts_;
  Index trailCount_;
  bool keepsPredictions_;
  int lastStep_;
  float shortfall_;  // the part of the last step that is not taken
  SeededStepNoise noise_;
  std::unique_ptr<Sampler> sampler_;
  Batch beforeLastStep_;
  Prediction predictions_;
  Index finished_ = 0;
  std::vector<float> points_;
  std::vector<float> trails_;
  int calls_ = 0;
};

}  // namespace lab

#pragma once

#include "models/toy.h"
#include "sampling/run.h"

namespace lab {

struct ShareGoal {
  std::size_t cluster = 0;
  double share = 0;
};

// Bisects for the least scale, in thousandths up to 16, at which a share that rises with the scale meets its goal.
class ScaleSearch {
 public:
  ScaleSearch(std::shared_ptr<Denoiser> denoiser, Toy toy, Guidance guidance, Plan plan, Starts starts, ShareGoal goal);

  // As Run::advance.
  double advance(int steps);

  // NaN if no scale meets the goal.
  [[nodiscard]] double scale() const;

 private:
  static constexpr int kHighest = 16000;
  static constexpr double kRounds = 15;

  std::shared_ptr<Denoiser> denoiser_;
  Toy toy_;
  Guidance guidance_;
  Plan plan_;
  Starts starts_;
  ShareGoal goal_;
  int missed_ = -1;
  int met_ = kHighest + 1;
  int round_ = 0;
  std::unique_ptr<Run> run_;
};

}  // namespace lab

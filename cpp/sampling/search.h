#pragma once

#include "sampling/run.h"

namespace lab {

constexpr float kHighestSearchedScale = 16;

struct ShareGoal {
  std::size_t cluster = 0;
  double share = 0;
};

// The least scale, to within 0.01, at which a share that rises with the scale meets its goal. NaN if none does.
double leastScaleReaching(const Toy& toy, Guidance guidance, const Plan& plan, const Starts& starts, ShareGoal goal);

}  // namespace lab

#include "sampling/search.h"

#include <climits>
#include <cmath>

#include "models/gaussian_mixture.h"
#include "sampling/statistics.h"

namespace lab {

double leastScaleReaching(const Toy& toy, Guidance guidance, const Plan& plan, const Starts& starts, ShareGoal goal) {
  float low = 0;
  float high = kHighestSearchedScale;
  while (high - low > 0.01F) {
    guidance.scale = (low + high) / 2;
    Run run(std::make_unique<GaussianMixture>(toy), guidance, plan, starts);
    run.advance(INT_MAX);
    (summarise(run.points(), toy).shares[goal.cluster] >= goal.share ? high : low) = guidance.scale;
  }
  return high < kHighestSearchedScale ? high : NAN;
}

}  // namespace lab

#include "sampling/schedule.h"

#include <cmath>

#include "numeric/elementary.h"

namespace lab {

Sigmas noiseLevels(const Schedule& schedule) {
  const int levels = schedule.toZero ? schedule.steps : schedule.steps + 1;
  const double logRatio = logarithm(schedule.sigmaMin / schedule.sigmaMax);
  const double lastRoot = exponential(logRatio / schedule.rho);
  Sigmas sigmas(schedule.steps + 1, 0.0);
  for (int i = 1; i < levels; ++i) {
    const double u = static_cast<double>(i) / (levels - 1);
    const double logFall =
        schedule.spacing == Spacing::karras ? schedule.rho * logarithm(1 - u + u * lastRoot) : u * logRatio;
    sigmas[i] = schedule.sigmaMax * exponential(logFall);
  }
  // The ends are exact, so that a guidance interval which names one of them includes it.
  sigmas[levels - 1] = schedule.sigmaMin;
  sigmas[0] = schedule.sigmaMax;
  return sigmas;
}

}  // namespace lab

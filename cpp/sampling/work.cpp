#include "sampling/work.h"

namespace lab {
namespace {

class Idle final : public Denoiser {
 public:
  Idle() : Denoiser(1, 1) {}
  void denoise(const Batch& x, double /*sigma*/, Selection /*prompt*/, Batch& out) override { out = x; }
};

// Rules count their own calls, so one point is taken through them with a denoiser that does nothing.
int callsOf(const Guidance& guidance, const Plan& plan) {
  Idle idle;
  SeededStepNoise noise(0);
  Sampler sampler(idle, guidance, plan, noise, Batch::Zero(1, 1));
  while (sampler.stepsTaken() < plan.steps()) sampler.step();
  return sampler.calls();
}

}  // namespace

std::optional<double> excessiveWork(const Guidance& guidance, const Plan& plan, double perCall) {
  constexpr double kMostCallsInAStep = 2 * (kMaxPromptParts + 2);
  if (perCall * plan.steps() * kMostCallsInAStep <= kMostWork) return std::nullopt;
  const double work = perCall * callsOf(guidance, plan);
  return work > kMostWork ? std::optional(work) : std::nullopt;
}

}  // namespace lab

#include "sampling/search.h"

#include <cmath>

#include "sampling/statistics.h"

namespace lab {

ScaleSearch::ScaleSearch(std::shared_ptr<Denoiser> denoiser, Toy toy, Guidance guidance, Plan plan, Starts starts,
                         ShareGoal goal)
    : denoiser_(std::move(denoiser)),
      toy_(std::move(toy)),
      guidance_(std::move(guidance)),
      plan_(std::move(plan)),
      starts_(std::move(starts)),
      goal_(goal) {}

double ScaleSearch::advance(int steps) {
  const int tried = (missed_ + met_) / 2;
  guidance_.scale = static_cast<float>(tried / 1000.0);
  if (!run_) run_ = std::make_unique<Run>(denoiser_, guidance_, plan_, starts_);
  if (const double done = run_->advance(steps); done < 1) return (round_ + done) / kRounds;
  (summarise(run_->points(), toy_).shares[goal_.cluster] >= goal_.share ? met_ : missed_) = tried;
  run_.reset();
  return met_ - missed_ == 1 ? 1 : ++round_ / kRounds;
}

double ScaleSearch::scale() const { return met_ <= kHighest ? met_ / 1000.0 : NAN; }

}  // namespace lab

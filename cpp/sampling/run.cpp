#include "sampling/run.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

constexpr Index kBlockSize = 1024;

void writeRows(const Batch& x, Index rows, float factor, float* out) {
  const Index dimension = x.cols();
  for (Index axis = 0; axis < dimension; ++axis) {
    const float* column = &x(0, axis);
    for (Index row = 0; row < rows; ++row) out[row * dimension + axis] = factor * column[row];
  }
}

}  // namespace

Run::Run(std::shared_ptr<Denoiser> denoiser, Guidance guidance, Plan plan, Starts starts, Watch watch)
    : denoiser_(std::move(denoiser)),
      guidance_(std::move(guidance)),
      plan_(std::move(plan)),
      starts_(std::move(starts)),
      trailCount_(std::min({watch.trails, starts_.count, kBlockSize})),
      keepsPredictions_(watch.predictions),
      lastStep_(static_cast<int>(std::ceil(watch.progress * plan_.steps() - 1e-9))),
      shortfall_(static_cast<float>(std::max(0.0, lastStep_ - watch.progress * plan_.steps()))),
      noise_(starts_.seed),
      points_(starts_.count * denoiser_->dimension()) {}

double Run::advance(int steps) {
  for (; steps > 0 && finished_ < starts_.count; --steps) {
    if (!sampler_) startBlock();
    if (sampler_->stepsTaken() < lastStep_) takeStep();
    if (sampler_->stepsTaken() == lastStep_) {
      finishBlock(*sampler_);
      sampler_.reset();
    }
  }
  const Index underWay = sampler_ ? sampler_->points().rows() * sampler_->stepsTaken() / lastStep_ : 0;
  return static_cast<double>(finished_ + underWay) / static_cast<double>(starts_.count);
}

void Run::takeStep() {
  const int step = sampler_->stepsTaken();
  const bool isLast = step + 1 == lastStep_;
  const bool partial = isLast && shortfall_ > 0;
  const bool shown = isLast && keepsPredictions_;
  if (partial || shown) beforeLastStep_ = sampler_->points();
  sampler_->step(shown ? &predictions_ : nullptr);
  // A rule may have skipped this call.
  if (shown) {
    denoiser_->denoise(beforeLastStep_, plan_.sigmas[step], guidance_.prompts.negative.clusters, predictions_.negative);
  }
  if (!partial) keepTrail(sampler_->points(), plan_.sigmas[step + 1]);
}

void Run::startBlock() {
  const Index rows = std::min(kBlockSize, starts_.count - finished_);
  const Index dimension = denoiser_->dimension();
  Batch x;
  if (starts_.given.empty()) {
    x = startingNoise(finished_, rows, dimension, starts_.seed);
    mix(x, static_cast<float>(plan_.sigmas.front()), x, 0, x);
  } else {
    x = Eigen::Map<const Batch>(&starts_.given[finished_ * dimension], dimension, rows).transpose();
  }
  keepTrail(x, plan_.sigmas.front());
  if (keepsPredictions_ && lastStep_ == 0) predictions_ = probeAt(x);
  sampler_ = std::make_unique<Sampler>(*denoiser_, guidance_, plan_, noise_, std::move(x), finished_);
}

void Run::finishBlock(const Sampler& sampler) {
  const Batch* x = &sampler.points();
  if (shortfall_ > 0) {
    mix(beforeLastStep_, shortfall_, beforeLastStep_, 1 - shortfall_, *x);
    x = &beforeLastStep_;
    keepTrail(*x, sigma());
  }
  writeRows(*x, x->rows(), 1, &points_[finished_ * x->cols()]);
  finished_ += x->rows();
  calls_ = sampler.calls();
}

void Run::keepTrail(const Batch& x, double sigma) {
  if (finished_ > 0 || trailCount_ == 0) return;
  const std::size_t end = trails_.size();
  trails_.resize(end + trailCount_ * x.cols());
  writeRows(x, trailCount_, static_cast<float>(shrink(sigma)), &trails_[end]);
}

double Run::sigma() const {
  const double reached = plan_.sigmas[lastStep_];
  return shortfall_ > 0 ? reached + shortfall_ * (plan_.sigmas[lastStep_ - 1] - reached) : reached;
}

double Run::shrink(double sigma) const {
  const double last = plan_.sigmas.back();
  return 1 / std::sqrt(1 + (sigma * sigma - last * last));
}

Prediction Run::probeAt(const Batch& x) const {
  return probe(*denoiser_, guidance_, x, sigma() > 0 ? sigma() : plan_.sigmas[plan_.steps() - 1]);
}

}  // namespace lab

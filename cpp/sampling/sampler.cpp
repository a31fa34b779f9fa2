#include "sampling/sampler.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

// The Euler step x + (σ′ − σ)(x − D)/σ, written as a blend so that it loses nothing when σ′ is tiny.
void eulerStep(Batch& out, const Batch& x, const Batch& estimate, double sigma, double next) {
  mix(out, static_cast<float>(next / sigma), x, static_cast<float>(1 - next / sigma), estimate);
}

// False for NaN too.
bool allBounded(const Batch& x) {
  // The sum of squares settles nearly every case in one fast pass.
  if (dot(x.data(), x.data(), x.size()) < kDivergence * kDivergence) return true;
  return std::all_of(x.data(), x.data() + x.size(), [](float value) { return std::abs(value) < kDivergence; });
}

}  // namespace

Sampler::Sampler(Denoiser& denoiser, const Guidance& guidance, const Plan& plan, StepNoise& noise, Batch starts,
                 Index first)
    : rule_(makeRule(denoiser, guidance)),
      scale_(guidance.scale),
      plan_(plan),
      noise_(noise),
      first_(first),
      x_(std::move(starts)) {}

const Batch& Sampler::guide(const Batch& x, double sigma) {
  rule_->apply(x, sigma, scale_, prediction_);
  return prediction_.guided;
}

void Sampler::step(Prediction* seen) {
  const double sigma = plan_.sigmas[step_];
  const double next = plan_.sigmas[step_ + 1];
  guide(x_, sigma);
  if (seen != nullptr) *seen = prediction_;
  if (plan_.method == Method::euler || next == 0) {  // every method lands on its estimate at the last step
    eulerStep(x_, x_, prediction_.guided, sigma, next);
  } else if (plan_.method == Method::heun) {
    heun(sigma, next);
  } else if (plan_.method == Method::dpmpp2m) {
    dpmpp2m(sigma, next);
  } else {
    eulerAncestral(sigma, next);
  }
  holdDiverged();
  ++step_;
}

// x + (σ′ − σ)(k + k′)/2 = (x + y)/2 + (σ′ − σ)(y − D′)/2σ′, with y the Euler point.
void Sampler::heun(double sigma, double next) {
  eulerStep(spare_, x_, prediction_.guided, sigma, next);
  mix(x_, 0.5F, x_, 0.5F, spare_);
  mix(spare_, 1, spare_, -1, guide(spare_, next));
  mix(x_, 1, x_, static_cast<float>((next - sigma) / (2 * next)), spare_);
}

void Sampler::dpmpp2m(double sigma, double next) {
  const Batch& estimate = prediction_.guided;
  if (step_ > 0) {
    const double lead = std::log1p((sigma - next) / next) / (2 * std::log1p((plan_.sigmas[step_ - 1] - sigma) / sigma));
    mix(spare_, static_cast<float>(1 + lead), estimate, static_cast<float>(-lead), spare_);
  }
  eulerStep(x_, x_, step_ > 0 ? spare_ : estimate, sigma, next);
  spare_.swap(prediction_.guided);
}

void Sampler::eulerAncestral(double sigma, double next) {
  const double ratio = next / sigma;
  eulerStep(x_, x_, prediction_.guided, sigma, next * ratio);
  spare_.resize(x_.rows(), x_.cols());
  noise_.draw(step_, first_, spare_);
  mix(x_, 1, x_, static_cast<float>(next * std::sqrt(1 - ratio * ratio)), spare_);
}

void Sampler::holdDiverged() {
  if (isHeld_.empty()) {
    if (allBounded(x_)) return;
    isHeld_.resize(x_.rows());
    held_ = x_;
  }
  for (Index row = 0; row < x_.rows(); ++row) {
    const bool wasHeld = isHeld_[row] != 0;
    for (Index axis = 0; axis < x_.cols(); ++axis) {
      float& value = x_(row, axis);
      if (wasHeld) {
        value = held_(row, axis);
      } else if (!(std::abs(value) < kDivergence)) {
        value = value < 0 ? -kDivergence : kDivergence;
        isHeld_[row] = 1;
      }
      held_(row, axis) = value;
    }
  }
}

}  // namespace lab

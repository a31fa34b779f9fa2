#pragma once

#include <optional>

#include "sampling/sampler.h"

namespace lab {

// Points × calls × clusters. A laptop gets through about 10⁹ in a second.
constexpr double kMostWork = 1e11;

// The work of a scene, if it is past the limit. `perCall` is samples × the model's work.
std::optional<double> excessiveWork(const Guidance& guidance, const Plan& plan, double perCall);

}  // namespace lab

#pragma once

#include <cstdint>
#include <vector>

namespace lab {

// Falling noise levels; a sampler takes one step between each two.
using Sigmas = std::vector<double>;

enum class Spacing : std::uint8_t { karras, exponential };

struct Schedule {
  Spacing spacing = Spacing::karras;
  int steps = 1;
  double sigmaMax = 1;
  double sigmaMin = 1;
  bool toZero = true;  // if not, the last step ends at sigmaMin
  double rho = 7;      // of Karras and others (2022), equation 5
};

// steps + 1 levels.
Sigmas noiseLevels(const Schedule& schedule);

}  // namespace lab

#pragma once

#include <cmath>
#include <numbers>

// std::exp, std::log and std::pow bring 10 KB of tables into the Wasm, a tenth of what a lesson may load.
// The library's expm1 and log1p have none, and are as exact once the argument is reduced.
namespace lab {

inline double logarithm(double x) {
  int exponent = 0;
  const double mantissa = std::frexp(x, &exponent);
  return std::log1p(mantissa - 1) + exponent * std::numbers::ln2;
}

inline double exponential(double x) { return x < 0 ? 1 / (std::expm1(-x) + 1) : std::expm1(x) + 1; }

}  // namespace lab

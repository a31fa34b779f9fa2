#include "numeric/random.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace lab {
namespace {

// Mike Giles, "Approximating the erfinv function" (2010), highest power first.
constexpr std::array kCentre{2.81022636e-08F, 3.43273939e-07F, -3.5233877e-06F, -4.39150654e-06F, 0.00021858087F,
                             -0.00125372503F, -0.00417768164F, 0.246640727F,    1.50140941F};
constexpr std::array kTail{-0.000200214257F, 0.000100950558F, 0.00134934322F, -0.00367342844F, 0.00573950773F,
                           -0.0076224613F,   0.00943887047F,  1.00167406F,    2.83297682F};

}  // namespace

Lanes normalQuantile(BitLanes fraction) {
  // Odd multiples of 2^-23: symmetric, exact in float32, and never ±1.
  const IntLanes odd = std::bit_cast<IntLanes>((fraction >> 8U) | 1U) - (1 << 23);
  const Lanes x = __builtin_convertvector(odd, Lanes) * 0x1p-23F;
  const Lanes w = -std::numbers::ln2_v<float> * log2((1.0F - x) * (1.0F + x));
  Lanes ratio = polynomial(kCentre, w - 2.5F);
  if (std::max({w[0], w[1], w[2], w[3]}) >= 5) ratio = w >= 5.0F ? polynomial(kTail, sqrt(w) - 3.0F) : ratio;
  return std::numbers::sqrt2_v<float> * ratio * x;
}

void Random::fillNormal(float* values, std::ptrdiff_t size) {
  for (std::ptrdiff_t i = 0; i < size; i += kLanes) {
    const Lanes normals = normalQuantile(scramble(scramble(counter_ + BitLanes{0, 1, 2, 3}) ^ key_));
    counter_ += kLanes;
    for (int lane = 0; lane < kLanes && i + lane < size; ++lane) values[i + lane] = normals[lane];
  }
}

}  // namespace lab

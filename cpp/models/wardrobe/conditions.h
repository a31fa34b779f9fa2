#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "numeric/elementary.h"

// What the wardrobe's network is told beside the picture. The trainer and the page both go by this file.
namespace lab::wardrobe {

constexpr int kSide = 28;
constexpr int kGarments = 10;
constexpr int kColours = 6;

// Of all values in the tinted photographs.
constexpr float kDataMean = 0.3F;
constexpr float kDataSpread = 0.45F;

constexpr double kLeastSigma = 0.02;
constexpr double kMostSigma = 80;

// What a caption allows, one bit a word. Saying nothing allows everything.
struct Caption {
  unsigned garments = (1U << kGarments) - 1;
  unsigned colours = (1U << kColours) - 1;
};

// Karras and others (2022): D = mean + skip·(x − mean) + gain·F(input·(x − mean)) keeps F's input and output near 1.
struct Preconditioning {
  explicit Preconditioning(float sigma)
      : input(1 / std::sqrt(sigma * sigma + kDataSpread * kDataSpread)),
        skip(kDataSpread * kDataSpread * input * input),
        gain(sigma * kDataSpread * input) {}

  float input, skip, gain;
};

constexpr int kNoiseBumps = 8;
constexpr int kConditions = kNoiseBumps + kGarments + kColours;
using Conditions = std::array<float, kConditions>;

// The noise level as bumps along ln σ, then whether each word is allowed, less the mean of its kind.
inline Conditions conditionsOf(double sigma, Caption caption) {
  Conditions conditions{};
  auto* next = conditions.data();
  const double level = logarithm(std::clamp(sigma, kLeastSigma, kMostSigma));
  for (int bump = 0; bump < kNoiseBumps; ++bump) {
    const double distance = level - (bump - 3.5);
    *next++ = static_cast<float>(2 / (1 + distance * distance) - 0.6);
  }
  const auto tell = [&](unsigned allowed, int count, double fadesAt) {
    const double volume = 2.5 * sigma * sigma / (sigma * sigma + fadesAt * fadesAt);
    for (int word = 0; word < count; ++word) {
      *next++ = static_cast<float>(volume * (((allowed >> word) & 1U) - 1.0 * std::popcount(allowed) / count));
    }
  };
  // A word fades once the picture itself shows what it says. All it could add then is error, for guidance to multiply.
  tell(caption.garments, kGarments, 0.25);
  tell(caption.colours, kColours, 2);
  return conditions;
}

}  // namespace lab::wardrobe

#include "guidance/advice.h"

#include <algorithm>
#include <array>

namespace lab {
namespace {

struct Range {
  double low, high;
};

// The last is the distilled model's guidance number; its cfg belongs at 1.
constexpr std::array<Range, 4> kUsual{{{6, 8}, {5, 7}, {3, 5}, {2.5, 4.5}}};

constexpr double kCrispPictureScale = 4;
constexpr double kHighestPictureScale = 60;

// A real negative prompt differs far less from the empty one than the toy's fog does.
constexpr double kNegativeDilution = 0.2;

Symptom symptomAt(double strength, Range usual) {
  if (strength < 1) return Symptom::ignoresPrompt;
  if (strength <= 2) return Symptom::washedOut;
  if (strength < usual.low) return Symptom::soft;
  if (strength <= usual.high) return Symptom::crisp;
  return strength < 1.75 * usual.high ? Symptom::harsh : Symptom::burnt;
}

}  // namespace

Advice advise(const Settings& settings) {
  const bool distilled = settings.family == Family::distilled;
  const Range usual = kUsual[static_cast<std::size_t>(settings.family)];
  const double strength = distilled ? settings.cfg * settings.guidance : settings.cfg;
  const double push = (strength - 1) / ((usual.low + usual.high) / 2 - 1);
  const bool pushesNegative = settings.hasNegative && settings.cfg > 1;
  return {.usualLow = distilled ? 1 : usual.low,
          .usualHigh = distilled ? 1 : usual.high,
          .callsPerStep = settings.cfg == 1 ? 1 : 2,
          .negativeActs = settings.hasNegative && settings.cfg != 1,
          .strength = strength,
          .symptom = symptomAt(strength, usual),
          .pictureScale =
              strength < 1 ? strength
                           : std::min(1 + (kCrispPictureScale - 1) * push * std::max(1.0, push), kHighestPictureScale),
          .pictureNegative = pushesNegative ? kNegativeDilution * (1 / settings.cfg - 1) : 0};
}

}  // namespace lab

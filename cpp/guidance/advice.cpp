#include "guidance/advice.h"

#include <array>

namespace lab {
namespace {

struct Range {
  double low, high;
};

// The last is the distilled model's guidance number; its cfg belongs at 1.
constexpr std::array<Range, 4> kUsual{{{6, 8}, {5, 7}, {3, 5}, {2.5, 4.5}}};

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
  return {.usualLow = distilled ? 1 : usual.low,
          .usualHigh = distilled ? 1 : usual.high,
          .callsPerStep = settings.cfg == 1 ? 1 : 2,
          .negativeActs = settings.hasNegative && settings.cfg != 1,
          .strength = strength,
          .usualStrength = {usual.low, usual.high},
          .symptom = symptomAt(strength, usual)};
}

}  // namespace lab

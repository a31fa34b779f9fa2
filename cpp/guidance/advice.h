#pragma once

#include <cstdint>

// What to expect from a real tool's settings. The enums are in the order of web/engine/formulas.ts.
namespace lab {

enum class Family : std::uint8_t { sd15, sdxl, flow, distilled };
enum class Symptom : std::uint8_t { ignoresPrompt, washedOut, soft, crisp, harsh, burnt };

struct Settings {
  Family family = Family::sd15;
  double cfg = 7;
  double guidance = 3.5;  // only a distilled model reads it
  bool hasNegative = false;
};

struct Advice {
  double usualLow = 1;
  double usualHigh = 1;
  int callsPerStep = 1;
  bool negativeActs = false;
  double strength = 1;  // the one scale that an ordinary model would need to push as hard
  Symptom symptom = Symptom::crisp;
  // The picture model's scale, and the weight of its negative as a part of AND, that show the same symptom.
  double pictureScale = 1;
  double pictureNegative = 0;
};

Advice advise(const Settings& settings);

}  // namespace lab

#pragma once

#include <array>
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
  double strength = 1;                    // cfg, times a distilled model's guidance number
  std::array<double, 2> usualStrength{};  // in this family; another's is no measure for it
  Symptom symptom = Symptom::crisp;
};

Advice advise(const Settings& settings);

}  // namespace lab

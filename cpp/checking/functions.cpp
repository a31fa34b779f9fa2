#include "checking/functions.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "checking/literal.h"
#include "numeric/elementary.h"

namespace lab {
namespace {

constexpr int kMostPlaces = 15;

// Halves go away from zero, also one that binary fractions have left just short, as in 1.005.
double rounded(double value, double places) {
  if (places != std::floor(places) || std::abs(places) > kMostPlaces) return NAN;
  const double unit = powerOfTen(static_cast<int>(std::abs(places)));
  const double whole = std::round((places < 0 ? value / unit : value * unit) * (1 + 1e-15));
  return places < 0 ? whole * unit : whole / unit;
}

}  // namespace

std::span<const WordRow> functionNames() {
  static constexpr auto kRows = std::to_array<WordRow>({
      {Kind::function, "log exp abs min max round", 0, 1},
      {Kind::function, R"(\log \exp \abs \min \max)", 0, 1},
      {Kind::function, R"(ln \ln)"},
  });
  return kRows;
}

std::string_view nameOf(Function function) {
  static constexpr auto kNames = std::to_array<std::string_view>({"log", "exp", "abs", "min", "max", "round"});
  return kNames[static_cast<std::size_t>(function)];
}

bool takes(Function function, std::size_t argumentCount) {
  if (function == Function::min || function == Function::max) return argumentCount >= 2;
  return argumentCount == 1 || (function == Function::round && argumentCount == 2);
}

double applied(Function function, std::span<const double> arguments) {
  const double first = arguments.front();
  switch (function) {
    case Function::log:
      return first == 1 ? 0 : first > 0 ? logarithm(first) : NAN;
    case Function::exp:
      return exponential(first);
    case Function::abs:
      return std::abs(first);
    case Function::min:
      return std::ranges::min(arguments);
    case Function::max:
      return std::ranges::max(arguments);
    case Function::round:
      return rounded(first, arguments.size() > 1 ? arguments[1] : 0);
  }
  return NAN;
}

}  // namespace lab

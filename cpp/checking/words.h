#pragma once

#include <span>
#include <string_view>

#include "checking/token.h"

namespace lab {

// Spellings of one kind, in folded form and separated by spaces. "_" inside one stands for an optional space.
// With a step, each spelling's value is that much more than the one before.
struct WordRow {
  Kind kind;
  std::string_view spellings;
  double value = 0;
  double step = 0;
};

constexpr WordRow quantityRow(Quantity quantity, std::string_view spellings) {
  return {Kind::quantity, spellings, static_cast<double>(quantity)};
}

std::span<const WordRow> signs();
std::span<const WordRow> englishWords();
std::span<const WordRow> koreanWords();

// Korean glues its grammar onto words, so even a word that no table knows is searched for these.
std::span<const std::string_view> koreanDenials();
std::span<const std::string_view> koreanTopicMarks();

}  // namespace lab

#pragma once

#include <span>
#include <string_view>

#include "checking/token.h"

namespace lab {

// Spellings of one kind, in folded form and separated by spaces. "_" inside one stands for an optional space, and a
// Korean one that ends in "~" is a stem. With a step, each spelling's value is that much more than the one before.
// Of two equal spellings, the earlier counts.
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

// How two values can compare.
enum Outcome : std::uint8_t { kLess = 1, kEqual = 2, kGreater = 4 };

// What an author's expression reads before any other sign.
std::span<const WordRow> authorsSigns();

}  // namespace lab

#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace lab {

enum class Kind : std::uint8_t {
  // Operands.
  number,
  symbol,  // a name that the exercise gives: a variable, an item to order or an option
  // Parts of a spoken number, which readNumerals turns into numbers.
  numeral,      // seven, 칠
  magnitude,    // hundred, 십
  point,        // point, 점
  denominator,  // halves
  fractionOf,   // 분의
  // Arithmetic.
  plus,
  minus,
  times,
  divide,
  power,
  raise,  // squared, 제곱: the exponent is its value
  root,
  frac,  // LaTeX's \frac
  percent,
  open,
  close,
  // What joins the steps of a chain.
  equals,
  roughly,  // ≈
  link,     // is, 은, a colon or an arrow: it may join a label to a value or one step to the next
  greater,
  less,
  // What separates statements.
  stop,
  also,  // and, 과: also the joint of a mixed number
  // Words that change no value.
  filler,
  about,
  only,       // 만, which after a number would mean ten thousand
  quantity,   // mean, 분산: its value is a Quantity
  ordinal,    // first, 첫째: its value is the rank, or −1 for the last
  rankMark,   // the "st" of 1st, 위
  orderWord,  // filler in an ordering only
  // Words that stop an answer from being one plain value.
  hedge,
  denial,  // not, more than, 아니다: unlike unknown words, these are never skipped as a label
  letter,  // a one-letter name that the exercise does not know, with any subscript
  unknown,
  badNumber,
  ambiguousComma,
  // Only the lexer sees these.
  ignored,
  wrapper,  // \text, whose braces mean nothing
};

// What an answer calls its number.
enum class Quantity : std::uint8_t { none, mean, std, variance, steps, calls, scale };

struct Token {
  Kind kind = Kind::unknown;
  bool spaced = false;  // whether a space stands before it
  bool fraction = false;
  int decimals = 0;  // as written, for judging a rounding
  int digits = 0;    // significant ones
  double value = 0;  // for a symbol, its index
  std::string_view text;

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool within(Kind first, Kind last) const { return kind >= first && kind <= last; }
  [[nodiscard]] bool isOperand() const { return within(Kind::number, Kind::symbol); }
  [[nodiscard]] bool isOperator() const { return within(Kind::plus, Kind::frac); }
  [[nodiscard]] bool isJoint() const { return within(Kind::equals, Kind::link); }
  [[nodiscard]] bool isWhole() const { return is(Kind::number) && decimals == 0 && !fraction; }
  [[nodiscard]] bool names(Quantity quantity) const {
    return is(Kind::quantity) && value == static_cast<int>(quantity);
  }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

// The token at a position, or a stop past either end, so that looking around needs no bounds checks.
inline const Token& at(TokenSpan tokens, std::size_t position) {
  static constexpr Token kEdge{.kind = Kind::stop};
  return position < tokens.size() ? tokens[position] : kEdge;
}

}  // namespace lab

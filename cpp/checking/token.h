#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace lab {

// Neighbours form the ranges that Token tests for.
enum class Kind : std::uint8_t {
  // Operands.
  number,
  valued,  // a name in a calculation, once it has been given its value
  symbol,  // a formula's variable, an item to order or an option
  // Parts of a spoken number, which readNumerals turns into numbers.
  numeral,      // seven, 칠
  magnitude,    // hundred, 십
  point,        // point, 점
  denominator,  // halves
  fractionOf,   // 분의
  rankMark,     // the "st" of 1st, 위
  // Arithmetic.
  plus,
  minus,
  times,
  divide,
  power,
  raise,  // squared, 제곱: the exponent is its value
  root,
  function,  // log, max: its value is a Function
  frac,      // LaTeX's \frac
  percent,
  open,
  close,
  comma,  // between arguments, or a point's two coordinates; then its value is the one asked for
  // What joins the steps of a chain.
  equals,
  roughly,  // ≈
  link,     // is, 은, a colon: it joins a label to a value, and claims no equality
  greater,
  less,
  // What ends a sentence.
  stop,
  also,       // and, 과: also the joint of a mixed number
  therefore,  // so, →, 일 때: what came before is a reason
  because,    // what follows is a reason
  hedge,      // or
  // Words that say nothing about a value.
  filler,
  ending,   // Korean grammar, glued to a word
  verb,     // a Korean stem, in any of its forms
  counter,  // 번, 배
  toward,   // to, at, 로: the verb beside it leads to the value, and cannot change it
  about,
  guess,    // maybe
  only,     // 만, which after a number would mean ten thousand
  anyway,   // whatever, 상관없이: the scale beside it has no one value
  compare,  // than, 처럼: its value is the side, ±1, on which the thing compared with stands
  topic,    // a word of the question
  // Words that say what a value is.
  quantity,   // mean, 분산: its value is a Quantity
  ordinal,    // first, 첫째: its value is the rank, or −1 for the last
  direction,  // higher, 덜: its value is ±1
  rate,       // per, 마다
  name,       // something given; its value is the index. In a choice, an option's id.
  other,      // what the exercise lists as not asked for
  // Words that no value survives.
  sign,     // negative, 음수: a sign before a number, as its value says
  bound,    // at least, 이상, twice, log
  denial,   // not, 아니다
  refusal,  // wrong, 오답
  // What is not understood.
  letter,   // with any subscript
  unknown,  // if Korean, its value is the length of its stem
  badNumber,
  ambiguousComma,
  // In an author's expression only: its value holds the Outcome bits that make it true.
  comparison,
  // Only the lexer sees these.
  ignored,
  wrapper,  // \text, whose braces mean nothing
};

// What an answer calls its number. `answer` is whatever the question asks for.
enum class Quantity : std::uint8_t { none, mean, std, variance, steps, calls, scale, answer };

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
  [[nodiscard]] bool isMaths() const { return isOperand() || within(Kind::plus, Kind::comma); }
  [[nodiscard]] bool endsValue() const { return isOperand() || is(Kind::close) || is(Kind::percent); }
  [[nodiscard]] bool isJoint() const { return within(Kind::equals, Kind::less); }
  [[nodiscard]] bool isEdge() const { return within(Kind::stop, Kind::hedge); }
  [[nodiscard]] bool isPlain() const { return within(Kind::filler, Kind::topic); }
  [[nodiscard]] bool isWord() const { return within(Kind::filler, Kind::unknown); }
  [[nodiscard]] bool isWhole() const { return is(Kind::number) && decimals == 0 && !fraction; }
  [[nodiscard]] bool names(Quantity quantity) const {
    return is(Kind::quantity) && value == static_cast<int>(quantity);
  }

  // w, x2 or μ_p, whatever it stands for.
  [[nodiscard]] bool isLetterLike() const;
  [[nodiscard]] bool isHangul() const;
  [[nodiscard]] bool namesBell() const { return text == "n" || text == "normal"; }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

// The token at a position, or a stop past either end, so that looking around needs no bounds checks.
inline const Token& at(TokenSpan tokens, std::size_t position) {
  static constexpr Token kEdge{.kind = Kind::stop};
  return position < tokens.size() ? tokens[position] : kEdge;
}

// The position of the nearest token before (−1) or after (+1) another that is no plain word.
std::size_t neighbour(TokenSpan tokens, std::size_t position, int side);

// The position of the bracket that closes this one, or the end.
std::size_t closerOf(TokenSpan tokens, std::size_t open);

bool hasKind(TokenSpan tokens, Kind kind);
bool hasAny(TokenSpan tokens, bool (Token::*test)() const);

}  // namespace lab

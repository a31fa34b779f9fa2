#pragma once

#include <array>

#include "checking/verdict.h"

namespace lab {

constexpr int kMaxNesting = 32;

// An expression's values at a few settings of its variables. Two formulas that agree at all of them are the same.
using Values = std::array<double, 4>;

inline Values constant(double value) { return {value, value, value, value}; }

enum class Shape : std::uint8_t { literal, fraction, compound };

struct Expression {
  Values values{};
  Shape shape = Shape::literal;  // a lone symbol is a literal too
  bool percent = false;
  bool negated = false;
  bool powerOfTen = false;
  bool point = false;  // then the first value is the coordinate asked for, and the second the other
  int decimals = 0;    // of a literal, counted after any % has divided it
  int digits = 0;
  int size = 1;  // operands, and signs that cancel
  int variables = 0;

  [[nodiscard]] double value() const { return values[0]; }
};

// Arithmetic with the usual precedence, so −3² is −9, and with implied products such as 2p and 5(a − b).
// 1.5 × 10³ is one literal.
// `symbols` holds the values of each symbol that the tokens use.
Read<Expression> evaluate(TokenSpan tokens, std::span<const Values> symbols);

// Equal but for floating-point error.
bool same(double a, double b);
bool same(const Values& a, const Values& b);

// Whether a literal is `exact` rounded to the places it shows, and has this many significant digits.
// The zeros that end a whole number may be either digits or padding.
bool rounds(const Expression& literal, double exact, int leastDigits);

}  // namespace lab

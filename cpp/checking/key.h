#pragma once

#include <optional>
#include <variant>

#include "checking/expression.h"
#include "checking/sentences.h"

namespace lab {

// Exact where low equals high; otherwise every value from one to the other, ends included.
struct Span {
  double low = 0;
  double high = 0;

  [[nodiscard]] bool isExact() const { return low == high; }
  [[nodiscard]] bool holds(double value) const {
    return (value >= low && value <= high) || same(value, low) || same(value, high);
  }
};

struct NumberKey {
  Span right;
  std::vector<Span> slips;
  bool share = false;  // a fraction, which may be typed as 46.7%, 46.7 or 0.467
  bool least = false;  // the least that meets a goal, so that a miss is too low or too high
};

struct FormulaKey {
  Expression right;
  std::vector<Values> slips;
  std::vector<Values> symbols;
  bool simplified = true;
};

// Items, best first.
using Order = std::vector<int>;

struct OrderKey {
  Order right;
  std::vector<Order> slips;
};

// Each wrong option is a slip, of the option's own index.
struct ChoiceKey {
  int right = 0;
  int options = 0;

  struct Number {
    double value;  // NaN for an option that does not begin with one
    bool worded;
  };
  std::vector<Number> numbers;
};

using Key = std::variant<NumberKey, FormulaKey, OrderKey, ChoiceKey>;

Verdict mark(std::span<const Sentence> answer, const NumberKey& key, const Topic& topic);
Verdict mark(std::span<const Sentence> answer, const FormulaKey& key, const Topic& topic);
Verdict mark(std::span<const Sentence> answer, const OrderKey& key, const Topic& topic);
Verdict mark(std::span<const Sentence> answer, const ChoiceKey& key, const Topic& topic);

// Marks every item in some order, or one option, with no text to read.
Verdict pick(std::span<const int> symbols, const OrderKey& key);
Verdict pick(std::span<const int> symbols, const ChoiceKey& key);

}  // namespace lab

#pragma once

#include <optional>

#include "checking/expression.h"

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
  Quantity quantity = Quantity::none;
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
};

Verdict mark(Tokens answer, const NumberKey& key);
Verdict mark(Tokens answer, const FormulaKey& key);
Verdict mark(const Tokens& answer, const OrderKey& key);
Verdict mark(const Tokens& answer, const ChoiceKey& key);

}  // namespace lab

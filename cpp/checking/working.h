#pragma once

#include "checking/claims.h"

namespace lab {

// How loosely one step may follow another.
struct Leeway {
  int digits = 3;      // that a rounding after "=" must keep
  bool share = false;  // whether "0.467 × 100 = 46.7%" passes
};

Expression asPercent(Expression bare);

bool follows(const Expression& before, const Expression& after, Leeway leeway);

// Evaluates every step. A name has the value that the question gives it, or else the one that the answer does, as in
// "s − 1 = 4, so s = 5". Any other is an unknown, which may stand in an identity or a general formula.
// `symbols` holds the values of a formula's own.
std::optional<Verdict> evaluateSteps(std::span<Claim> claims, std::span<const Values> symbols, const Topic& topic);

// The first step that does not follow from the one before: false if it was wholly understood, and otherwise refused.
std::optional<Verdict> firstFalseStep(std::span<const Claim> claims, Leeway leeway);

}  // namespace lab

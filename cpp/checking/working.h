#pragma once

#include "checking/expression.h"

namespace lab {

struct Step {
  Expression expression;
  Kind joint = Kind::equals;  // what stands between it and the step before
  Tokens tokens;
};

// One chain such as "mean = 0.5 + 1 = 1.5", without its words.
struct Statement {
  std::vector<Step> steps;
  std::vector<Quantity> named;  // what its labels call the result
};

// Splits an answer into statements, at least one, and evaluates every step.
// A word that no table knows may only be part of a label: before "is", "=" or the like, and before any step.
Read<std::vector<Statement>> readWorking(Tokens tokens, std::span<const Values> symbols);

}  // namespace lab

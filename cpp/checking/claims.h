#pragma once

#include "checking/expression.h"
#include "checking/sentences.h"

namespace lab {

struct Step {
  Tokens tokens;
  Kind joint = Kind::equals;  // what stands between it and the step before
  Expression expression;
  std::vector<std::string_view> unknowns;  // the names in it that have no value
};

// One value in a sentence, with the chain that leads to it: "mean = 0.5 + 1 = 1.5".
struct Claim {
  const Sentence* sentence = nullptr;
  std::vector<Step> steps;
  Tokens label;                   // the words that say what the value is
  Tokens notes;                   // the words inside its working, such as units
  std::optional<Token> variable;  // the x of "x = …"

  [[nodiscard]] const Expression& result() const { return steps.back().expression; }
};

// Sorts every token of a sentence into the steps or the words of its claims, and evaluates nothing yet.
// A sentence of words alone has none.
Read<std::vector<Claim>> claimsOf(const Sentence& sentence, const Topic& topic);

}  // namespace lab

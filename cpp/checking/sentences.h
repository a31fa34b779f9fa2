#pragma once

#include <optional>

#include "checking/topic.h"
#include "checking/verdict.h"

namespace lab {

struct Sentence {
  Tokens tokens;
  bool reason = false;       // before "so", or after "because"
  bool aside = false;        // in brackets
  bool alternative = false;  // after "or"
  bool worded = false;       // whether it, or what "and" joins to it, speaks of something beyond the answer itself

  [[nodiscard]] bool isRemark() const { return reason || aside; }
};

// Whether words speak of something beyond the answer itself.
bool hasContent(TokenSpan tokens);

// Splits an answer at its stops and connectives. What brackets hold, unless it is part of a calculation, is taken out
// and follows the sentence that it stood in.
std::vector<Sentence> sentencesOf(TokenSpan tokens);

// Turns "w = 3" and the like into filler where they repeat what the question gives.
// If one contradicts it, the result is the refusal.
std::optional<Verdict> settleConditions(std::span<Sentence> sentences, const Topic& topic);

}  // namespace lab

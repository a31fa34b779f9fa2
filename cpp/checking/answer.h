#pragma once

#include "checking/key.h"
#include "checking/lexicon.h"

namespace lab {

constexpr std::size_t kMaxAnswerLength = 500;  // characters

struct Question {
  std::variant<NumberKey, FormulaKey, OrderKey, ChoiceKey> key;
  std::optional<double> scale;  // the one that the question is about, which an answer may repeat: "at w = 3, …"
};

// Marks what a student typed. `names` holds the question's symbols and its own filler words.
Verdict check(std::string_view answer, const Question& question, const Lexicon& names);

}  // namespace lab

#pragma once

#include "checking/sentences.h"

namespace lab {

// What some words say about the value that they stand beside.
struct Wording {
  bool asked = false;    // they call it what the question does
  bool other = false;    // they call it something else
  bool denied = false;   // not, 아니다
  bool guessed = false;  // maybe
  // Why it cannot be taken as the answer: a word that is not understood, or that changes it.
  std::optional<Verdict> obstacle;
};

Wording wordingOf(TokenSpan words, const Topic& topic);

// Judges a sentence that holds no value. Prose is a remark, which changes nothing. But a few words that the checker
// knows, as in "100% (forest)" or "1.2, lower", still describe the answer and are held to the same rules as its label.
std::optional<Verdict> screenRemark(const Sentence& sentence, const Topic& topic);

}  // namespace lab

#pragma once

#include "checking/lexicon.h"

namespace lab {

// Splits folded text into tokens, which point into it. A name in `own` wins over a common word of the same length.
Tokens lex(std::string_view text, const Lexicon& own);

}  // namespace lab

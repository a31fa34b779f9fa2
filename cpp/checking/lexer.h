#pragma once

#include "checking/lexicon.h"

namespace lab {

struct Dialect {
  // Whether any word of one's own wins over a common one. Otherwise the longer does, and one's own on a tie.
  bool ownFirst = false;
  // Whether a comma in brackets parts two coordinates, and so marks no decimals.
  bool points = false;
};

// Splits folded text into tokens, which point into it.
Tokens lex(std::string_view text, const Lexicon& own, Dialect dialect = {});

// What an English word might be without its -s, -ed, -ing or -ly.
std::vector<std::string> englishStems(std::string_view word);

}  // namespace lab

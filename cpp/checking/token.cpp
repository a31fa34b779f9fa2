#include "checking/token.h"

#include <algorithm>

#include "checking/fold.h"
#include "checking/hangul.h"

namespace lab {

bool Token::isLetterLike() const {
  if (is(Kind::letter)) return true;
  if (!is(Kind::name) && !is(Kind::quantity)) return false;
  if (text.starts_with("μ_") || text.starts_with("σ_") || text.starts_with("ε_")) return true;
  return isLetter(text.front()) && (text.size() == 1 || text[1] == '_' || isDigit(text[1]));
}

bool Token::isHangul() const { return startsWithHangul(text); }

std::size_t neighbour(TokenSpan tokens, std::size_t position, int side) {
  do {
    position += side;
  } while (at(tokens, position).isPlain());
  return position;
}

std::size_t closerOf(TokenSpan tokens, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < tokens.size(); ++i) {
    depth += static_cast<int>(tokens[i].is(Kind::open)) - static_cast<int>(tokens[i].is(Kind::close));
    if (depth == 0) return i;
  }
  return tokens.size();
}

bool hasKind(TokenSpan tokens, Kind kind) { return std::ranges::contains(tokens, kind, &Token::kind); }
bool hasAny(TokenSpan tokens, bool (Token::*test)() const) { return std::ranges::any_of(tokens, test); }

}  // namespace lab

#include "checking/key.h"

namespace lab {

// An option is named by its number, its letter or its whole text. Prose is never searched for keywords.
Verdict mark(const Tokens& answer, const ChoiceKey& key) {
  std::optional<double> chosen;
  for (const Token& token : answer) {
    if (token.is(Kind::symbol) || token.is(Kind::ordinal) || token.isWhole()) {
      const double option = token.is(Kind::symbol) ? token.value : token.value - 1;
      if (chosen.value_or(option) != option) return refuse(Reason::twoAnswers);
      chosen = option;
    } else if (!token.within(Kind::open, Kind::link) && !token.is(Kind::stop) && !token.is(Kind::filler) &&
               !token.is(Kind::rankMark) && !token.is(Kind::also)) {
      return refuse(Reason::notAnOption);
    }
  }
  if (!chosen || *chosen < 0 || *chosen >= key.options) return refuse(Reason::notAnOption);
  Verdict verdict{.reason = *chosen == key.right ? Reason::right : Reason::slip, .index = static_cast<int>(*chosen)};
  verdict.reading.symbol(*chosen);
  return verdict;
}

}  // namespace lab

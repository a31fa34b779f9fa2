#include "checking/verdict.h"

#include <array>

#include "checking/functions.h"

namespace lab {

Verdict refuse(Reason reason, std::string_view quote) { return {.reason = reason, .quote = std::string(quote)}; }

Echo& Echo::text(std::string_view piece) {
  pattern += piece;
  return *this;
}

Echo& Echo::number(double value) {
  values.push_back(value);
  return text("#");
}

Echo& Echo::symbol(double index) {
  values.push_back(index);
  return text("$");
}

Echo& Echo::tokens(TokenSpan tokens) {
  // From Kind::plus to Kind::comma.
  static constexpr auto kSigns =
      std::to_array<std::string_view>({" + ", " − ", " × ", "/", "^", "^", "√", "", "frac", "%", "(", ")", ", "});
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    const Token& before = at(tokens, i - 1);
    const bool isValued = token.is(Kind::valued);
    if ((isValued && before.endsValue()) || (token.is(Kind::open) && before.is(Kind::valued))) text(" × ");
    if (token.is(Kind::number) || isValued) number(token.value);
    if (token.is(Kind::symbol)) symbol(token.value);
    if (token.is(Kind::minus) && (i == 0 || before.is(Kind::open) || before.isOperator())) {
      text("−");
    } else if (token.within(Kind::plus, Kind::comma)) {
      text(kSigns[static_cast<int>(token.kind) - static_cast<int>(Kind::plus)]);
    }
    if (token.is(Kind::function)) text(nameOf(functionOf(token))).text(at(tokens, i + 1).is(Kind::open) ? "" : " ");
    if (token.is(Kind::raise)) number(token.value);
  }
  return *this;
}

}  // namespace lab

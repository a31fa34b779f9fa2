#include "checking/wording.h"

#include <algorithm>

namespace lab {

Wording wordingOf(TokenSpan words, const Topic& topic) {
  Wording wording;
  bool setting = false;
  bool named = false;
  for (const Token& word : words) {
    if (word.is(Kind::quantity) && topic.asks(word)) {
      wording.asked = true;
      named |= word.text != "값" && !word.text.starts_with("value");
    } else if ((word.names(Quantity::scale) || word.names(Quantity::steps)) && !word.isLetterLike()) {
      setting = true;
    } else if (word.is(Kind::direction)) {
      if (!topic.asks(word) && !wording.obstacle)
        wording.obstacle = refuse(topic.hasDirection() ? Reason::otherDirection : Reason::unknownWord, word.text);
    } else if (word.within(Kind::quantity, Kind::other)) {
      wording.other |= word.is(Kind::name) || !topic.asks(word);
    } else if (word.within(Kind::sign, Kind::unknown) && !wording.obstacle) {
      wording.obstacle = refuse(Reason::unknownWord, word.text);
    }
    wording.denied |= word.is(Kind::denial);
    wording.guessed |= word.is(Kind::guess);
  }
  // "The cfg result" is the result, where "cfg" and "the cfg value" are not.
  wording.other |= setting && !named;
  return wording;
}

std::optional<Verdict> screenRemark(const Sentence& sentence, const Topic& topic) {
  const Tokens& tokens = sentence.tokens;
  if (sentence.alternative) return refuse(Reason::twoAnswers);
  const auto words = std::ranges::count_if(tokens, [](const Token& token) {
    return token.isWord() && !token.isLetterLike() && !token.is(Kind::ending) && !token.is(Kind::denial);
  });
  const bool denies = hasKind(tokens, Kind::denial);
  Wording wording = wordingOf(tokens, topic);
  const bool isProse = hasKind(tokens, Kind::unknown)
                           ? words > 1 || denies || sentence.reason
                           : std::ranges::count(tokens, Kind::topic, &Token::kind) > 1 && !wording.other;
  // A denial must have something to deny, other than the answer.
  const bool deniesOther =
      denies && words > 0 &&
      (wording.other || hasKind(tokens, Kind::topic) || (words > 1 && hasKind(tokens, Kind::sign)));
  for (const Token& token : tokens) {
    const bool stray = token.isLetterLike() && words == 0 && !hasKind(tokens, Kind::equals) && !topic.asks(token);
    if (token.is(Kind::refusal) || stray || (token.is(Kind::denial) && !isProse && !deniesOther))
      return refuse(Reason::unknownWord, token.text);
    if (token.is(Kind::direction) && topic.hasDirection() && !topic.asks(token) && !sentence.reason)
      return refuse(Reason::otherDirection, token.text);
  }
  if (isProse || denies || sentence.reason) return std::nullopt;
  if (wording.other) return refuse(Reason::otherQuantity);
  return std::move(wording.obstacle);
}

}  // namespace lab

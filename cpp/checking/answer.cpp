#include "checking/answer.h"

#include <algorithm>

#include "checking/fold.h"
#include "checking/numerals.h"
#include "checking/senses.h"

namespace lab {
namespace {

bool holdsLetter(std::string_view text, char32_t letter) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool alone = !isLetter(text[i - 1]) && (i + 1 == text.size() || !isLetter(text[i + 1]));
    if (alone && static_cast<char32_t>(text[i]) == letter) return true;
  }
  return false;
}

// Without a leading "(가)" or "b)", and without the asterisks of **bold**.
std::string_view withoutDressing(std::string_view text, bool lettersAreItems) {
  text = text.substr(0, text.find_last_not_of(" \n") + 1);
  if (text.size() > 4 && text.starts_with("**") && text.ends_with("**")) text = text.substr(2, text.size() - 4);
  std::string_view rest = text.substr(text.starts_with('(') ? 1 : 0);
  if (rest.empty()) return text;
  const char32_t marker = takeCharacter(rest);
  // A letter that comes once more is no item here.
  const bool isMarker = std::u32string_view(U"가나다라abcd").find(marker) != std::u32string_view::npos &&
                        (!lettersAreItems || marker > 'z' || holdsLetter(rest, marker));
  return isMarker && rest.size() > 1 && (rest.starts_with(')') || rest.starts_with(". ")) ? rest.substr(1) : text;
}

// "BCA" is three items, and in a formula "ax", being no word, is a product.
Tokens spellOut(const Tokens& tokens, const Topic& topic, bool knownWordsToo) {
  Tokens spelled;
  for (const Token& token : tokens) {
    Tokens letters;
    const bool splits = knownWordsToo ? token.isWord() : token.is(Kind::unknown);
    for (std::size_t i = 0; splits && isLetter(token.text.front()) && i < token.text.size(); ++i) {
      for (const Token& letter : topic.lex(token.text.substr(i, 1))) letters.push_back(letter);
    }
    if (letters.size() < 2 || !std::ranges::all_of(letters, &Token::isOperand)) letters = {token};
    letters.front().spaced = token.spaced;
    spelled.insert(spelled.end(), letters.begin(), letters.end());
  }
  return spelled;
}

// What leaves a number in doubt, wherever it stands.
std::optional<Verdict> firstDoubt(TokenSpan tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    const Token& before = at(tokens, i - 1);
    const Token& after = at(tokens, i + 1);
    if (token.is(Kind::badNumber)) return refuse(Reason::badNumber, token.text);
    if (token.is(Kind::ambiguousComma)) return refuse(Reason::ambiguousComma, token.text);
    if (token.is(Kind::only) && before.is(Kind::number)) return refuse(Reason::unknownWord, token.text);
    if (token.is(Kind::about) && before.isOperand() && !token.isHangul() && after.isMaths())
      return refuse(Reason::twoAnswers);
    if (token.is(Kind::plus) && before.isOperator() && !before.within(Kind::power, Kind::raise))
      return refuse(Reason::incomplete);
    const Token& earlier = at(tokens, i - 2);
    if (!token.is(Kind::minus) || earlier.isMaths() || earlier.isLetterLike()) continue;
    // --1.1, 음수 -1.1, 답 - 1.1
    const bool afterLabel =
        (before.isPlain() || before.is(Kind::quantity)) && !before.isLetterLike() && !earlier.isWord();
    if (before.is(Kind::minus) || (token.text == "-" && afterLabel && after.spaced && after.is(Kind::number)))
      return refuse(Reason::ambiguousDash);
  }
  return std::nullopt;
}

}  // namespace

Verdict check(std::string_view answer, const Key& key, const Topic& topic) {
  std::string_view unread = answer;
  for (std::size_t length = 0; !unread.empty(); ++length, takeCharacter(unread)) {
    if (length == kMaxAnswerLength) return refuse(Reason::tooLong);
  }
  const std::string folded = fold(answer);
  if (folded.find_first_not_of(" \n") == std::string::npos) return refuse(Reason::empty);
  const auto* order = std::get_if<OrderKey>(&key);
  const auto* choice = std::get_if<ChoiceKey>(&key);
  Tokens tokens = topic.lex(choice != nullptr ? folded : withoutDressing(folded, order != nullptr));
  const auto* formula = std::get_if<FormulaKey>(&key);
  if (order != nullptr || formula != nullptr) tokens = spellOut(tokens, topic, order != nullptr);
  tokens = readNumerals(tokens);
  settleSenses(tokens, topic);
  if (choice != nullptr) {
    for (Token& token : tokens) {
      // The letters of options, where they begin a word.
      if ((token.text == "나" || token.text == "라") &&
          (token.spaced || &token == tokens.data() || (&token - 1)->is(Kind::open)))
        token.kind = Kind::unknown;
    }
    return mark(sentencesOf(tokens), *choice, topic);
  }
  if (auto doubt = firstDoubt(tokens)) return std::move(*doubt);

  std::vector<Sentence> sentences = sentencesOf(tokens);
  auto contradiction = settleConditions(sentences, topic);
  if (contradiction && contradiction->reason == Reason::otherScale) return std::move(*contradiction);
  Verdict verdict = order != nullptr     ? mark(sentences, *order, topic)
                    : formula != nullptr ? mark(sentences, *formula, topic)
                                         : mark(sentences, *std::get_if<NumberKey>(&key), topic);
  // A wrong answer from the wrong numbers is wrong all the same.
  return contradiction && verdict.reason == Reason::right ? std::move(*contradiction) : verdict;
}

}  // namespace lab

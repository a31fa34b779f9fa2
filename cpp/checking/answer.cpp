#include "checking/answer.h"

#include <algorithm>

#include "checking/fold.h"
#include "checking/lexer.h"
#include "checking/numerals.h"

namespace lab {
namespace {

// Without a leading "(가)" or "b)", and without the asterisks of **bold**.
std::string_view withoutDressing(std::string_view text, bool lettersAreItems) {
  text = text.substr(0, text.find_last_not_of(" \n") + 1);
  if (text.size() > 4 && text.starts_with("**") && text.ends_with("**")) text = text.substr(2, text.size() - 4);
  std::string_view rest = text.substr(text.starts_with('(') ? 1 : 0);
  if (rest.empty()) return text;
  const char32_t marker = takeCharacter(rest);
  const bool isMarker =
      std::u32string_view(lettersAreItems ? U"가나다라" : U"가나다라abcd").find(marker) != std::u32string_view::npos;
  return isMarker && rest.size() > 1 && (rest.starts_with(')') || rest.starts_with(". ")) ? rest.substr(1) : text;
}

// "BCA" is three items.
Tokens spellOut(const Tokens& tokens, const Lexicon& names) {
  Tokens spelled;
  for (const Token& token : tokens) {
    Tokens letters;
    for (std::size_t i = 0; token.is(Kind::unknown) && i < token.text.size(); ++i) {
      letters.push_back(names.longest(token.text.substr(i, 1), 2));
    }
    if (letters.empty() || !std::ranges::all_of(letters, &Token::isOperand)) letters = {token};
    spelled.insert(spelled.end(), letters.begin(), letters.end());
  }
  return spelled;
}

// Turns "w = 3" and "20 steps" into filler where they only repeat the question. False if the scale is another.
bool dropConditions(Tokens& tokens, const Question& question) {
  const auto* number = std::get_if<NumberKey>(&question.key);
  const Quantity asked = number != nullptr ? number->quantity : Quantity::none;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& name = tokens[i];
    const bool scale = asked != Quantity::scale && (name.names(Quantity::scale) ||
                                                    (name.is(Kind::symbol) && (name.text == "s" || name.text == "w")));
    const bool steps =
        asked != Quantity::steps && tokens[i].is(Kind::number) && at(tokens, i + 1).names(Quantity::steps);
    const std::size_t value = steps ? i : i + (at(tokens, i + 1).isJoint() || at(tokens, i + 1).text == "of" ? 2 : 1);
    const std::size_t end = steps ? i + 2 : value + 1;
    if (!(scale || steps) || !at(tokens, value).is(Kind::number)) continue;
    const Token& after = at(tokens, end);
    const bool beginsAnswer = after.is(Kind::minus) && after.spaced && !at(tokens, end + 1).spaced;  // s=5 -1.1
    const bool goesOn = (after.within(Kind::plus, Kind::percent) && !beginsAnswer) || after.is(Kind::equals);
    const bool calculates = at(tokens, i - 1).isOperator() || goesOn;
    if (calculates || std::ranges::count_if(tokens, &Token::isOperand) < (name.is(Kind::symbol) ? 3 : 2)) continue;
    if (scale && !same(tokens[value].value, question.scale.value_or(tokens[value].value))) return false;
    for (; i < end; ++i) tokens[i].kind = Kind::filler;
    --i;
  }
  return true;
}

std::optional<Verdict> firstObstacle(const Tokens& tokens) {
  for (const Token& token : tokens) {
    if (token.is(Kind::hedge)) return refuse(Reason::twoAnswers);
    if (token.is(Kind::denial)) return refuse(Reason::unknownWord, token.text);
    if (token.is(Kind::badNumber)) return refuse(Reason::badNumber, token.text);
    if (token.is(Kind::ambiguousComma)) return refuse(Reason::ambiguousComma, token.text);
  }
  return std::nullopt;
}

}  // namespace

Verdict check(std::string_view answer, const Question& question, const Lexicon& names) {
  std::string_view unread = answer;
  for (std::size_t length = 0; !unread.empty(); ++length, takeCharacter(unread)) {
    if (length == kMaxAnswerLength) return refuse(Reason::tooLong);
  }
  const std::string folded = fold(answer);
  const auto* order = std::get_if<OrderKey>(&question.key);
  const auto* choice = std::get_if<ChoiceKey>(&question.key);
  Tokens tokens = readNumerals(lex(choice != nullptr ? folded : withoutDressing(folded, order != nullptr), names));
  if (folded.find_first_not_of(" \n") == std::string::npos) return refuse(Reason::empty);
  if (choice != nullptr) return mark(tokens, *choice);

  if (auto obstacle = firstObstacle(tokens)) return std::move(*obstacle);
  if (order != nullptr) tokens = spellOut(tokens, names);
  if (!dropConditions(tokens, question)) {
    Verdict verdict = refuse(Reason::otherScale);
    verdict.reading.number(question.scale.value_or(0));
    return verdict;
  }
  if (order != nullptr) return mark(tokens, *order);
  if (const auto* formula = std::get_if<FormulaKey>(&question.key)) return mark(std::move(tokens), *formula);
  return mark(std::move(tokens), *std::get_if<NumberKey>(&question.key));
}

}  // namespace lab

#include <algorithm>

#include "checking/fold.h"
#include "checking/key.h"
#include "checking/wording.h"

namespace lab {
namespace {

constexpr double kNone = -1;
constexpr double kSeveral = -2;

// The one option that begins with this number, as "1.4" and "3 calls" do.
double optionNumbered(double value, const ChoiceKey& key, bool exactly) {
  double found = kNone;
  for (std::size_t i = 0; i < key.numbers.size(); ++i) {
    if (!same(key.numbers[i].value, value) || (exactly && key.numbers[i].worded)) continue;
    found = found == kNone ? static_cast<double>(i) : kSeveral;
  }
  return found;
}

// The option that a token names by its position: 2, ②, b or 나.
double positionOf(TokenSpan tokens, std::size_t i) {
  const Token& token = tokens[i];
  std::string_view rest = token.text;
  const char32_t first = takeCharacter(rest);
  if (token.is(Kind::letter) && rest.empty() && first <= 'z') return first - 'a';
  const bool beginsWord = token.spaced || i == 0;
  const std::size_t letter = std::u32string_view(U"가나다라마바사아자").find(first);
  if (letter != std::u32string_view::npos && rest.empty() && beginsWord) return static_cast<double>(letter);
  return token.is(Kind::ordinal) || token.isWhole() ? token.value - 1 : kNone;
}

// An option's own words come before its id, which the lexicon sees to, and its id before its position.
double optionAt(TokenSpan tokens, std::size_t i, const ChoiceKey& key) {
  const Token& token = tokens[i];
  if (token.is(Kind::symbol) || token.is(Kind::name)) return token.value;
  const double position = positionOf(tokens, i);
  if (!token.is(Kind::number)) return position;
  const double value = at(tokens, i - 1).is(Kind::minus) && i == 1 ? -token.value : token.value;
  if (const double own = optionNumbered(value, key, true); own != kNone) return own;
  // "3" may be the third option, or short for "3 calls".
  const double shortened = optionNumbered(value, key, false);
  if (value < 0 || position >= key.options || position < 0) return shortened;
  return shortened == kNone || shortened == position ? position : kSeveral;
}

// The options that a sentence names, or nothing if it says anything else.
std::optional<std::vector<double>> optionsIn(TokenSpan tokens, const ChoiceKey& key) {
  std::vector<double> options;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    const Token& before = at(tokens, i - 1);
    // As in "the second one", and "remove the add-on first".
    if ((token.text == "one" && before.is(Kind::ordinal)) || (token.text == "first" && before.is(Kind::symbol)))
      continue;
    const double option = optionAt(tokens, i, key);
    // A dash may part an option's number from its words, but before an option in digits it is a sign.
    const Token& next = at(tokens, i + 1);
    const bool isDash =
        token.is(Kind::minus) &&
        (next.is(Kind::symbol) ? !isDigit(next.text.front()) || (i > 0 && next.spaced)
                               : i == 0 && next.is(Kind::number) && optionAt(tokens, 1, key) != positionOf(tokens, 1));
    // An id may be an everyday word, which is no choice in "keep the add-on".
    if (token.is(Kind::name) && before.text == "the" && i > 1 && !at(tokens, i - 2).isJoint()) return std::nullopt;
    if (option != kNone) {
      options.push_back(option);
    } else if (!token.isPlain() && !token.within(Kind::open, Kind::link) && !isDash && !token.names(Quantity::answer)) {
      return std::nullopt;
    }
  }
  return options;
}

// Whether prose only explains the choice: as a reason, in brackets, or as a sentence of its own after it.
bool isHarmless(const Sentence& sentence, bool afterChoice, const Topic& topic) {
  const Tokens& tokens = sentence.tokens;
  if (sentence.alternative || hasKind(tokens, Kind::symbol) || hasKind(tokens, Kind::refusal)) return false;
  // In "cfg 4 → 1" the arrow leads to another value, and not to an option.
  if (!afterChoice && tokens.back().is(Kind::number) && !hasKind(tokens, Kind::equals)) return false;
  // A condition before it, as in "if it is low", makes it half a choice.
  if (!afterChoice && hasKind(tokens, Kind::direction)) return false;
  const auto words = std::ranges::count_if(tokens, &Token::isWord) + (hasKind(tokens, Kind::link) ? 1 : 0);
  if (words == 0 && !hasKind(tokens, Kind::equals) && !hasKind(tokens, Kind::times)) return false;
  const bool isExplanation =
      afterChoice && words > 3 && !isDigit(tokens.front().text.front()) && !hasKind(tokens, Kind::ordinal);
  if (!sentence.isRemark() && !isExplanation) return false;
  return (words > 1 && !hasKind(tokens, Kind::denial)) || !screenRemark(sentence, topic);
}

// In "② it has to run both" and "c) …" a marker opens the answer, and what follows is a sentence of its own.
std::vector<Sentence> withMarkerApart(std::span<const Sentence> answer, const ChoiceKey& key) {
  std::vector<Sentence> sentences(answer.begin(), answer.end());
  if (sentences.empty() || optionsIn(sentences.front().tokens, key)) return sentences;
  Tokens& tokens = sentences.front().tokens;
  const bool isGlyph = tokens.front().is(Kind::ordinal) && !isLetter(tokens.front().text.front());
  // "2번 부른다" counts calls.
  const bool isNumbered = at(tokens, 1).text == ")" ||
                          (at(tokens, 1).text == "번" && sentences.front().reason && !at(tokens, 2).is(Kind::quantity));
  const std::size_t length = isNumbered ? 2 : 1;
  const Token& next = at(tokens, length);
  if (!(isGlyph || isNumbered) || positionOf(tokens, 0) == kNone || !next.spaced || next.is(Kind::denial))
    return sentences;
  const auto end = tokens.begin() + static_cast<std::ptrdiff_t>(length);
  Sentence marker{.tokens = {tokens.begin(), end}};
  tokens.erase(tokens.begin(), end);
  sentences.insert(sentences.begin(), std::move(marker));
  return sentences;
}

}  // namespace

Verdict pick(std::span<const int> symbols, const ChoiceKey& key) {
  Verdict verdict{.reason = symbols.front() == key.right ? Reason::right : Reason::slip, .index = symbols.front()};
  verdict.reading.symbol(symbols.front());
  return verdict;
}

// Prose is never searched for keywords, and may only be a remark beside the choice.
Verdict mark(std::span<const Sentence> answer, const ChoiceKey& key, const Topic& topic) {
  std::optional<double> chosen;
  for (const Sentence& sentence : withMarkerApart(answer, key)) {
    const Tokens& tokens = sentence.tokens;
    const auto options = optionsIn(tokens, key);
    if (!options) {
      if (!isHarmless(sentence, chosen.has_value(), topic)) return refuse(Reason::notAnOption);
      continue;
    }
    if (sentence.alternative && options->empty()) return refuse(Reason::twoAnswers);
    for (const double option : *options) {
      if (option == kSeveral || chosen.value_or(option) != option) return refuse(Reason::twoAnswers);
      chosen = option;
    }
  }
  if (!chosen || *chosen < 0 || *chosen >= key.options) return refuse(Reason::notAnOption);
  return pick(std::array{static_cast<int>(*chosen)}, key);
}

}  // namespace lab

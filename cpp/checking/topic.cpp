#include "checking/topic.h"

#include <algorithm>

#include "checking/expression.h"
#include "checking/fold.h"
#include "checking/functions.h"
#include "checking/hangul.h"

namespace lab {
namespace {

constexpr std::size_t kSyllable = 3;  // bytes

// The common word or letter that the whole of a name is, if any.
Token commonMeaning(const std::string& name) {
  const std::string folded = fold(name);
  const Tokens tokens = lab::lex(folded, {});
  return tokens.size() == 1 ? Token{.kind = tokens[0].kind, .value = tokens[0].value} : Token{};
}

}  // namespace

// Of two equal spellings the earlier counts, so what is most particular comes first.
Topic::Topic(const PartSpec& part, std::span<const std::string> parameters, std::span<const std::string> mentions,
             Evaluate evaluate)
    : part_(part), mentions_(mentions), evaluate_(std::move(evaluate)) {
  addSymbols();
  addAxis();
  for (const std::string& word : part.words) addOwnWord(word);
  addGivens(parameters);
  for (const std::string& word : part.others) lexicon_.add(word, Kind::other);

  // A direction is asked for only if every language has it, and so is no accident of wording.
  int votes = 0;
  for (const std::string& question : part.questions) votes += echo(question);
  if (direction_ == 0 && votes != 0 && std::abs(votes) == std::ssize(part.questions)) direction_ = votes > 0 ? 1 : -1;
}

void Topic::allowFunctions() {
  lexicon_.add(functionNames());
  if (lexicon_.longest("e").text.empty()) lexicon_.add("e^", Kind::function, static_cast<double>(Function::exp));
}

// A symbol's own words come before any name. Words that two symbols share name neither.
void Topic::addSymbols() {
  const auto& symbols = part_.symbols;
  const bool choice = part_.type == PartType::choice;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    for (const std::string& words : symbols[i].spellings) {
      const std::string spelling = spellingOf(words);
      const auto sharesIt = [&spelling](const SymbolSpec& symbol) {
        return std::ranges::any_of(symbol.spellings, [&](const auto& each) { return spellingOf(each) == spelling; });
      };
      const Kind kind = std::ranges::count_if(symbols, sharesIt) > 1 ? Kind::hedge : Kind::symbol;
      lexicon_.add(words, kind, static_cast<double>(i));
    }
  }
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    lexicon_.add(symbols[i].name, choice ? Kind::name : Kind::symbol, static_cast<double>(i));
    if (!choice) continue;
    for (const std::string& words : symbols[i].spellings) addLoosely(words, static_cast<double>(i));
  }
}

// An option may be typed without its "the", spaced in another way, or with another ending: 같다, 같습니다, 같아요.
void Topic::addLoosely(const std::string& option, double index) {
  const std::string spelling = spellingOf(option);
  std::string loose;
  for (std::string_view rest = spelling; !rest.empty();) {
    const std::string_view before = rest;
    if (!loose.empty() && startsWithHangul(rest)) loose += '_';
    takeCharacter(rest);
    loose += before.substr(0, before.size() - rest.size());
  }
  if (loose.starts_with("the_")) loose.erase(0, 4);
  lexicon_.add(loose, Kind::symbol, index);
  for (const std::string_view ending : {"_는_다", "_다"}) {
    if (loose.ends_with(ending) && loose.size() > ending.size() + kSyllable)
      lexicon_.addStem(std::string_view(loose).substr(0, loose.size() - ending.size()), Kind::symbol, index);
  }
}

void Topic::addAxis() {
  if (part_.axis == 0) return;
  for (const int axis : {1, 2}) {
    const std::string number(1, static_cast<char>('0' + axis));
    for (const std::string& name : {"x " + number, "x_{" + number + "}", std::string(axis == 1 ? "x" : "y")}) {
      lexicon_.add(name, axis == part_.axis ? Kind::quantity : Kind::other, static_cast<double>(Quantity::answer));
    }
  }
  for (const char* word : {"coordinate", "coord", "component", "좌표", "성분"}) lexicon_.add(word, Kind::topic);
  said_.push_back({.kind = Kind::ordinal, .value = static_cast<double>(part_.axis)});
  hasOwnLetter_ = true;
}

void Topic::addOwnWord(const std::string& word) {
  const Token meaning = commonMeaning(word);
  if (meaning.is(Kind::direction)) direction_ = static_cast<int>(meaning.value);
  hasOwnLetter_ |= meaning.is(Kind::letter);
  if (meaning.is(Kind::letter)) {
    lexicon_.add(word, Kind::quantity, static_cast<double>(Quantity::answer));
  } else {
    lexicon_.add(word, Kind::filler);
    addStems(fold(word), Kind::topic);
  }
}

void Topic::addGivens(std::span<const std::string> parameters) {
  for (const GivenSpec& given : part_.givens) {
    for (const std::string& name : given.spellings) lexicon_.add(name, Kind::name, static_cast<double>(givens_.size()));
    givens_.push_back({given.value});
  }
  if (!part_.scale.empty()) givens_.push_back({part_.scale, "", Quantity::scale});
  for (const std::string& name : parameters) {
    const std::string spelling = fold(name);
    if (lexicon_.longest(spelling).text == spelling) continue;
    if (const Token meaning = commonMeaning(name); meaning.is(Kind::quantity)) {
      givens_.push_back({name, spelling, static_cast<Quantity>(meaning.value)});
    } else {
      lexicon_.add(name, Kind::name, static_cast<double>(givens_.size()));
      givens_.push_back({name});
    }
  }
}

void Topic::addStems(std::string_view word, Kind kind) {
  for (const std::string& stem : englishStems(word)) lexicon_.add(stem, kind);
  if (startsWithHangul(word) && word.size() > kSyllable) lexicon_.addStem(word, kind);
}

// Lets an answer use the question's own words, and tells which direction they point in.
int Topic::echo(const std::string& question) {
  const std::string folded = fold(question);
  int direction = 0;
  if (part_.type == PartType::number && folded.starts_with('(') && folded.find(')') <= kSyllable + 1) {
    for (const char* mark : {"(a)", "(b)", "(c)", "(d)", "(가)", "(나)", "(다)", "(라)"})
      lexicon_.add(mark, Kind::filler);
  }
  for (const Token& token : lab::lex(folded, {})) {
    if (token.within(Kind::quantity, Kind::sign)) said_.push_back({.kind = token.kind, .value = token.value});
    if (token.is(Kind::direction)) direction += static_cast<int>(token.value);
    if (!token.is(Kind::unknown) || !(token.isHangul() || isLetter(token.text.front()))) continue;
    // With its particle, a name for something else would be a longer match than the name.
    if (token.isHangul() && lexicon_.longest(token.text).within(Kind::name, Kind::other)) continue;
    // A Korean word's stem may be longer than the shortest that the lexer found.
    const std::size_t shortest = token.isHangul() ? static_cast<std::size_t>(token.value) : token.text.size();
    for (std::size_t length = shortest; length <= token.text.size(); length += kSyllable) {
      lexicon_.add(token.text.substr(0, length), Kind::topic);
      addStems(token.text.substr(0, length), Kind::topic);
    }
  }
  return std::clamp(direction, -1, 1);
}

Tokens Topic::lex(std::string_view folded) const { return lab::lex(folded, lexicon_, {.points = part_.axis != 0}); }

std::optional<double> Topic::valueOf(const Token& name) const {
  if (!name.is(Kind::symbol) && !name.is(Kind::name) && !name.is(Kind::quantity)) return std::nullopt;
  const auto index = static_cast<std::size_t>(name.value);
  if (name.is(Kind::symbol)) {
    const std::string& value = part_.symbols[index].value;
    return value.empty() ? std::nullopt : std::optional(evaluate_(value));
  }
  if (name.is(Kind::name) && part_.type != PartType::choice) return evaluate_(givens_[index].value);
  if (!name.is(Kind::quantity)) return std::nullopt;
  auto given = std::ranges::find(givens_, name.text, &Given::spelling);
  if (given == givens_.end()) given = std::ranges::find(givens_, static_cast<Quantity>(index), &Given::quantity);
  return given == givens_.end() ? std::nullopt : std::optional(evaluate_(given->value));
}

bool Topic::asks(const Token& word) const {
  if (word.is(Kind::direction)) return word.value == direction_ || (part_.least && word.value < 0 && word.isHangul());
  if (word.names(Quantity::answer)) return true;
  if (word.is(Kind::quantity) && part_.quantity != Quantity::none) return word.names(part_.quantity);
  if (word.names(Quantity::scale) && valueOf(word)) return false;
  return std::ranges::any_of(said_,
                             [&word](const Token& said) { return said.is(word.kind) && said.value == word.value; });
}

bool Topic::asks(Quantity quantity) const {
  return asks(Token{.kind = Kind::quantity, .value = static_cast<double>(quantity), .text = "?"});
}

std::vector<double> Topic::givenValues() const {
  std::vector<double> values;
  values.reserve(givens_.size());
  for (const Given& given : givens_) values.push_back(evaluate_(given.value));
  return values;
}

bool Topic::gives(double value) const {
  return std::ranges::any_of(givenValues(), [value](double given) { return same(given, value); });
}

bool Topic::mentions(double value) const {
  const auto hasIt = [&](const std::string& mention) { return same(std::abs(evaluate_(mention)), std::abs(value)); };
  return gives(value) || std::ranges::any_of(mentions_, hasIt);
}

}  // namespace lab

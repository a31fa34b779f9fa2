#include "checking/senses.h"

#include <algorithm>

#include "checking/fold.h"
#include "checking/literal.h"

namespace lab {
namespace {

bool isSpelled(const Token& token) { return !token.text.empty() && (isLetter(token.text.front()) || token.isHangul()); }

bool canCalculate(const Token& token, const Topic& topic) {
  return token.isOperand() || token.isLetterLike() || (token.isWord() && topic.valueOf(token));
}

void settleArticle(Tokens& tokens, std::size_t i) {
  const Token& next = at(tokens, i + 1);
  const bool beforeWord = next.spaced && (next.isWord() || next.is(Kind::symbol)) && isLetter(next.text.front());
  if (beforeWord && !next.isLetterLike()) tokens[i].kind = Kind::filler;
}

void settleSign(Tokens& tokens, std::size_t i, const Topic& topic) {
  Token& token = tokens[i];
  const Token& next = at(tokens, i + 1);
  if (next.is(Kind::number) || (token.isHangul() && next.is(Kind::minus))) {
    token.kind = token.value < 0 ? Kind::minus : Kind::plus;
  } else if (!token.isHangul() && !at(tokens, i - 1).endsValue() && !at(tokens, i - 1).is(Kind::open)) {
    token.kind = topic.asks(token) ? Kind::topic : Kind::other;
  }
}

// Without a value on each side, "times" and "divided by" are prose.
void settleOperator(Tokens& tokens, std::size_t i, const Topic& topic) {
  std::size_t left = neighbour(tokens, i, -1);
  if (at(tokens, left).isWord() && at(tokens, left - 1).is(Kind::number)) --left;
  const Token& right = at(tokens, neighbour(tokens, i, 1));
  const bool hasLeft = at(tokens, left).endsValue() || canCalculate(at(tokens, left), topic);
  if (hasLeft && (right.isMaths() || canCalculate(right, topic))) return;
  Token& token = tokens[i];
  token.kind = token.is(Kind::times) && !token.isHangul() ? Kind::counter
               : token.text == "over"                     ? Kind::bound
                                                          : Kind::unknown;
}

// What a value is compared with does not say what the value is; but "more than 5" is no value.
void settleComparison(Tokens& tokens, std::size_t i) {
  const auto side = static_cast<int>(tokens[i].value);
  const Token& beside = at(tokens, i + side);
  const bool measures = tokens[i].text == "than" || tokens[i].text == "from" || tokens[i].text == "보다";
  if (measures && (beside.isMaths() || beside.is(Kind::counter) || beside.is(Kind::about)))
    tokens[i].kind = Kind::bound;
  for (std::size_t j = neighbour(tokens, i, side); at(tokens, j).within(Kind::name, Kind::other);) {
    tokens[j].kind = Kind::topic;
    j = neighbour(tokens, j, side);
  }
  // "Than the good model".
  const std::size_t word = neighbour(tokens, i, side);
  if (side > 0 && at(tokens, word).is(Kind::unknown) && at(tokens, word + 1).is(Kind::topic))
    tokens[word].kind = Kind::topic;
}

// In a remark on an answer in digits, the "two" of "it is applied two ways" counts things and is no value.
bool countsThings(TokenSpan tokens, std::size_t i) {
  const auto isDigits = [](const Token& token) { return token.is(Kind::number) && !isSpelled(token); };
  if (!isSpelled(tokens[i]) || tokens[i].fraction || tokens[i].value > 3 || std::ranges::none_of(tokens, isDigits))
    return false;
  for (const int side : {-1, 1}) {
    for (std::size_t j = i; !at(tokens, j).isEdge() && !at(tokens, j).is(side < 0 ? Kind::open : Kind::close);
         j += side) {
      if (isDigits(tokens[j]) || tokens[j].text == "배" || tokens[j].text == "times") return false;
    }
  }
  const Token& before = at(tokens, i - 1);
  const Token& after = at(tokens, i + 1);
  const auto calculates = [](const Token& token) {
    return token.isOperand() || token.isOperator() || token.within(Kind::equals, Kind::roughly);
  };
  if (calculates(before) || calculates(after) || before.within(Kind::link, Kind::less) || before.is(Kind::hedge))
    return false;
  if (before.within(Kind::about, Kind::guess) || at(tokens, neighbour(tokens, i, 1)).isOperator()) return false;
  return before.isWord() || (after.isWord() && at(tokens, i + 2).isWord()) || after.within(Kind::topic, Kind::unknown);
}

// 0.666... goes on for ever.
void settleRecurring(Tokens& tokens, std::size_t i) {
  Token& number = tokens[i];
  const char digit = number.text.back();
  if (number.decimals < 3 || !number.text.ends_with(std::string(3, digit)) || at(tokens, i + 2).text != ".") return;
  number.value += (digit - '0') / 9.0 * powerOfTen(-number.decimals);
}

// "Before" and "after" place one thing against another, and otherwise only tell the time.
void settleSequence(Tokens& tokens, std::size_t i) {
  const bool hasObject = at(tokens, neighbour(tokens, i, 1)).isOperand();
  if (tokens[i].text == "before" && !hasObject) tokens[i].kind = Kind::filler;
  if (tokens[i].text == "after" && at(tokens, i + 1).is(Kind::symbol)) tokens[i].kind = Kind::bound;
}

void settleAnyway(Tokens& tokens, std::size_t i) {
  for (const int side : {-1, 1}) {
    std::size_t j = neighbour(tokens, i, side);
    if (at(tokens, j).is(Kind::link)) j += side;
    if (at(tokens, j).names(Quantity::scale)) tokens[j].kind = Kind::filler;
  }
}

// In "shrinks to 0.6" and "0.5에 머문다", the verb can be any.
void settleToward(Tokens& tokens, std::size_t i, const Topic& topic) {
  for (const int side : {-1, 1}) {
    if (side == 1 && !tokens[i].isHangul()) continue;
    std::size_t j = neighbour(tokens, i, side);
    for (; at(tokens, j).is(Kind::direction) && !topic.hasDirection(); j = neighbour(tokens, j, side)) {
      tokens[j].kind = Kind::topic;
    }
    const Token& word = at(tokens, j);
    if (word.is(Kind::unknown) && isSpelled(word) && !at(tokens, j - 1).endsValue()) tokens[j].kind = Kind::topic;
  }
}

// So can the one in "the mean reaches 0.7".
bool isVerb(TokenSpan tokens, std::size_t i, const Topic& topic) {
  const Token& subject = at(tokens, neighbour(tokens, i, -1));
  const bool hasSubject = (subject.is(Kind::quantity) && topic.asks(subject)) || at(tokens, i - 1).text == "it";
  const std::string_view word = tokens[i].text;
  return hasSubject && (word.ends_with('s') || word.ends_with("ed")) && at(tokens, neighbour(tokens, i, 1)).isMaths();
}

// The one comma directly inside a bracket, between two values, or the end.
std::size_t commaOf(TokenSpan tokens, std::size_t open, std::size_t close) {
  std::size_t comma = tokens.size();
  for (std::size_t i = open + 1; i < close; i = 1 + (tokens[i].is(Kind::open) ? closerOf(tokens, i) : i)) {
    if (tokens[i].text == "," && comma == tokens.size() && i > open + 1) {
      comma = i;
    } else if (!tokens[i].isMaths()) {
      return tokens.size();
    }
  }
  return comma;
}

// N(2.5, 0.3²) says "mean 2.5, std 0.3", and N(2.5, 0.09) "mean 2.5, variance 0.09".
void settleBell(Tokens& tokens, std::size_t open, std::size_t comma, std::size_t close, const Topic& topic) {
  std::size_t power = close - 1;
  while (power > comma && !tokens[power].is(Kind::power)) --power;
  const bool squared = power > comma && !topic.asks(Quantity::variance) && close - power <= 4 &&
                       at(tokens, power + (close - power == 2 ? 1 : 2)).value == 2;
  const auto name = [](Token& token, Quantity quantity) {
    token = {.kind = Kind::quantity, .value = static_cast<double>(quantity), .text = "N("};
  };
  name(tokens[open], Quantity::mean);
  if (at(tokens, open - 2).is(Kind::equals) && at(tokens, open - 3).isWord()) tokens[open - 2].kind = Kind::filler;
  tokens[open - 1].kind = tokens[close].kind = Kind::stop;
  for (std::size_t i = squared ? power : close; i < close; ++i) tokens[i].kind = Kind::filler;
  name(*tokens.insert(tokens.begin() + static_cast<std::ptrdiff_t>(comma) + 1, Token{}),
       squared ? Quantity::std : Quantity::variance);
}

void settleBracket(Tokens& tokens, std::size_t open, const Topic& topic) {
  const std::size_t close = closerOf(tokens, open);
  const std::size_t comma = close < tokens.size() ? commaOf(tokens, open, close) : tokens.size();
  if (comma == tokens.size()) return;
  if (at(tokens, open - 1).namesBell()) {
    settleBell(tokens, open, comma, close, topic);
  } else if (topic.axis() != 0) {
    tokens[comma].kind = Kind::comma;
    tokens[comma].value = topic.axis() - 1;
  }
}

// In "2.7 - any higher and it burns" the dash is a pause.
bool isPause(TokenSpan tokens, std::size_t i, const Topic& topic) {
  const Token& next = at(tokens, i + 1);
  if (i == 0 || !tokens[i].spaced || !next.spaced || !next.isWord() || canCalculate(next, topic)) return false;
  std::size_t end = i + 1;
  while (end < tokens.size() && !tokens[end].isEdge()) ++end;
  const TokenSpan rest = tokens.subspan(i + 1, end - i - 1);
  return !hasKind(rest, Kind::equals) && rest.size() > 1 &&
         (hasKind(rest, Kind::unknown) || hasKind(rest, Kind::rate) || rest.front().is(Kind::filler));
}

// In "only heaviness counts: …" the words before the colon are a reason, and no label.
bool endsReason(TokenSpan tokens, std::size_t colon) {
  std::size_t start = colon;
  while (at(tokens, start - 1).isPlain() || at(tokens, start - 1).is(Kind::unknown)) --start;
  const TokenSpan words = tokens.subspan(start, colon - start);
  const auto spaces = std::ranges::count_if(words, &Token::spaced);
  return at(tokens, start - 1).isEdge() && spaces >= 2 && hasKind(words, Kind::unknown);
}

}  // namespace

void settleSenses(Tokens& tokens, const Topic& topic) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if ((token.text == "a" || token.text == "i") && token.isLetterLike()) settleArticle(tokens, i);
    if (token.is(Kind::sign)) settleSign(tokens, i, topic);
    if (token.is(Kind::open)) settleBracket(tokens, i, topic);
  }
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    Token& token = tokens[i];
    const Token& next = at(tokens, i + 1);
    if (token.is(Kind::compare)) settleComparison(tokens, i);
    if (token.is(Kind::anyway)) settleAnyway(tokens, i);
    if (token.is(Kind::toward)) settleToward(tokens, i, topic);
    if (token.within(Kind::times, Kind::divide) && isSpelled(token) && token.text != "x")
      settleOperator(tokens, i, topic);
    if (token.is(Kind::unknown) && isVerb(tokens, i, topic)) token.kind = Kind::topic;
    if (token.is(Kind::number) && countsThings(tokens, i)) token.kind = Kind::topic;
    if (token.is(Kind::number) && next.text == ".") settleRecurring(tokens, i);
    // "1.9 no −1.1" takes one of the two back, and does not say which.
    if ((token.text == "no" || token.text == "아니") && (next.is(Kind::number) || next.is(Kind::minus)))
      token.kind = Kind::refusal;
    if (token.text == "before" || token.text == "after") settleSequence(tokens, i);
    if (token.text == "so" && next.is(Kind::direction)) token.kind = Kind::filler;
    if (token.text == "up to" && at(tokens, i - 1).is(Kind::filler) && at(tokens, i - 1).text.ends_with('s'))
      token.kind = Kind::toward;
    if ((token.text == "배" || token.text == "times") &&
        (next.text == "as" || at(tokens, neighbour(tokens, i, 1)).is(Kind::direction)))
      token.kind = Kind::bound;  // "twice as high" is not "higher by 2"
    if (token.text == "/" && next.names(Quantity::steps) && !next.text.ends_with('s')) token.kind = Kind::rate;
    if (token.text == "-" && isPause(tokens, i, topic)) token.kind = Kind::stop;
    if (token.text == ":" && endsReason(tokens, i)) token.kind = Kind::therefore;
    if (token.text == "\n" && next.isJoint()) token.kind = Kind::filler;  // the chain goes on
  }
}

}  // namespace lab

#include "checking/numerals.h"

#include "checking/literal.h"

namespace lab {
namespace {

bool isSpoken(const Token& token) { return token.within(Kind::numeral, Kind::magnitude); }

// 이, 일 and 한 are 2, 1 and 1, and also grammar glued to a word: 평균이, 3일, 필요한.
bool isParticle(TokenSpan tokens, std::size_t i) {
  const Token& before = at(tokens, i - 1);
  const bool gluedToWord = i > 0 && !tokens[i].spaced && !before.within(Kind::numeral, Kind::frac) &&
                           !before.is(Kind::open) && !before.within(Kind::equals, Kind::hedge);
  const std::string_view text = tokens[i].text;
  return (text == "이" || text == "일" || text == "한") && gluedToWord &&
         !at(tokens, i + 1).within(Kind::magnitude, Kind::fractionOf);
}

class NumeralReader {
 public:
  explicit NumeralReader(TokenSpan tokens) : tokens_(tokens) { out_.reserve(tokens.size()); }

  Tokens run() {
    while (next_ < tokens_.size()) {
      Token token = peek();
      if (isParticle(tokens_, next_)) {
        token.kind = token.text == "이" ? Kind::link : Kind::ending;
      } else if (token.text == "한" && peek(1).is(Kind::number)) {  // 한 47% is "some 47%"
        token.kind = Kind::about;
      } else if (startsNumber()) {
        out_.push_back(numberOrWord());
        continue;
      } else if (token.is(Kind::point)) {  // 17점 is a score
        token.kind = Kind::counter;
      } else if (token.within(Kind::fractionOf, Kind::rankMark)) {
        token.kind = token.text == "순위" ? Kind::filler : Kind::unknown;
      }
      out_.push_back(token);
      ++next_;
    }
    return std::move(out_);
  }

 private:
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const { return at(tokens_, next_ + ahead); }

  [[nodiscard]] bool pointFollows() const {
    const bool digitFollows = peek(1).isWhole() || (peek(1).is(Kind::numeral) && peek(1).value < 10);
    // In "17점 2위" the 2 is a rank.
    return peek().is(Kind::point) && digitFollows && !peek(2).is(Kind::rankMark);
  }

  [[nodiscard]] bool startsNumber() const {
    return peek().is(Kind::number) || isSpoken(peek()) || peek().is(Kind::denominator) || pointFollows();
  }

  // Each word must be of a smaller place than the one before: "forty seven", but not "seven forty".
  double spokenWhole() {
    double total = 0;
    for (double place = 1e9; isSpoken(peek());) {
      const bool scaled = peek().is(Kind::numeral) && peek(1).is(Kind::magnitude);
      const double value = scaled ? peek().value * peek(1).value : peek().value;
      if (value >= place) break;
      total += value;
      next_ += scaled ? 2 : 1;
      place = value >= 100 ? 100 : static_cast<int>(value) % 10 == 0 && value > 0 ? 10 : 0;
      if (place > 0 && peek().is(Kind::minus) && !peek().spaced && peek(1).is(Kind::numeral)) ++next_;
    }
    return total;
  }

  Token decimal() {
    Token number = peek();
    if (number.is(Kind::number)) {
      ++next_;
    } else {
      number.value = number.is(Kind::denominator) ? 1 : spokenWhole();
      number.kind = Kind::number;
      number.digits = number.value >= 100 ? 3 : number.value >= 10 ? 2 : static_cast<int>(number.value >= 1);
    }
    if (!number.isWhole() || !pointFollows()) return number;
    ++next_;
    for (bool first = true; (first && peek().isWhole()) || (peek().is(Kind::numeral) && peek().value < 10);
         first = false) {
      const int places = peek().isWhole() ? static_cast<int>(peek().text.size()) : 1;
      number.decimals += places;
      number.value += peek().value / powerOfTen(number.decimals);
      if (number.value > 0) number.digits += places;
      ++next_;
    }
    return number;
  }

  Token fraction() {
    Token number = decimal();
    const bool negative = peek(1).is(Kind::minus);
    const Token& numerator = peek(negative ? 2 : 1);
    if (peek().is(Kind::denominator) && number.isWhole()) {
      number.value /= peek().value;
      ++next_;
    } else if (peek().is(Kind::fractionOf) && (numerator.is(Kind::number) || isSpoken(numerator))) {
      next_ += negative ? 2 : 1;
      number.value = (negative ? -1 : 1) * decimal().value / number.value;
    } else {
      return number;
    }
    number.fraction = true;
    return number;
  }

  // The value of the fraction that starts here, however it is written, or 0.
  double anyFraction() {
    if (peek().isWhole() && peek(1).is(Kind::divide) && peek(2).isWhole()) {
      next_ += 3;
      return tokens_[next_ - 3].value / tokens_[next_ - 1].value;
    }
    if (peek().is(Kind::frac)) {
      const std::size_t width = peek(1).is(Kind::open) ? 3 : 1;
      const Token& top = peek(1 + width / 2);
      const Token& bottom = peek(1 + width + width / 2);
      if (!top.isWhole() || !bottom.isWhole() || (width == 3 && !peek(6).is(Kind::close))) return 0;
      next_ += 1 + 2 * width;
      return top.value / bottom.value;
    }
    if (!startsNumber()) return 0;
    const Token number = fraction();
    return number.fraction ? number.value : 0;
  }

  Token mixedNumber() {
    Token number = fraction();
    if (!number.isWhole()) return number;
    const std::size_t end = next_;
    if (peek().is(Kind::also)) next_ += peek(1).text == "a" ? 2 : 1;
    if (const double part = anyFraction(); part > 0 && part < 1) {
      number.value += part;
      number.fraction = true;
    } else {
      next_ = end;
    }
    return number;
  }

  Token numberOrWord() {
    const std::size_t start = next_;
    Token number = mixedNumber();
    if (number.isWhole() && peek().is(Kind::rankMark)) {
      ++next_;
      number.kind = Kind::ordinal;
    }
    // Among digits, a lone small numeral that counts nothing is a mere word: the clear one, 이 값, 두 평균.
    const bool lone = next_ == start + 1 && !tokens_[start].is(Kind::number) && number.value < 10;
    const Token& before = at(tokens_, start - 1);
    const bool counts = peek().within(Kind::plus, Kind::percent) || peek().is(Kind::counter) || peek().is(Kind::rate) ||
                        peek().names(Quantity::calls) || peek().names(Quantity::steps) || before.isOperator() ||
                        before.is(Kind::sign) || before.isJoint();
    if (lone && !counts && (hasKind(tokens_, Kind::number) || hasKind(tokens_, Kind::symbol))) {
      const bool pointsAt = number.text == "이" || (number.text == "one" && before.isWord());
      number.kind = pointsAt ? Kind::filler : Kind::unknown;
    }
    return number;
  }

  TokenSpan tokens_;
  std::size_t next_ = 0;
  Tokens out_;
};

}  // namespace

Tokens readNumerals(TokenSpan tokens) { return NumeralReader(tokens).run(); }

}  // namespace lab

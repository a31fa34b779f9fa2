#include "checking/lexer.h"

#include <algorithm>
#include <utility>

#include "checking/fold.h"
#include "checking/literal.h"
#include "checking/words.h"

namespace lab {
namespace {

constexpr std::size_t kAnyLength = std::string_view::npos;

bool startsWithHangul(std::string_view text) {
  if (text.empty()) return false;
  const char32_t c = takeCharacter(text);
  return (c >= U'가' && c <= U'힣') || (c >= U'ㄱ' && c <= U'ㅣ');
}

// The length of a subscript such as "_2", "_{new}" or "_".
std::size_t subscriptLength(std::string_view text) {
  if (!text.starts_with('_')) return 0;
  if (text.starts_with("_{")) return std::min(text.find('}'), text.size() - 1) + 1;
  std::size_t length = 1;
  while (length < text.size() && (isDigit(text[length]) || isLetter(text[length]))) ++length;
  return length;
}

class Lexer {
 public:
  Lexer(std::string_view text, const Lexicon& own) : rest_(text), own_(own) { tokens_.reserve(16); }

  Tokens run() {
    while (!rest_.empty()) {
      if (rest_.front() == ' ' || rest_.starts_with("\\ ")) {
        spaced_ = true;
        rest_.remove_prefix(1);
      } else if (startsWithHangul(rest_)) {
        readHangul();
      } else {
        readOther();
      }
    }
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] Token known(std::string_view text, std::size_t limit = kAnyLength) const {
    const Token own = own_.longest(text, limit);
    const Token common = Lexicon::common().longest(text, limit);
    return own.text.size() >= common.text.size() ? own : common;
  }

  [[nodiscard]] const Token& previous(std::size_t back = 1) const { return at(tokens_, tokens_.size() - back); }

  [[nodiscard]] bool followsValue() const {
    return previous().isOperand() || previous().is(Kind::close) || previous().is(Kind::percent);
  }

  void take(Token token) {
    rest_.remove_prefix(token.text.size());
    if (token.is(Kind::ignored)) return;
    token.spaced = std::exchange(spaced_, false);
    tokens_.push_back(token);
  }

  void take(Kind kind, std::size_t length) { take({.kind = kind, .text = rest_.substr(0, length)}); }

  // Splits a Korean word wholly into known pieces, longest first, and pushes them last to first.
  bool segment(std::string_view text, Tokens& pieces, std::vector<char>& failed) const {
    if (!startsWithHangul(text)) return true;
    if (failed[text.size()] != 0) return false;
    for (Token piece = known(text); !piece.text.empty(); piece = known(text, piece.text.size())) {
      if (segment(text.substr(piece.text.size()), pieces, failed)) {
        pieces.push_back(piece);
        return true;
      }
    }
    failed[text.size()] = 1;
    return false;
  }

  void readHangul() {
    Tokens pieces;
    std::vector<char> failed(rest_.size() + 1);
    if (segment(rest_, pieces, failed)) {
      for (; !pieces.empty(); pieces.pop_back()) take(pieces.back());
      return;
    }
    std::string_view after = rest_;
    while (startsWithHangul(after)) takeCharacter(after);
    const std::string_view word = rest_.substr(0, rest_.size() - after.size());
    const auto holds = [word](std::string_view part) { return word.find(part) != std::string_view::npos; };
    if (std::ranges::any_of(koreanDenials(), holds)) {
      take(Kind::denial, word.size());
      return;
    }
    for (const std::string_view mark : koreanTopicMarks()) {
      if (!word.ends_with(mark)) continue;
      take(Kind::unknown, word.size() - mark.size());
      take(Kind::link, mark.size());
      return;
    }
    take(Kind::unknown, word.size());
  }

  void readOther() {
    // After a value or a word, a dot ends a sentence.
    const bool leadingPoint = rest_.size() > 1 && rest_[0] == '.' && isDigit(rest_[1]) &&
                              (spaced_ || !(followsValue() || previous().text.ends_with('.')));
    if (isDigit(rest_.front()) || leadingPoint) {
      // \frac52 takes one digit at a time.
      const bool bare = previous().is(Kind::frac) || (previous(2).is(Kind::frac) && previous().is(Kind::number));
      take(readLiteral(bare ? rest_.substr(0, leadingPoint ? 2 : 1) : rest_));
      return;
    }
    Token token = known(rest_);
    if (token.text.empty()) token = unknownWord();
    if (token.is(Kind::letter) || token.is(Kind::quantity) || token.is(Kind::unknown)) {
      token.text = rest_.substr(0, token.text.size() + subscriptLength(rest_.substr(token.text.size())));
    }
    token.fraction = token.is(Kind::number);
    if (token.is(Kind::wrapper)) unwrapNext_ = true;
    if (token.text == "{") braces_ += std::exchange(unwrapNext_, false) ? 'w' : 'b';
    const bool unwrapped = (token.text == "{" || token.text == "}") && braces_.ends_with('w');
    if (token.text == "}" && !braces_.empty()) braces_.pop_back();
    if (unwrapped || token.is(Kind::wrapper)) token.kind = Kind::ignored;
    take(token);
  }

  [[nodiscard]] Token unknownWord() const {
    std::string_view after = rest_;
    const char32_t first = takeCharacter(after);
    if (first > 'z' || (!isLetter(static_cast<char>(first)) && first != '\\')) {
      return {.kind = Kind::unknown, .text = rest_.substr(0, rest_.size() - after.size())};
    }
    std::size_t length = 1;
    while (length < rest_.size() && isLetter(rest_[length])) ++length;
    if (length > 1) return {.kind = Kind::unknown, .text = rest_.substr(0, length)};
    // An x between two values multiplies; elsewhere it is a name, as in "x2 = 6.7".
    const bool followsUnit = previous().within(Kind::filler, Kind::quantity) && previous(2).is(Kind::number) &&
                             !previous().names(Quantity::mean) && after.starts_with(' ');
    if (first == 'x' && (followsValue() || followsUnit) && subscriptLength(after) == 0) {
      return {.kind = Kind::times, .text = rest_.substr(0, 1)};
    }
    const bool numbered = !after.empty() && isDigit(after.front()) && readLiteral(after).text.size() == 1;
    return {.kind = Kind::letter, .text = rest_.substr(0, numbered ? 2 : 1)};
  }

  std::string_view rest_;
  const Lexicon& own_;
  Tokens tokens_;
  bool spaced_ = false;
  bool unwrapNext_ = false;
  std::string braces_;  // for each open brace, 'w' if it belongs to a wrapper
};

}  // namespace

Tokens lex(std::string_view text, const Lexicon& own) { return Lexer(text, own).run(); }

}  // namespace lab

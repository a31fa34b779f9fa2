#include "checking/lexer.h"

#include <algorithm>
#include <utility>

#include "checking/fold.h"
#include "checking/functions.h"
#include "checking/hangul.h"
#include "checking/literal.h"

namespace lab {
namespace {

// The length of a subscript such as "_2", "_{new}", "_+" or "_".
std::size_t subscriptLength(std::string_view text) {
  if (!text.starts_with('_')) return 0;
  if (text.starts_with("_{")) return std::min(text.find('}'), text.size() - 1) + 1;
  if (text.starts_with("_+") || text.starts_with("_-")) return 2;
  std::size_t length = 1;
  while (length < text.size() && (isDigit(text[length]) || isLetter(text[length]))) ++length;
  return length;
}

bool opensBracket(std::string_view text) {
  if (text.starts_with(' ')) text.remove_prefix(1);
  return text.starts_with('(') || text.starts_with('{') || text.starts_with(R"(\left)");
}

// Korean words are cut into pieces, and this keeps 구해 from being nine and a verb, or 안개 a denial and a counter.
bool mayFollow(const Token& before, const Token& piece) {
  if (piece.is(Kind::counter)) return before.within(Kind::number, Kind::magnitude) || before.text.empty();
  if (piece.is(Kind::numeral) && before.is(Kind::ending) && piece.text != "이" && piece.text != "일") return false;
  if (piece.text == "이" && before.text == "들") return false;
  return !(piece.is(Kind::verb) && before.is(Kind::numeral));
}

// What can be glued to the stem of a word that no table knows.
bool isGrammar(const Token& piece) {
  return piece.within(Kind::link, Kind::therefore) || piece.within(Kind::ending, Kind::verb) ||
         piece.is(Kind::toward) || piece.within(Kind::only, Kind::compare) || piece.is(Kind::rate) ||
         piece.is(Kind::denial) || piece.text == "이" || piece.text == "한";
}

class Lexer {
 public:
  Lexer(std::string_view text, const Lexicon& own, Dialect dialect) : rest_(text), own_(own), dialect_(dialect) {
    tokens_.reserve(16);
  }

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
  [[nodiscard]] Token known(std::string_view text, std::size_t limit = std::string_view::npos) const {
    Token own = own_.longest(text, limit);
    if (isPiecewise(own) && !opensBracket(text.substr(own.text.size()))) own = {};
    if (dialect_.ownFirst && !own.text.empty()) return own;
    const Token common = Lexicon::common().longest(text, limit);
    // A word of the question only fills a gap in the common ones.
    return own.text.size() + (own.is(Kind::topic) ? 0 : 1) > common.text.size() ? own : common;
  }

  [[nodiscard]] const Token& previous(std::size_t back = 1) const { return at(tokens_, tokens_.size() - back); }

  void take(Token token) {
    rest_.remove_prefix(token.text.size());
    if (token.is(Kind::ignored)) return;
    token.spaced = std::exchange(spaced_, false);
    tokens_.push_back(token);
  }

  // Splits a Korean word wholly into known pieces, longest first, and pushes them last to first.
  bool segment(std::string_view text, const Token& before, bool grammarOnly, Tokens& pieces) {
    if (!startsWithHangul(text)) return true;
    char& failed = failed_[text.size()];
    if (failed != 0) return false;
    for (Token piece = known(text); !piece.text.empty(); piece = known(text, piece.text.size())) {
      if (!mayFollow(before, piece) || (grammarOnly && !isGrammar(piece))) continue;
      if (segment(text.substr(piece.text.size()), piece, grammarOnly, pieces)) {
        pieces.push_back(piece);
        return true;
      }
    }
    failed = 1;
    return false;
  }

  void readHangul() {
    Tokens pieces;
    failed_.assign(rest_.size() + 1, 0);
    if (!segment(rest_, {}, false, pieces)) {
      failed_.assign(rest_.size() + 1, 0);
      std::string_view after = rest_;
      do {
        takeCharacter(after);
      } while (!segment(after, {}, true, pieces));
      const std::string_view stem = rest_.substr(0, rest_.size() - after.size());
      const auto holds = [stem](std::string_view part) { return stem.contains(part); };
      while (startsWithHangul(after)) takeCharacter(after);
      const std::string_view word = rest_.substr(0, rest_.size() - after.size());
      take({.kind = std::ranges::any_of(koreanDenials(), holds) ? Kind::denial : Kind::unknown,
            .value = static_cast<double>(stem.size()),
            .text = stem});
      tokens_.back().text = word;  // for quoting
    }
    for (; !pieces.empty(); pieces.pop_back()) take(pieces.back());
  }

  void readOther() {
    Token token = known(rest_);
    // After a value or a word, a dot ends a sentence.
    const bool leadingPoint = rest_.size() > 1 && rest_[0] == '.' && isDigit(rest_[1]) &&
                              (spaced_ || !(previous().endsValue() || previous().text.ends_with('.')));
    if (isDigit(rest_.front()) || leadingPoint) {
      const Token literal = readLiteral(literalText(leadingPoint), !followsName());
      // An item or an option may be a number itself.
      const bool named = token.is(Kind::symbol) || token.is(Kind::name) || token.is(Kind::hedge);
      take(named && (token.text.size() >= literal.text.size() || rest_[token.text.size()] == ',') ? token : literal);
      return;
    }
    if (isTimes(token)) token = {.kind = Kind::times, .text = rest_.substr(0, 1)};
    if (isInsideWord()) token = {.kind = Kind::ignored, .text = rest_.substr(0, rest_.front() == '-' ? 1 : 2)};
    if (token.text.empty()) token = unknownWord();
    if (token.text == "e" && rest_.starts_with("e[")) {  // the expected value of what the brackets name
      token = {.kind = Kind::quantity, .value = static_cast<double>(Quantity::mean), .text = rest_.substr(0, 2)};
      brackets_ += 'w';
    }
    if (token.within(Kind::quantity, Kind::other) || token.within(Kind::letter, Kind::unknown)) addSubscript(token);
    token.fraction = token.is(Kind::number);
    trackBrackets(token);
    take(token);
  }

  // As much of the text as one number may take.
  [[nodiscard]] std::string_view literalText(bool leadingPoint) const {
    // \frac52 takes one digit at a time.
    const bool bare = previous().is(Kind::frac) || (previous(2).is(Kind::frac) && previous().is(Kind::number));
    if (bare) return rest_.substr(0, leadingPoint ? 2 : 1);
    return brackets_.ends_with('p') || brackets_.ends_with('f') ? rest_.substr(0, rest_.find(',')) : rest_;
  }

  // In "w=8 100%" the space groups no digits.
  [[nodiscard]] bool followsName() const {
    const Token& name = previous(previous().isJoint() ? 2 : 1);
    return name.names(Quantity::scale) || name.is(Kind::name) || name.is(Kind::symbol);
  }

  // An x after a value multiplies. Elsewhere it is a name, as in "w=8 x2=6.7".
  [[nodiscard]] bool isTimes(const Token& token) const {
    if (rest_.starts_with("x ") && spaced_ && previous().is(Kind::number) && rest_.size() > 2 && isDigit(rest_[2]))
      return true;
    if (!rest_.starts_with('x') || token.is(Kind::symbol) || token.is(Kind::name)) return false;
    const std::string_view after = rest_.substr(1);
    if (after.empty() || isLetter(after.front()) || after.front() == '_' || startsWithHangul(after)) return false;
    const bool alone = after.starts_with(' ') && !after.starts_with(" =");
    if (spaced_ && !alone)
      return previous().endsValue() && token.text.empty() && !after.starts_with(" =") && after[0] != '=';
    const bool afterTerm = previous().is(Kind::name) || previous().isLetterLike() ||
                           (previous().isWord() && previous(2).is(Kind::number)) || previous().names(Quantity::steps);
    return previous().endsValue() || (spaced_ && afterTerm);
  }

  // The "'s" of model's, and the hyphen of well-trained.
  [[nodiscard]] bool isInsideWord() const {
    if (spaced_ || previous().text.empty() || !isLetter(previous().text.back())) return false;
    if (rest_.starts_with("'s")) return rest_.size() == 2 || !isLetter(rest_[2]);
    const bool isWord = previous().isPlain() || previous().is(Kind::unknown) || previous().isLetterLike();
    if (!isWord || !rest_.starts_with('-') || rest_.size() < 3 || !isLetter(rest_[1]) || !isLetter(rest_[2]))
      return false;
    const Token next = known(rest_.substr(1));
    return !next.is(Kind::name) && !next.is(Kind::symbol) && !rest_.starts_with("-ish");
  }

  // ε_u and μ₊ are what their subscripts name.
  void addSubscript(Token& token) const {
    const std::string_view after = rest_.substr(token.text.size());
    // No operator stands before "=", a comma or a particle, so "μ+ = 0.5" lacks only its underscore.
    const std::string_view rest = after.substr(std::min<std::size_t>(1, after.size()));
    const bool bare =
        (token.isLetterLike() || token.text == "μ") && (after.starts_with('+') || after.starts_with('-')) &&
        (rest.starts_with(" =") || rest.starts_with('=') || rest.starts_with(',') || rest.starts_with("만"));
    const std::string_view subscript = after.substr(0, bare ? 1 : subscriptLength(after));
    if (subscript.empty()) return;
    const std::string_view text = rest_.substr(0, token.text.size() + subscript.size());
    std::string_view inside = subscript.substr(subscript.starts_with("_{") ? 2 : bare ? 0 : 1);
    if (inside.ends_with('}')) inside.remove_suffix(1);
    inside = inside == "+" ? "pos" : inside == "-" ? "neg" : inside;
    const Token named = own_.longest(inside);
    if (named.text == inside && (named.is(Kind::name) || named.is(Kind::symbol) || named.is(Kind::other)))
      token = named;
    token.text = text;
  }

  void trackBrackets(Token& token) {
    if (token.is(Kind::wrapper)) {
      unwrapNext_ = true;
      token.kind = Kind::ignored;
    } else if (token.is(Kind::open)) {
      const bool unwraps = token.text == "{" && std::exchange(unwrapNext_, false);
      const bool pairs = dialect_.points || previous().namesBell();
      brackets_ += unwraps ? 'w' : previous().is(Kind::function) ? 'f' : pairs ? 'p' : 'b';
      if (unwraps) token.kind = Kind::ignored;
    } else if (token.is(Kind::close) && !brackets_.empty()) {
      if (brackets_.back() == 'w') token.kind = Kind::ignored;
      brackets_.pop_back();
    } else if (token.text == "," && brackets_.ends_with('f')) {
      token.kind = Kind::comma;
    }
  }

  [[nodiscard]] Token unknownWord() const {
    if (rest_.starts_with('_')) return {.kind = Kind::unknown, .text = rest_.substr(0, subscriptLength(rest_))};
    std::string_view after = rest_;
    const char32_t first = takeCharacter(after);
    if (first > 'z' || (!isLetter(static_cast<char>(first)) && first != '\\')) {
      return {.kind = Kind::unknown, .text = rest_.substr(0, rest_.size() - after.size())};
    }
    std::size_t length = 1;
    while (length < rest_.size() && isLetter(rest_[length])) ++length;
    if (length > 1) return inflected(rest_.substr(0, length));
    const bool numbered = !after.empty() && isDigit(after.front()) && readLiteral(after).text.size() == 1;
    return {.kind = Kind::letter, .text = rest_.substr(0, numbered ? 2 : 1)};
  }

  // An English word is what it is without its ending.
  [[nodiscard]] Token inflected(std::string_view word) const {
    for (const std::string& stem : englishStems(word)) {
      Token token = known(stem);
      if (token.text.size() != stem.size() || !token.isWord()) continue;
      token.text = word;
      return token;
    }
    return {.kind = Kind::unknown, .text = word};
  }

  std::string_view rest_;
  const Lexicon& own_;
  Dialect dialect_;
  Tokens tokens_;
  bool spaced_ = false;
  bool unwrapNext_ = false;
  std::string brackets_;      // for each open one: 'w' for a wrapper's, 'f' for a function's, 'p' if it may hold a pair
  std::vector<char> failed_;  // by the length of the text that `segment` could not split
};

}  // namespace

std::vector<std::string> englishStems(std::string_view word) {
  std::vector<std::string> stems;
  for (const std::string_view ending : {"s", "es", "ed", "ing", "ly"}) {
    if (!word.ends_with(ending) || word.size() < ending.size() + 2 || (ending == "s" && word.size() < 4)) continue;
    stems.emplace_back(word.substr(0, word.size() - ending.size()));
    const std::string stem = stems.back();
    stems.push_back(stem + 'e');
    if (stem.size() > 3 && stem.back() == stem[stem.size() - 2]) stems.push_back(stem.substr(0, stem.size() - 1));
  }
  return stems;
}

Tokens lex(std::string_view text, const Lexicon& own, Dialect dialect) { return Lexer(text, own, dialect).run(); }

}  // namespace lab

#include "checking/sentences.h"

#include <algorithm>
#include <utility>

#include "checking/expression.h"

namespace lab {
namespace {

// Whether a value that ends here is a single number or symbol, so that a bracket after it would be no factor.
bool standsAlone(TokenSpan tokens, std::size_t end) {
  if (at(tokens, end).is(Kind::percent)) --end;
  if (!at(tokens, end).isOperand()) return false;
  if (at(tokens, end - 1).is(Kind::divide) && at(tokens, end - 2).isWhole()) end -= 2;
  if (at(tokens, end - 1).is(Kind::minus) && !at(tokens, end - 2).isLetterLike()) --end;
  return !at(tokens, end - 1).isMaths();
}

bool isAside(TokenSpan tokens, std::size_t open, std::size_t close) {
  const TokenSpan inside = tokens.subspan(open + 1, close - open - 1);
  const Token& before = at(tokens, open - 1);
  const Token& after = at(tokens, close + 1);
  if (hasAny(inside, &Token::isJoint) || hasAny(inside, &Token::isEdge)) return true;
  if (tokens[open].text == "{" || before.isOperator() || before.is(Kind::open)) return false;
  if (!hasAny(inside, &Token::isMaths)) return true;
  if (after.isOperator() || after.within(Kind::close, Kind::roughly) || after.isLetterLike()) return false;
  if (before.isLetterLike() || before.endsValue()) {
    const bool worded = hasKind(inside, Kind::unknown) || hasKind(inside, Kind::rate);
    return worded || standsAlone(tokens, open - 1) || (tokens[open].spaced && !hasAny(inside, &Token::isOperator));
  }
  return before.isWord() && !hasKind(inside, Kind::comma);
}

class Splitter {
 public:
  explicit Splitter(bool aside) : aside_(aside) { current_.aside = aside; }

  std::vector<Sentence> run(TokenSpan tokens, int depth) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const Token& token = tokens[i];
      const std::size_t close = token.is(Kind::open) ? closerOf(tokens, i) : tokens.size();
      if (close < tokens.size() && depth < kMaxNesting && isAside(tokens, i, close)) {
        for (Sentence& aside : Splitter(true).run(tokens.subspan(i + 1, close - i - 1), depth + 1))
          asides_.push_back(std::move(aside));
        i = close;
      } else if (token.isEdge()) {
        end(token, hasAny(tokens.subspan(i + 1), &Token::isOperand));
      } else {
        current_.tokens.push_back(token);
        // As in "정답) 0.5".
        if (token.is(Kind::close) && i > 0 && !hasAny(tokens.first(i), &Token::isMaths))
          current_.tokens.back().kind = Kind::link;
      }
    }
    end({.kind = Kind::stop}, false);
    return std::move(sentences_);
  }

 private:
  void end(const Token& edge, bool valueFollows) {
    const bool spoken = !current_.tokens.empty();
    current_.worded = hasContent(current_.tokens);
    for (std::size_t i = joinedFrom_; current_.worded && i < sentences_.size(); ++i) sentences_[i].worded = true;
    if (edge.is(Kind::therefore)) {
      current_.reason = true;
      for (std::size_t i = 0; valueFollows && i < sentences_.size(); ++i) sentences_[i].reason = true;
    }
    // "Or" and "because" hold until something has been said; "or" with nothing after it is kept, to be refused.
    const bool goesOn = edge.is(Kind::also) || !spoken;
    Sentence next{.reason = edge.is(Kind::because) || (current_.reason && goesOn && !edge.is(Kind::therefore)),
                  .aside = aside_,
                  .alternative = edge.is(Kind::hedge) || (current_.alternative && !spoken)};
    if (spoken || (current_.alternative && edge.text.empty())) sentences_.push_back(std::move(current_));
    for (Sentence& aside : std::exchange(asides_, {})) sentences_.push_back(std::move(aside));
    if (!edge.is(Kind::also)) joinedFrom_ = sentences_.size();
    current_ = std::move(next);
  }

  bool aside_;
  std::size_t joinedFrom_ = 0;
  Sentence current_;
  std::vector<Sentence> asides_;
  std::vector<Sentence> sentences_;
};

struct Condition {
  std::size_t end = 0;  // past its number
  double value = 0;
  bool stated = false;  // with "=", where "castle 0.4" may only be a label
};

// A lone number after the name at this position.
std::optional<Condition> conditionAt(TokenSpan tokens, std::size_t name) {
  const Token& joint = at(tokens, name + 1);
  const bool joined = joint.within(Kind::equals, Kind::link) || joint.is(Kind::ending) || joint.text == "of";
  std::size_t i = name + (joined ? 2 : 1);
  const bool negative = at(tokens, i).is(Kind::minus) && (joined || (tokens[i].spaced && !at(tokens, i + 1).spaced));
  if (negative) ++i;
  const Token& before = at(tokens, name - 1);
  if (!at(tokens, i).is(Kind::number) || before.isOperator() || before.is(Kind::equals)) return std::nullopt;
  if (before.is(Kind::number) && (!joined || !tokens[name].spaced)) return std::nullopt;  // a unit or a factor
  const Token& after = at(tokens, i + 1);
  const bool beginsAnswer = after.is(Kind::minus) && after.spaced && !at(tokens, i + 2).spaced;  // s=5 -1.1
  const bool multiplies = after.isLetterLike() && !(after.spaced && at(tokens, i + 2).isJoint());
  if ((after.within(Kind::plus, Kind::open) && !beginsAnswer) || after.is(Kind::equals) || multiplies)
    return std::nullopt;
  if (after.is(Kind::symbol) && !after.spaced) return std::nullopt;
  return Condition{i + 1, negative ? -tokens[i].value : tokens[i].value, joint.is(Kind::equals)};
}

}  // namespace

bool hasContent(TokenSpan tokens) {
  return std::ranges::any_of(tokens, [](const Token& token) {
    return token.is(Kind::unknown) || token.is(Kind::topic) || token.within(Kind::rate, Kind::other) ||
           token.is(Kind::bound) || token.is(Kind::denial);
  });
}

std::vector<Sentence> sentencesOf(TokenSpan tokens) {
  std::vector<Sentence> sentences = Splitter(false).run(tokens, 0);
  // A word or two after prose, as in "it wins, ironically", belongs to that prose and not to the answer.
  for (std::size_t i = 1; i < sentences.size(); ++i) {
    const Tokens& before = sentences[i - 1].tokens;
    const Tokens& own = sentences[i].tokens;
    const bool afterProse = hasKind(before, Kind::unknown) && !hasKind(before, Kind::number) && before.size() > 2;
    sentences[i].reason |= afterProse && hasKind(own, Kind::unknown) && !hasAny(own, &Token::isOperand);
  }
  return sentences;
}

std::optional<Verdict> settleConditions(std::span<Sentence> sentences, const Topic& topic) {
  std::ptrdiff_t operands = 0;
  for (const Sentence& sentence : sentences) operands += std::ranges::count_if(sentence.tokens, &Token::isOperand);
  std::optional<Verdict> contradiction;
  for (Sentence& sentence : sentences) {
    Tokens& tokens = sentence.tokens;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const Token name = tokens[i];
      const bool scale = name.names(Quantity::scale) || name.text == "s" || name.text == "w";
      const auto condition =
          scale || name.is(Kind::name) || name.is(Kind::symbol) ? conditionAt(tokens, i) : std::nullopt;
      const int used = name.is(Kind::symbol) ? 2 : 1;
      if (!condition || (operands <= used && !name.is(Kind::symbol))) continue;
      const auto given = topic.valueOf(name);
      const bool asked = name.is(Kind::quantity) && topic.asks(name);
      if (!given && (asked || !name.is(Kind::quantity))) continue;
      if (same(given.value_or(condition->value), condition->value)) {
        for (std::size_t j = i; j < condition->end; ++j) tokens[j].kind = Kind::filler;
        operands -= used;
        continue;
      }
      // A remark may well compare this case with another.
      const bool compares = sentence.isRemark() && (hasKind(tokens, Kind::unknown) || hasKind(tokens, Kind::compare) ||
                                                    (sentence.aside && sentence.reason));
      if (asked || compares || contradiction || !(scale || condition->stated)) continue;
      contradiction = refuse(scale && !name.is(Kind::name) ? Reason::otherScale : Reason::otherGiven, name.text);
      contradiction->reading.number(given.value_or(0));
    }
  }
  return contradiction;
}

}  // namespace lab

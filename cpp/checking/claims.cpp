#include "checking/claims.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

bool isName(const Token& token) {
  return token.is(Kind::quantity) || token.within(Kind::name, Kind::other) || token.within(Kind::letter, Kind::unknown);
}

bool isUnit(const Token& token) {
  return token.is(Kind::counter) || token.is(Kind::rate) || token.names(Quantity::steps) ||
         token.names(Quantity::calls);
}

class ClaimReader {
 public:
  ClaimReader(const Sentence& sentence, const Topic& topic)
      : tokens_(sentence.tokens), topic_(topic), claim_{.sentence = &sentence} {}

  Read<std::vector<Claim>> run() {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const Token& token = tokens_[i];
      if (token.isJoint()) {
        join(token);
      } else if (token.isMaths() || (isName(token) && calculates(i))) {
        // A value may be spoken of, as in "w 2.7", only through a joint.
        if (at(tokens_, i - 1).isLetterLike() && !words_.empty() && token.is(Kind::number))
          words_.back().kind = Kind::letter;
        add(token, i);
      } else {
        words_.push_back(token);
      }
    }
    // "0.4 − 1.5 =" stops short of its answer.
    if (at(tokens_, tokens_.size() - 1).within(Kind::equals, Kind::roughly))
      return std::unexpected(refuse(Reason::incomplete));
    endClaim(words_.size());
    return std::move(claims_);
  }

 private:
  // Whether the name stands where a number could. Beside a number, a word is its unit or label, but a letter is a
  // factor.
  [[nodiscard]] bool calculates(std::size_t i) const {
    const Token& name = tokens_[i];
    const Token& next = at(tokens_, i + 1);
    const bool valued = topic_.valueOf(name).has_value();
    const bool isShort = name.isLetterLike();
    const bool afterValue =
        words_.empty() && !step_.empty() && !step_.back().isOperator() && !step_.back().is(Kind::open);
    if (isShort && afterValue) return !name.spaced || !next.isJoint() || hasAny(step_, &Token::isOperator);
    if (isShort && next.isLetterLike() && (!next.spaced || at(tokens_, i + 2).isOperator())) return true;
    if ((isShort || valued) && next.is(Kind::open) && (isShort || !next.spaced)) return true;

    const Token& left = at(tokens_, neighbour(tokens_, i, -1));
    const std::size_t after = neighbour(tokens_, i, 1);
    const Token& right = at(tokens_, after);
    const bool awaited = !step_.empty() && (step_.back().within(Kind::plus, Kind::power) ||
                                            step_.back().within(Kind::root, Kind::frac) || step_.back().is(Kind::open));
    if (awaited) return isShort || (!right.isOperand() && (valued || !isName(right)));
    if (!step_.empty() && !left.isJoint() && !hasAny(words_, &Token::isJoint) && !isShort) return false;
    if (right.within(Kind::plus, Kind::minus) && at(tokens_, after + 1).is(Kind::number)) {
      const bool isSign = right.spaced && !at(tokens_, after + 1).spaced;
      return isShort ? !isSign || name.is(Kind::letter) : valued ? !isSign : right.is(Kind::plus) && !isSign;
    }
    return right.within(Kind::plus, Kind::raise);
  }

  void add(const Token& token, std::size_t i) {
    const bool complete =
        !step_.empty() && (step_.back().endsValue() || step_.back().isWord() || step_.back().is(Kind::raise));
    const bool isSign = token.is(Kind::minus) && !words_.empty() && token.spaced && !at(tokens_, i + 1).spaced &&
                        !std::ranges::all_of(words_, isUnit);
    const bool begins =
        token.is(Kind::number) || isSign || (!words_.empty() && (token.is(Kind::symbol) || token.isWord()));
    const bool isArgument = at(step_, step_.size() - 2).is(Kind::frac) && words_.empty();  // \frac52
    if (complete && begins && !isArgument) endClaim(ownWords());
    for (const Token& word : std::exchange(words_, {})) (step_.empty() ? lead_ : claim_.notes).push_back(word);
    step_.push_back(token);
  }

  // How many of the words since the last value belong to it, when another claim follows.
  [[nodiscard]] std::size_t ownWords() const {
    std::size_t count = 0;
    while (count < words_.size() && (!words_[count].spaced || isUnit(words_[count]))) ++count;
    return count;
  }

  void join(const Token& joint) {
    // A word after a lone value begins the next claim: "x=6 y=−9". So does "is", which may say anything.
    const bool renames = ownWords() < words_.size() && isName(words_.back()) && !hasAny(step_, &Token::isOperator);
    const bool describes = joint.is(Kind::link) && hasAny(tokens_.subspan(&joint - tokens_.data()), &Token::isOperand);
    if (!step_.empty() && (renames || describes)) endClaim(ownWords());
    if (!step_.empty()) {
      // The words of a calculation are its units, and those of a lone value its label.
      endStep(hasAny(step_, &Token::isOperator) && !joint.is(Kind::link) ? claim_.notes : claim_.label, words_.size());
    } else if (!words_.empty() && words_.back().isLetterLike() &&
               (words_.back().is(Kind::letter) || std::ranges::count_if(words_, isName) == 1)) {
      claim_.variable = words_.back();
      if (words_.back().is(Kind::letter)) words_.back().kind = topic_.hasOwnLetter() ? Kind::other : Kind::filler;
    }
    for (const Token& word : std::exchange(words_, {})) claim_.label.push_back(word);
    joint_ = joint.kind;
    if (joint.within(Kind::greater, Kind::less) && claim_.steps.empty())
      claim_.label.push_back({.kind = Kind::bound, .text = joint.text});
  }

  void endStep(Tokens& home, std::size_t count) {
    const auto end = words_.begin() + static_cast<std::ptrdiff_t>(count);
    if (hasKind(lead_, Kind::about) && joint_ <= Kind::link) joint_ = Kind::roughly;
    home.insert(home.end(), lead_.begin(), lead_.end());
    home.insert(home.end(), words_.begin(), end);
    words_.erase(words_.begin(), end);
    lead_.clear();
    if (!step_.empty()) claim_.steps.push_back({std::exchange(step_, {}), joint_});
  }

  void endClaim(std::size_t count) {
    if (step_.empty() && joint_ >= Kind::greater) claim_.label.push_back({.kind = Kind::bound, .text = ">"});
    endStep(claim_.label, count);
    if (!claim_.steps.empty()) claims_.push_back(std::exchange(claim_, {.sentence = claim_.sentence}));
    joint_ = Kind::equals;
  }

  TokenSpan tokens_;
  const Topic& topic_;
  std::vector<Claim> claims_;
  Claim claim_;
  Tokens lead_;  // the words before the step
  Tokens step_;
  Tokens words_;  // since the last of the step
  Kind joint_ = Kind::equals;
};

}  // namespace

Read<std::vector<Claim>> claimsOf(const Sentence& sentence, const Topic& topic) {
  return ClaimReader(sentence, topic).run();
}

}  // namespace lab

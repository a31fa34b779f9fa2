#include "checking/conclusion.h"

#include <algorithm>
#include <cmath>

#include "checking/wording.h"

namespace lab {
namespace {

class Conclusion {
 public:
  Conclusion(std::span<const Claim> claims, Leeway leeway, const Topic& topic, const Judge& judge)
      : claims_(claims), loose_{1, leeway.share}, topic_(topic), judge_(judge) {
    for (const Claim& claim : claims) wordings_.push_back(describe(claim));
    for (std::size_t i = 0; i < claims.size(); ++i) {
      if (rank(i) >= rank(chosen_)) chosen_ = i;
    }
  }

  Verdict mark() {
    const Expression& result = claims_[chosen_].result();
    Verdict verdict = judge_(claims_[chosen_]);
    // Where the answer is one of the given values, it may go by that one's name.
    Claim unnamed = claims_[chosen_];
    if (verdict.reason == Reason::right) {
      std::erase_if(unnamed.label, [&](const Token& word) {
        return word.is(Kind::name) && same(*topic_.valueOf(word), result.value());
      });
    }
    Wording wording = describe(unnamed);
    if (wording.obstacle) return std::move(*wording.obstacle);
    if (wording.other) return refuse(Reason::otherQuantity);
    for (std::size_t i = 0; i < claims_.size(); ++i) {
      if (i == chosen_) continue;
      const Claim& claim = claims_[i];
      if (auto refusal = screen(claim)) return std::move(*refusal);
      if (const Token* word = afterthought(i)) return refuse(Reason::unknownWord, word->text);
      if (wordings_[i].other && !claim.sentence->alternative) {
        if (contradicts(claim) || isDeniedLabel(i)) return refuse(Reason::twoAnswers);
        continue;
      }
      Verdict own = judge_(claim);
      if (!follows(claim.result(), result, loose_) && !follows(result, claim.result(), loose_)) {
        if (!isWorking(i, own, verdict)) return refuse(Reason::twoAnswers);
      } else if (const auto& obstacle = wordings_[i].obstacle;
                 obstacle && !isProse(claim) && (wordings_[i].denied || !claim.sentence->reason)) {
        return *obstacle;
      } else if (own.reason != verdict.reason && !same(claim.result().values, result.values)) {
        if (!claim.sentence->reason) return refuse(Reason::twoAnswers);
      } else if (own.reason == Reason::right && verdict.reason != Reason::right) {
        verdict = std::move(own);
      }
    }
    return verdict;
  }

 private:
  [[nodiscard]] Wording describe(const Claim& claim) const {
    Wording wording = wordingOf(claim.label, topic_);
    for (const Token& note : claim.notes) {
      if (note.within(Kind::sign, Kind::unknown) && !wording.obstacle)
        wording.obstacle = refuse(Reason::unknownWord, note.text);
    }
    if (const auto& unknowns = claim.steps.back().unknowns; !unknowns.empty())
      wording.obstacle = refuse(Reason::unknownWord, unknowns.front());
    const auto compares = [](const Step& step) { return step.joint >= Kind::greater; };
    wording.other |= std::ranges::any_of(claim.steps, compares);
    // A percentage beside another value is a figure of the case, unless a share was asked for.
    wording.other |= !loose_.share && claim.result().percent && claims_.size() > 1;
    return wording;
  }

  // The conclusion is the last of the claims that rank highest.
  [[nodiscard]] int rank(std::size_t i) const {
    const Sentence& sentence = *claims_[i].sentence;
    const Wording& wording = wordings_[i];
    if (wording.other) return 0;
    const int place = wording.denied ? 1 : sentence.aside ? 2 : sentence.reason ? 3 : 4;
    return 2 * place + (wording.obstacle ? 0 : 1);
  }

  // What spoils an answer wherever it stands: "wrong", and a single letter that is nothing.
  [[nodiscard]] static std::optional<Verdict> screen(const Claim& claim) {
    for (const Token& word : claim.label) {
      if (word.is(Kind::refusal) || (word.is(Kind::letter) && !hasKind(claim.sentence->tokens, Kind::unknown)))
        return refuse(Reason::unknownWord, word.text);
    }
    const Step& step = claim.steps.back();
    if (claim.steps.size() == 1 && step.unknowns.size() == 1 && !hasKind(claim.label, Kind::unknown))
      return refuse(Reason::unknownWord, step.unknowns.front());
    return std::nullopt;
  }

  // What follows the conclusion in its own sentence may change it: "on top of 3.5", or a Korean denial, which comes
  // last.
  [[nodiscard]] const Token* afterthought(std::size_t i) const {
    if (i < chosen_ || claims_[i].sentence != claims_[chosen_].sentence) return nullptr;
    const Tokens& label = claims_[i].label;
    const bool isGoal = claims_[i].result().percent;
    const auto word = std::ranges::find_if(label, [isGoal](const Token& each) {
      return (each.is(Kind::denial) && each.isHangul()) || (each.is(Kind::bound) && !isGoal);
    });
    return word == label.end() ? nullptr : &*word;
  }

  // A variance beside the standard deviation must be its square.
  [[nodiscard]] bool contradicts(const Claim& claim) const {
    const auto isVariance = [](const Token& word) { return word.names(Quantity::variance); };
    const double std = claims_[chosen_].result().value();
    return topic_.asks(Quantity::std) && std::ranges::any_of(claim.label, isVariance) &&
           !follows({.values = constant(std * std)}, claim.result(), loose_);
  }

  [[nodiscard]] bool isDeniedLabel(std::size_t i) const {
    return wordings_[i].denied && hasKind(claims_[i].sentence->tokens, Kind::equals) && !isProse(claims_[i]);
  }

  [[nodiscard]] static bool isProse(const Claim& claim) {
    const Sentence& sentence = *claim.sentence;
    return hasKind(sentence.tokens, Kind::unknown) && (sentence.reason || !hasKind(claim.label, Kind::denial));
  }

  // Whether a value goes into one of the other calculations.
  [[nodiscard]] bool feeds(const Claim& claim) const {
    const double result = std::abs(claim.result().value());
    const auto isResult = [result](const Token& token) {
      return token.within(Kind::number, Kind::valued) && same(std::abs(token.value), result);
    };
    return std::ranges::any_of(claims_, [&](const Claim& other) {
      const Step& step = other.steps.front();
      return &other != &claim && other.steps.size() > 1 && step.expression.shape == Shape::compound &&
             std::ranges::any_of(step.tokens, isResult);
    });
  }

  // Whether a value that differs from the conclusion is on the way to it, or about it, and so no second answer.
  [[nodiscard]] bool isWorking(std::size_t i, const Verdict& own, const Verdict& verdict) const {
    const Claim& claim = claims_[i];
    const Sentence& sentence = *claim.sentence;
    if (sentence.alternative || claims_[chosen_].sentence->alternative || wordings_[i].guessed) return false;
    if (wordings_[i].denied) return !isDeniedLabel(i);
    if (!claim.steps.back().unknowns.empty() || claim.steps.front().unknowns.size() > 1 || feeds(claim)) return true;
    const bool worded = sentence.worded && &sentence != claims_[chosen_].sentence;
    // If this is the right value, the conclusion may have been misread.
    const bool leadsUp = worded && sentence.isRemark() && i < chosen_;
    if (own.reason == Reason::right && verdict.reason != Reason::right && !leadsUp) return sentence.aside && worded;
    if (isNarrated(i)) return true;
    // A known slip is what a student would offer as a second guess.
    const bool tempting = own.reason == Reason::slip && claim.result().variables == 0;
    if (sentence.reason && !sentence.aside) return worded || own.reason == Reason::right || isPremise(i, tempting);
    return (sentence.aside && isGloss(claim, tempting)) || isInPassing(i, tempting);
  }

  [[nodiscard]] static bool isCalculated(const Claim& claim) { return claim.steps.size() > 1 || claim.variable; }

  // "The gap is 0.3, five times that is 1.5, add 0.4 and you get 1.9": a calculation told in words.
  [[nodiscard]] bool isNarrated(std::size_t i) const {
    const auto isWorded = [](const Claim& claim) { return claim.sentence->worded; };
    return claims_.size() > 3 && chosen_ + 1 == claims_.size() && !wordings_[i].asked &&
           hasAny(claims_[i].sentence->tokens, &Token::isWord) && std::ranges::any_of(claims_, isWorded);
  }

  // "0.09 → 0.3": the bare value before a "so".
  [[nodiscard]] bool isPremise(std::size_t i, bool tempting) const {
    const double value = claims_[i].result().value();
    return !wordings_[i].asked &&
           (topic_.gives(value) || (!tempting && (isCalculated(claims_[i]) || topic_.mentions(value))));
  }

  // "40 (2 calls for each of 20 steps)": brackets that take the answer apart.
  [[nodiscard]] bool isGloss(const Claim& claim, bool tempting) const {
    const Sentence& sentence = *claim.sentence;
    const bool lists = std::ranges::count(claims_, &sentence, &Claim::sentence) > 1 &&
                       (hasAny(sentence.tokens, &Token::isWord) || hasKind(sentence.tokens, Kind::link));
    return lists ||
           (!tempting && (isCalculated(claim) || (sentence.reason && topic_.mentions(claim.result().value()))));
  }

  // "20 steps take 40": a value that words tie to something else.
  [[nodiscard]] bool isInPassing(std::size_t i, bool tempting) const {
    const Claim& claim = claims_[i];
    const Sentence& sentence = *claim.sentence;
    const double value = claim.result().value();
    const bool beside = &sentence == claims_[chosen_].sentence;
    if (!beside && (sentence.aside || i > chosen_) && hasKind(sentence.tokens, Kind::compare) &&
        hasContent(claim.label))
      return true;
    if (claim.result().variables > 0) return hasKind(claim.label, Kind::unknown);
    if (beside && i < chosen_ && topic_.gives(value)) return hasAny(sentence.tokens, &Token::isWord);
    return hasContent(claim.label) && !tempting && topic_.mentions(value);
  }

  std::span<const Claim> claims_;
  Leeway loose_;
  const Topic& topic_;
  const Judge& judge_;
  std::vector<Wording> wordings_;
  std::size_t chosen_ = 0;
};

}  // namespace

Verdict markConclusion(std::span<const Sentence> sentences, std::span<const Values> symbols, Leeway leeway,
                       const Topic& topic, const Judge& judge) {
  const bool calculates = std::ranges::any_of(sentences, [](const Sentence& sentence) {
    return hasKind(sentence.tokens, Kind::equals) && hasKind(sentence.tokens, Kind::times);
  });
  std::vector<Claim> claims;
  for (const Sentence& sentence : sentences) {
    auto read = claimsOf(sentence, topic);
    if (!read) return std::move(read.error());
    auto& own = *read;
    const auto refusal = own.empty() ? screenRemark(sentence, topic) : std::nullopt;
    // The things that a calculation counts may be listed beside it.
    const bool mayList = calculates && !hasAny(sentence.tokens, &Token::isLetterLike);
    if (refusal && (refusal->reason != Reason::otherQuantity || !mayList)) return *refusal;
    for (Claim& claim : own) claims.push_back(std::move(claim));
  }
  if (claims.empty()) return refuse(Reason::incomplete);
  if (auto refusal = evaluateSteps(claims, symbols, topic)) return std::move(*refusal);
  if (auto falseStep = firstFalseStep(claims, leeway)) return std::move(*falseStep);
  return Conclusion(claims, leeway, topic, judge).mark();
}

}  // namespace lab

// Marks numbers and formulas, with any working that leads up to them.
#include <algorithm>
#include <cmath>

#include "checking/conclusion.h"
#include "checking/key.h"

namespace lab {
namespace {

bool fits(const Expression& answer, const Span& span) {
  return span.holds(answer.value()) || (span.isExact() && rounds(answer, span.low, 3));
}

// A share typed without % is a percentage above 1 and a fraction up to 1, unless only the percentage is right.
Expression meant(const Expression& typed, const NumberKey& key) {
  if (!key.share || typed.percent) return typed;
  return std::abs(typed.value()) > 1 || fits(asPercent(typed), key.right) ? asPercent(typed) : typed;
}

// 46-47%, 1.5/2.5 and 1·5 look like arithmetic, and more likely are a range, two guesses and a decimal.
bool disguisesTwoNumbers(const Step& step, const NumberKey& key) {
  Tokens tokens = step.tokens;
  std::erase_if(tokens, [](const Token& token) { return token.is(Kind::percent); });
  if (tokens.size() != 3 || !tokens[0].is(Kind::number) || !tokens[2].is(Kind::number)) return false;
  const double first = meant({.values = constant(tokens[0].value)}, key).value();
  const double second = meant({.values = constant(tokens[2].value)}, key).value();
  if (tokens[1].is(Kind::minus)) return first <= key.right.high && second >= key.right.low && first < second;
  if (tokens[1].is(Kind::divide)) return key.right.holds(first) || key.right.holds(second);
  return tokens[1].is(Kind::times) && tokens[1].text.size() > 1 && tokens[1].text != "×" && !tokens[1].spaced;
}

Verdict judgeNumber(const Claim& claim, const NumberKey& key) {
  // In "2/3 ≈ 0.67" the answer is the exact value.
  const bool isRounded = claim.steps.size() > 1 && claim.steps.back().joint == Kind::roughly &&
                         claim.steps.end()[-2].expression.shape != Shape::compound &&
                         key.right.holds(claim.steps.end()[-2].expression.value());
  const Step& step = claim.steps.end()[isRounded ? -2 : -1];
  const Expression answer = meant(step.expression, key);
  const bool finished = answer.shape != Shape::compound;
  Verdict verdict;
  if (fits(answer, key.right)) {
    verdict.reason = finished ? Reason::right : Reason::unfinished;
  } else if (!finished && claim.steps.size() == 1 && disguisesTwoNumbers(step, key)) {
    return refuse(Reason::twoAnswers);
  } else if (step.tokens.size() == 3 && step.tokens[0].text == "(" && key.right.holds(-answer.value())) {
    return refuse(Reason::ambiguousDash);  // a spreadsheet may show −1.1 as (1.1)
  } else if (const auto slip = std::ranges::find_if(key.slips, [&](const Span& span) { return fits(answer, span); });
             slip != key.slips.end()) {
    verdict = {.reason = Reason::slip, .index = static_cast<int>(slip - key.slips.begin())};
  }
  if (key.least && (verdict.reason == Reason::wrong || verdict.reason == Reason::slip))
    verdict.reason = answer.value() < key.right.low ? Reason::tooLow : Reason::tooHigh;
  if (!finished) {
    verdict.reading.tokens(step.tokens);  // its value is for the student to work out
  } else if (key.share) {
    verdict.reading.number(100 * answer.value()).text("%");
  } else {
    verdict.reading.number(answer.value());
  }
  return verdict;
}

Verdict judgeFormula(const Claim& claim, const FormulaKey& key) {
  const Values& values = claim.steps.back().expression.values;
  Verdict verdict;
  if (same(values, key.right.values)) {
    const auto isSimple = [&key](const Step& step) {
      return step.expression.size <= key.right.size && step.expression.variables <= key.right.variables;
    };
    verdict.reason =
        !key.simplified || std::ranges::any_of(claim.steps, isSimple) ? Reason::right : Reason::unsimplified;
  } else if (const auto slip = std::ranges::find_if(key.slips, [&](const Values& each) { return same(values, each); });
             slip != key.slips.end()) {
    verdict = {.reason = Reason::slip, .index = static_cast<int>(slip - key.slips.begin())};
  }
  verdict.reading.tokens(claim.steps.back().tokens);
  return verdict;
}

}  // namespace

Verdict mark(std::span<const Sentence> answer, const NumberKey& key, const Topic& topic) {
  const Leeway leeway{key.right.isExact() ? 3 : 2, key.share};
  return markConclusion(answer, {}, leeway, topic, [&key](const Claim& claim) { return judgeNumber(claim, key); });
}

Verdict mark(std::span<const Sentence> answer, const FormulaKey& key, const Topic& topic) {
  return markConclusion(answer, key.symbols, {}, topic,
                        [&key](const Claim& claim) { return judgeFormula(claim, key); });
}

}  // namespace lab

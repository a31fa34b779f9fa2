#include "checking/working.h"

#include <algorithm>

#include "numeric/random.h"

namespace lab {
namespace {

bool isSameName(const Token& a, const Token& b) {
  return a.text == b.text || (a.is(Kind::quantity) && b.is(Kind::quantity) && a.value == b.value);
}

class Evaluator {
 public:
  Evaluator(std::span<const Values> symbols, const Topic& topic)
      : values_(symbols.begin(), symbols.end()), first_(symbols.size()), topic_(topic) {}

  // The step keeps its tokens, with values in place of the names, only once it is final.
  std::optional<Verdict> evaluate(Step& step, bool final) {
    Tokens tokens = step.tokens;
    step.unknowns.clear();
    for (Token& token : tokens) {
      if (token.isMaths()) continue;
      const auto value = valueOf(token);
      if (!value && !std::ranges::contains(step.unknowns, token.text)) step.unknowns.push_back(token.text);
      token.value = value ? *value : static_cast<double>(indexOf(token));
      token.kind = value ? Kind::valued : Kind::symbol;
    }
    auto read = lab::evaluate(tokens, values_);
    if (!read) {
      return step.unknowns.empty() ? std::move(read.error()) : refuse(Reason::unknownWord, step.unknowns.front());
    }
    step.expression = *read;
    if (final) step.tokens = std::move(tokens);
    return std::nullopt;
  }

  // Learns the value of a claim's one name.
  void bind(Claim& claim) {
    const auto isName = [](const Token& token) {
      return token.is(Kind::quantity) || token.within(Kind::other, Kind::unknown);
    };
    const auto name = std::ranges::find_if(claim.label, isName);
    if (!claim.variable && std::ranges::count_if(claim.label, isName) != 1) return;
    Step& last = claim.steps.back();
    if (evaluate(last, false) || !last.unknowns.empty() || last.expression.variables > 0) return;
    bound_.emplace_back(claim.variable ? *claim.variable : *name, last.expression.value());
  }

  // In "2N = 2 × 20 = 40" the student's own letter is one of the given values, as the next step shows.
  void infer(Claim& claim) {
    if (claim.steps.size() < 3 || evaluate(claim.steps[0], false) || evaluate(claim.steps[1], false)) return;
    Step& general = claim.steps[0];
    const Step& filled = claim.steps[1];
    if (general.unknowns.size() != 1 || !filled.unknowns.empty() || filled.expression.shape != Shape::compound) return;
    const Token letter = *std::ranges::find(general.tokens, general.unknowns.front(), &Token::text);
    for (const double value : letter.is(Kind::letter) ? topic_.givenValues() : std::vector<double>()) {
      bound_.emplace_back(letter, value);
      // Any stray letter would pass for a 1 or a 0.
      if (value != 1 && value != 0 && !evaluate(general, false) &&
          same(general.expression.values, filled.expression.values))
        return;
      bound_.pop_back();
    }
  }

 private:
  [[nodiscard]] std::optional<double> valueOf(const Token& name) const {
    if (const auto given = topic_.valueOf(name)) return given;
    const auto bound = std::ranges::find_if(bound_, [&name](const auto& each) { return isSameName(each.first, name); });
    return bound == bound_.end() ? std::nullopt : std::optional(bound->second);
  }

  std::size_t indexOf(const Token& name) {
    const auto known = std::ranges::find_if(unknowns_, [&name](const Token& each) { return isSameName(each, name); });
    const auto index = first_ + static_cast<std::size_t>(known - unknowns_.begin());
    if (known == unknowns_.end()) {
      unknowns_.push_back(name);
      for (double& value : values_.emplace_back()) value = random_.between(0.3F, 3);
    }
    return index;
  }

  std::vector<Values> values_;
  std::size_t first_;  // of the unknowns, among the values
  const Topic& topic_;
  Tokens unknowns_;
  std::vector<std::pair<Token, double>> bound_;
  Random random_{2};
};

bool holds(const Step& before, const Step& step, Leeway leeway, bool isReason) {
  const double gap = step.expression.value() - before.expression.value();
  if (step.joint == Kind::less || step.joint == Kind::greater) return step.joint == Kind::less ? gap >= 0 : gap <= 0;
  if (step.joint == Kind::roughly) leeway.digits = 1;
  // A general formula in the student's own letters counts once its numbers are put in, or as a reason: "p − n = 0, so".
  const bool substitutes =
      before.unknowns.size() > 1 && step.unknowns.empty() && (step.expression.shape == Shape::compound || isReason);
  return substitutes || follows(before.expression, step.expression, leeway);
}

// "0.5 + 0.3 = 0.8 − 0.1 = 0.7" carries on from each result, as a calculator does.
bool carriesOn(const Step& before, const Step& step) {
  const bool negative = step.tokens.front().is(Kind::minus);
  const Token& first = at(step.tokens, negative ? 1 : 0);
  return before.expression.shape == Shape::compound && first.is(Kind::number) &&
         at(step.tokens, negative ? 2 : 1).isOperator() &&
         same(negative ? -first.value : first.value, before.expression.value());
}

}  // namespace

Expression asPercent(Expression bare) {
  for (double& value : bare.values) value /= 100;
  bare.decimals += 2;
  bare.percent = true;
  return bare;
}

bool follows(const Expression& before, const Expression& after, Leeway leeway) {
  const auto close = [&](const Expression& a, const Expression& b) {
    if (a.point || b.point) return same(a.value(), b.value()) && (a.point != b.point || same(a.values[1], b.values[1]));
    return same(a.values, b.values) || (a.variables == 0 && rounds(b, a.value(), leeway.digits));
  };
  if (close(before, after)) return true;
  if (!leeway.share || before.percent == after.percent) return false;
  return before.percent ? close(before, asPercent(after)) : close(asPercent(before), after);
}

std::optional<Verdict> evaluateSteps(std::span<Claim> claims, std::span<const Values> symbols, const Topic& topic) {
  Evaluator evaluator(symbols, topic);
  const auto usesName = [](const Claim& claim) {
    return std::ranges::any_of(claim.steps, [](const Step& step) { return hasAny(step.tokens, &Token::isWord); });
  };
  if (std::ranges::any_of(claims, usesName)) {
    for (Claim& claim : claims) evaluator.bind(claim);
    for (Claim& claim : claims) evaluator.infer(claim);
  }
  for (Claim& claim : claims) {
    for (Step& step : claim.steps) {
      if (auto refusal = evaluator.evaluate(step, true)) return refusal;
    }
  }
  return std::nullopt;
}

std::optional<Verdict> firstFalseStep(std::span<const Claim> claims, Leeway leeway) {
  int number = 0;
  for (const Claim& claim : claims) {
    for (std::size_t i = 1; i < claim.steps.size(); ++i) {
      const Step& before = claim.steps[i - 1];
      const Step& step = claim.steps[i];
      ++number;
      if (holds(before, step, leeway, claim.sentence != nullptr && claim.sentence->reason)) continue;
      for (const Step* side : {&before, &step}) {
        if (!side->unknowns.empty()) return refuse(Reason::unknownWord, side->unknowns.front());
      }
      if (i + 1 < claim.steps.size() && carriesOn(before, step)) return refuse(Reason::runningEquals);
      const auto isDoubtful = [](const Token& word) {
        return word.is(Kind::name) || word.within(Kind::sign, Kind::unknown);
      };
      for (const Tokens* words : {&claim.notes, &claim.label}) {
        if (const auto word = std::ranges::find_if(*words, isDoubtful); word != words->end())
          return refuse(Reason::unknownWord, word->text);
      }
      // "2 calls a step = 40" may be shorthand, and no equation.
      const bool worded = before.expression.shape == Shape::literal && before.expression.variables == 0 && i == 1 &&
                          claim.sentence != nullptr && hasAny(claim.sentence->tokens, &Token::isWord);
      if (worded || step.joint >= Kind::link) return refuse(Reason::twoAnswers);
      Verdict verdict{.reason = Reason::falseStep, .index = number};
      verdict.reading.tokens(before.tokens).text(" = ").tokens(step.tokens);
      return verdict;
    }
  }
  return std::nullopt;
}

}  // namespace lab

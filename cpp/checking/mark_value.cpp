// Marks numbers and formulas, with any working that leads up to them.
#include <algorithm>
#include <cmath>

#include "checking/key.h"
#include "checking/working.h"

namespace lab {
namespace {

// How loosely one step may follow another.
struct Leeway {
  int digits = 3;      // that a rounding after "=" must keep
  bool share = false;  // whether "0.467 × 100 = 46.7%" passes
};

Expression asPercent(Expression bare) {
  for (double& value : bare.values) value /= 100;
  bare.decimals += 2;
  bare.percent = true;
  return bare;
}

bool follows(const Expression& before, const Expression& after, Leeway leeway) {
  const auto close = [&](const Expression& a, const Expression& b) {
    return same(a.values, b.values) || (a.variables == 0 && rounds(b, a.value(), leeway.digits));
  };
  if (close(before, after)) return true;
  if (!leeway.share || before.percent == after.percent) return false;
  return before.percent ? close(before, asPercent(after)) : close(asPercent(before), after);
}

std::optional<Verdict> firstFalseStep(const std::vector<Statement>& statements, Leeway leeway) {
  int number = 0;
  for (const Statement& statement : statements) {
    for (std::size_t i = 1; i < statement.steps.size(); ++i) {
      const Step& before = statement.steps[i - 1];
      const Step& step = statement.steps[i];
      ++number;
      if (follows(before.expression, step.expression, {step.joint == Kind::roughly ? 1 : leeway.digits, leeway.share}))
        continue;
      // "20 → 40" and "1: 1.5" do not claim that the two are equal.
      if (step.joint == Kind::link && before.expression.shape == Shape::literal) return refuse(Reason::twoAnswers);
      Verdict verdict{.reason = Reason::falseStep, .index = number};
      verdict.reading.tokens(before.tokens).text(" = ").tokens(step.tokens);
      return verdict;
    }
  }
  return std::nullopt;
}

// Whether the statement's result goes into a calculation in one of the later ones.
bool feeds(const Statement& statement, std::span<const Statement> later) {
  const double result = std::abs(statement.steps.back().expression.value());
  return std::ranges::any_of(later, [result](const Statement& other) {
    const Step& step = other.steps.front();
    const auto isResult = [result](const Token& token) { return token.is(Kind::number) && same(token.value, result); };
    return other.steps.size() > 1 && step.expression.shape == Shape::compound &&
           std::ranges::any_of(step.tokens, isResult);
  });
}

// Checks the working, then judges each statement that is not a side calculation. They must all say the same.
template <class Judge>
Verdict markWorking(Tokens answer, std::span<const Values> symbols, Leeway leeway, Judge judge) {
  auto read = readWorking(std::move(answer), symbols);
  if (auto* refusal = std::get_if<Verdict>(&read)) return std::move(*refusal);
  const auto& statements = *std::get_if<std::vector<Statement>>(&read);
  if (auto falseStep = firstFalseStep(statements, leeway)) return std::move(*falseStep);

  const Expression& last = statements.back().steps.back().expression;
  Verdict verdict = judge(statements.back());
  for (std::size_t i = 0; i + 1 < statements.size(); ++i) {
    const Expression& result = statements[i].steps.back().expression;
    const Leeway loose{1, leeway.share};
    if (!follows(result, last, loose) && !follows(last, result, loose)) {
      if (feeds(statements[i], std::span(statements).subspan(i + 1))) continue;
      return refuse(Reason::twoAnswers);
    }
    Verdict other = judge(statements[i]);
    if (other.reason == verdict.reason) continue;
    if (!same(result.values, last.values)) return refuse(Reason::twoAnswers);
    if (other.reason == Reason::right) verdict = std::move(other);
  }
  return verdict;
}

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

Verdict judgeNumber(const Statement& statement, const NumberKey& key) {
  const Step& step = statement.steps.back();
  const Expression answer = meant(step.expression, key);
  const bool finished = answer.shape != Shape::compound;
  Verdict verdict;
  if (fits(answer, key.right)) {
    const bool misnamed = key.quantity != Quantity::none && !statement.named.empty() &&
                          std::ranges::find(statement.named, key.quantity) == statement.named.end();
    verdict.reason = !finished ? Reason::unfinished : misnamed ? Reason::otherQuantity : Reason::right;
  } else if (!finished && statement.steps.size() == 1 && disguisesTwoNumbers(step, key)) {
    return refuse(Reason::twoAnswers);
  } else if (step.tokens.size() == 3 && step.tokens[0].text == "(" && key.right.holds(-answer.value())) {
    return refuse(Reason::ambiguousDash);  // a spreadsheet may show −1.1 as (1.1)
  } else if (const auto slip = std::ranges::find_if(key.slips, [&](const Span& span) { return fits(answer, span); });
             slip != key.slips.end()) {
    verdict = {.reason = Reason::slip, .index = static_cast<int>(slip - key.slips.begin())};
  }
  if (!finished) {
    verdict.reading.tokens(step.tokens);  // its value is for the student to work out
  } else if (key.share) {
    verdict.reading.number(100 * answer.value()).text("%");
  } else {
    verdict.reading.number(answer.value());
  }
  return verdict;
}

Verdict judgeFormula(const Statement& statement, const FormulaKey& key) {
  const Values& values = statement.steps.back().expression.values;
  Verdict verdict;
  if (same(values, key.right.values)) {
    const auto isSimple = [&key](const Step& step) {
      return step.expression.size <= key.right.size && step.expression.variables <= key.right.variables;
    };
    verdict.reason =
        !key.simplified || std::ranges::any_of(statement.steps, isSimple) ? Reason::right : Reason::unsimplified;
  } else if (const auto slip = std::ranges::find_if(key.slips, [&](const Values& each) { return same(values, each); });
             slip != key.slips.end()) {
    verdict = {.reason = Reason::slip, .index = static_cast<int>(slip - key.slips.begin())};
  }
  verdict.reading.tokens(statement.steps.back().tokens);
  return verdict;
}

}  // namespace

Verdict mark(Tokens answer, const NumberKey& key) {
  const Leeway leeway{key.right.isExact() ? 3 : 2, key.share};
  return markWorking(std::move(answer), {}, leeway, [&key](const Statement& each) { return judgeNumber(each, key); });
}

Verdict mark(Tokens answer, const FormulaKey& key) {
  return markWorking(std::move(answer), key.symbols, {},
                     [&key](const Statement& each) { return judgeFormula(each, key); });
}

}  // namespace lab

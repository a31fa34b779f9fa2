#include "checking/expression.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "checking/functions.h"
#include "checking/literal.h"
#include "numeric/elementary.h"

namespace lab {
namespace {

double raised(double base, double exponent) {
  if (base == 0) return exponent > 0 ? 0 : NAN;
  if (exponent >= 0 && exponent <= 64 && exponent == std::floor(exponent)) {
    double power = 1;  // by multiplying, which keeps whole numbers whole
    for (int i = 0; i < exponent; ++i) power *= base;
    return power;
  }
  const double size = exponential(exponent * logarithm(std::abs(base)));
  if (base > 0) return size;
  if (exponent != std::floor(exponent)) return NAN;
  return exponent / 2 == std::floor(exponent / 2) ? size : -size;
}

// Where nearly all cancels, what lies past the terms' own 14 digits is only the dust of binary fractions.
double added(double a, double b) {
  const double size = std::max(std::abs(a), std::abs(b));
  if (a + b == std::round(a + b) || !(std::abs(a + b) < 1e-3 * size)) return a + b;
  const double unit = powerOfTen(static_cast<int>(std::floor(logarithm(size) / std::numbers::ln10)) - 13);
  return unit > 0 ? std::round((a + b) / unit) * unit : a + b;
}

double operate(Kind operation, double a, double b) {
  if (operation == Kind::plus) return added(a, b);
  if (operation == Kind::minus) return added(a, -b);
  if (operation == Kind::times) return a * b;
  return operation == Kind::divide ? a / b : raised(a, b);
}

bool isWhole(const Expression& e) { return e.shape == Shape::literal && e.decimals == 0 && e.variables == 0; }

class Parser {
 public:
  Parser(TokenSpan tokens, std::span<const Values> symbols) : tokens_(tokens), symbols_(symbols) {}

  Read<Expression> run() {
    const Expression expression = sum();
    if (next_ < tokens_.size()) fail(peek().isOperand() ? Reason::twoAnswers : Reason::incomplete);
    if (failure_) return std::unexpected(refuse(*failure_));
    return expression;
  }

 private:
  [[nodiscard]] const Token& peek() const { return at(tokens_, failure_ ? tokens_.size() : next_); }

  bool accept(Kind kind) {
    if (!peek().is(kind)) return false;
    ++next_;
    return true;
  }

  void fail(Reason reason) { failure_ = failure_.value_or(reason); }

  Expression combine(Kind operation, const Expression& a, const Expression& b) {
    const bool fraction = operation == Kind::divide && isWhole(a) && isWhole(b);
    Expression result{.shape = fraction ? Shape::fraction : Shape::compound,
                      .percent = a.percent || b.percent,
                      .size = a.size + b.size,
                      .variables = a.variables + b.variables};
    for (std::size_t i = 0; i < result.values.size(); ++i)
      result.values[i] = operate(operation, a.values[i], b.values[i]);
    result.point = a.point || b.point;
    // Points add to points, and multiply with numbers.
    if (result.point && (a.point == b.point) != (operation <= Kind::minus)) fail(Reason::incomplete);
    result.powerOfTen =
        operation == Kind::power && isWhole(a) && a.value() == 10 && isWhole(b) && std::abs(b.value()) <= 300;
    if (operation == Kind::times && b.powerOfTen && !b.negated && a.shape == Shape::literal && a.variables == 0) {
      result.shape = Shape::literal;
      result.digits = a.digits;
      result.decimals = a.decimals - static_cast<int>(std::round(logarithm(b.value()) / std::numbers::ln10));
    }
    return finite(result);
  }

  Expression finite(const Expression& expression) {
    if (!std::ranges::all_of(expression.values, [](double value) { return std::isfinite(value); }))
      fail(Reason::undefined);
    return expression;
  }

  Expression sum() {
    Expression left = product();
    while (peek().within(Kind::plus, Kind::minus)) {
      const Kind operation = tokens_[next_++].kind;
      left = combine(operation, left, product());
    }
    return left;
  }

  // Two numbers side by side are two answers and no product, and so are two spaced names outside a calculation.
  [[nodiscard]] bool impliesProduct() const {
    if (peek().within(Kind::valued, Kind::symbol)) {
      return !peek().spaced || !at(tokens_, next_ - 1).within(Kind::valued, Kind::symbol) ||
             hasAny(tokens_, &Token::isOperator);
    }
    return peek().is(Kind::open) || peek().within(Kind::root, Kind::frac);
  }

  Expression product() {
    Expression left = signedTerm();
    while (peek().within(Kind::times, Kind::divide) || impliesProduct()) {
      const Kind operation = impliesProduct() ? Kind::times : tokens_[next_++].kind;
      left = combine(operation, left, signedTerm());
    }
    return left;
  }

  // Every level of nesting passes through here.
  Expression signedTerm() {
    if (depth_ > kMaxNesting) fail(Reason::tooDeep);
    ++depth_;
    Expression term;
    if (accept(Kind::minus)) {
      term = signedTerm();
      for (double& value : term.values) value = -value;
      if (term.negated) {
        term.shape = Shape::compound;
        ++term.size;
      }
      term.negated = true;
    } else if (accept(Kind::plus)) {
      term = signedTerm();
    } else if (accept(Kind::root)) {
      term = combine(Kind::power, signedTerm(), {.values = constant(0.5)});
    } else {
      term = power();
    }
    --depth_;
    return term;
  }

  Expression withPercent(Expression term) {
    if (!accept(Kind::percent)) return term;
    for (double& value : term.values) value /= 100;
    term.decimals += 2;
    term.percent = true;
    return term;
  }

  // The percent sign of 4.68 × 10¹% belongs to the power, and not to its exponent.
  Expression power() {
    const Token& before = at(tokens_, next_ - (at(tokens_, next_ - 1).is(Kind::minus) ? 2 : 1));
    const Expression base = before.is(Kind::power) ? atom() : withPercent(atom());
    if (accept(Kind::raise)) return combine(Kind::power, base, {.values = constant(tokens_[next_ - 1].value)});
    return accept(Kind::power) ? withPercent(combine(Kind::power, base, signedTerm())) : base;
  }

  // Without brackets, log10(x) would pass for log 10 times x.
  std::vector<Expression> arguments() {
    if (!accept(Kind::open)) {
      const Expression alone = signedTerm();
      if (peek().is(Kind::open) && !peek().spaced) fail(Reason::incomplete);
      return {alone};
    }
    std::vector<Expression> all{sum()};
    while (accept(Kind::comma)) all.push_back(sum());
    if (!accept(Kind::close)) fail(Reason::incomplete);
    return all;
  }

  Expression call(Function function) {
    const std::vector<Expression> all = arguments();
    if (!takes(function, all.size()) || std::ranges::any_of(all, &Expression::point)) fail(Reason::incomplete);
    Expression result{.shape = Shape::compound};
    for (const Expression& argument : all) {
      result.size += argument.size;
      result.variables += argument.variables;
    }
    std::vector<double> values(all.size());
    for (std::size_t i = 0; i < result.values.size(); ++i) {
      std::ranges::transform(all, values.begin(), [i](const Expression& argument) { return argument.values[i]; });
      result.values[i] = applied(function, values);
    }
    return finite(result);
  }

  Expression atom() {
    if (accept(Kind::function)) return call(functionOf(tokens_[next_ - 1]));
    if (!accept(Kind::frac)) return operand();
    const Expression top = operand();
    return combine(Kind::divide, top, operand());
  }

  Expression operand() {
    const Token& token = peek();
    if (accept(Kind::number)) {
      return finite({.values = constant(token.value),
                     .shape = token.fraction ? Shape::fraction : Shape::literal,
                     .decimals = token.decimals,
                     .digits = token.digits});
    }
    if (accept(Kind::valued)) return finite({.values = constant(token.value), .shape = Shape::compound});
    if (accept(Kind::symbol)) return {.values = symbols_[static_cast<std::size_t>(token.value)], .variables = 1};
    if (accept(Kind::open)) {
      Expression inner = sum();
      if (const Token& comma = peek(); accept(Kind::comma)) {
        Expression other = sum();
        if (comma.value == 1) std::swap(inner, other);
        inner.values[1] = other.value();
        inner.point = true;
      }
      if (accept(Kind::close)) return inner;
    }
    fail(Reason::incomplete);
    return {};
  }

  TokenSpan tokens_;
  std::span<const Values> symbols_;
  std::size_t next_ = 0;
  int depth_ = 0;
  std::optional<Reason> failure_;
};

}  // namespace

Read<Expression> evaluate(TokenSpan tokens, std::span<const Values> symbols) { return Parser(tokens, symbols).run(); }

bool same(double a, double b) { return std::abs(a - b) <= 1e-11 * std::max(std::abs(a), std::abs(b)); }

bool same(const Values& a, const Values& b) {
  return std::ranges::equal(a, b, [](double first, double second) { return same(first, second); });
}

bool rounds(const Expression& literal, double exact, int leastDigits) {
  if (literal.shape != Shape::literal || literal.variables > 0 || literal.digits < leastDigits) return false;
  double unit = powerOfTen(-literal.decimals);
  for (int digits = literal.digits; digits > std::max(leastDigits, 3) && unit >= 1; --digits) {
    if (const double tens = literal.value() / (10 * unit); !same(tens, std::round(tens))) break;
    unit *= 10;
  }
  return std::abs(literal.value() - exact) <= (0.5 + 1e-9) * unit;
}

}  // namespace lab

#include "checking/exercise.h"

#include <algorithm>
#include <cmath>

#include "checking/fold.h"
#include "checking/lexer.h"
#include "numeric/random.h"

namespace lab {
namespace {

constexpr int kMaxDraws = 20000;

bool overlap(const Span& a, const Span& b) { return a.holds(b.low) || a.holds(b.high) || b.holds(a.low); }

Lexicon namesOf(const PartSpec& part) {
  Lexicon names;
  for (std::size_t i = 0; i < part.symbols.size(); ++i) {
    names.add(part.symbols[i].name, Kind::symbol, static_cast<double>(i));
    for (const std::string& spelling : part.symbols[i].spellings)
      names.add(spelling, Kind::symbol, static_cast<double>(i));
  }
  for (const std::string& word : part.words) names.add(word, Kind::filler);
  return names;
}

}  // namespace

Exercise::Exercise(ExerciseSpec spec) : spec_(std::move(spec)), parameters_(spec_.parameters.size()) {
  for (std::size_t i = 0; i < spec_.parameters.size(); ++i) {
    parameterNames_.add(spec_.parameters[i].name, Kind::symbol, static_cast<double>(i));
  }
  for (const PartSpec& part : spec_.parts) partNames_.push_back(namesOf(part));
}

bool Exercise::choose(std::uint32_t variant) {
  if (variant_ == variant) return true;
  variant_.reset();
  std::uint32_t seed = variant;
  for (const char c : spec_.name) seed = deriveSeed(seed, static_cast<unsigned char>(c));
  Random random(seed);
  for (int draw = 0; draw < (variant == 0 ? 1 : kMaxDraws); ++draw) {
    questions_.assign(spec_.parts.size(), std::nullopt);
    bool varies = false;
    bool differs = false;
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
      const auto& [name, course, choices] = spec_.parameters[i];
      const bool drawn = variant != 0 && !choices.empty();
      parameters_[i] = constant(drawn ? choices[random.below(choices.size())] : course);
      varies = varies || drawn;
      differs = differs || !same(parameters_[i][0], course);
    }
    if (varies == differs && isSound()) {
      variant_ = variant;
      return true;
    }
  }
  return false;
}

const Tokens& Exercise::tokensOf(const std::string& expression) {
  for (const auto& lexed : lexed_) {
    if (lexed->source == expression) return lexed->tokens;
  }
  Lexed& lexed = *lexed_.emplace_back(std::make_unique<Lexed>(expression, fold(expression)));
  lexed.tokens = lex(lexed.folded, parameterNames_);
  return lexed.tokens;
}

double Exercise::valueOf(const std::string& expression) {
  const TokenSpan tokens = tokensOf(expression);
  const auto side = [this](TokenSpan part) -> double {
    const auto read = evaluate(part, parameters_);
    const auto* value = std::get_if<Expression>(&read);
    return value != nullptr ? value->value() : NAN;
  };
  const auto sign = std::ranges::find_if(tokens, [](const Token& token) {
    return token.is(Kind::equals) || token.within(Kind::greater, Kind::less) || token.text == "!=";
  });
  if (sign == tokens.end()) return side(tokens);
  const double left = side({tokens.begin(), sign});
  const double right = side({sign + 1, tokens.end()});
  if (std::isnan(left + right)) return NAN;
  if (sign->text == "!=") return static_cast<double>(!same(left, right));
  if (same(left, right)) return static_cast<double>(sign->text.ends_with('='));
  return static_cast<double>(sign->is(left > right ? Kind::greater : Kind::less));
}

std::vector<Values> Exercise::symbolValues(const PartSpec& part) {
  Random random(1);
  std::vector<Values> symbols(part.symbols.size());
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    for (double& value : symbols[i])
      value = part.symbols[i].value.empty() ? random.between(0.3F, 3) : valueOf(part.symbols[i].value);
  }
  return symbols;
}

std::optional<Expression> Exercise::formulaOf(std::size_t part, const std::string& expression,
                                              std::span<const Values> symbols) {
  const std::string folded = fold(expression);
  const auto read = evaluate(lex(folded, partNames_[part]), symbols);
  const auto* formula = std::get_if<Expression>(&read);
  return formula != nullptr ? std::optional(*formula) : std::nullopt;
}

bool Exercise::isFormula(std::size_t part, const std::string& expression) {
  return formulaOf(part, expression, symbolValues(spec_.parts[part])).has_value();
}

// Empty if two scores tie.
Order Exercise::ranked(const std::vector<std::string>& scores) {
  std::vector<double> values;
  values.reserve(scores.size());
  for (const std::string& score : scores) values.push_back(valueOf(score));
  Order order(values.size());
  for (std::size_t item = 0; item < values.size(); ++item) {
    const double own = values[item];
    if (std::ranges::count_if(values, [own](double other) { return same(other, own); }) != 1) return {};
    order[std::ranges::count_if(values, [own](double other) { return other > own; })] = static_cast<int>(item);
  }
  return order;
}

NumberKey Exercise::numberKey(const PartSpec& part, std::span<const double> simulated) {
  const auto widened = [&part](double low, double high) {
    const Span span{low - part.margin, high + part.margin};
    return part.share ? Span{std::max(span.low, 0.0), std::min(span.high, 1.0)} : span;
  };
  NumberKey key{.right = {NAN, NAN}, .share = part.share, .quantity = part.quantity};
  if (!part.key.empty()) {
    const double value = valueOf(part.key.front());
    key.right = widened(value, value);
  } else if (!simulated.empty()) {
    // Rounded outwards to the digits that a widget or the course's table shows, so that their ends count too.
    const double perUnit = part.share ? 1e4 : 1e3;
    key.right = widened(std::floor(std::ranges::min(simulated) * perUnit) / perUnit,
                        std::ceil(std::ranges::max(simulated) * perUnit) / perUnit);
  }
  for (const auto& slip : part.slips) {
    const double low = valueOf(slip.front());
    key.slips.push_back(slip.size() > 1 ? Span{low, valueOf(slip.back())} : widened(low, low));
  }
  return key;
}

FormulaKey Exercise::formulaKey(std::size_t part) {
  const PartSpec& spec = spec_.parts[part];
  FormulaKey key{.symbols = symbolValues(spec), .simplified = spec.simplified};
  const Expression unreadable{.values = constant(NAN)};
  key.right = formulaOf(part, spec.key.front(), key.symbols).value_or(unreadable);
  for (const auto& slip : spec.slips)
    key.slips.push_back(formulaOf(part, slip.front(), key.symbols).value_or(unreadable).values);
  return key;
}

const Question& Exercise::question(std::size_t part, std::span<const double> simulated) {
  std::optional<Question>& known = questions_[part];
  if (known && !spec_.parts[part].key.empty()) return *known;
  return known.emplace(workOut(part, simulated));
}

Question Exercise::workOut(std::size_t part, std::span<const double> simulated) {
  const PartSpec& spec = spec_.parts[part];
  Question question;
  if (!spec.scale.empty()) question.scale = valueOf(spec.scale);
  if (spec.type == PartType::number) {
    question.key = numberKey(spec, simulated);
  } else if (spec.type == PartType::formula) {
    question.key = formulaKey(part);
  } else if (spec.type == PartType::order) {
    OrderKey key{ranked(spec.key)};
    for (std::size_t i = 0; i < spec.slips.size() && !key.right.empty(); ++i)
      key.slips.push_back(ranked(spec.slips[i]));
    question.key = std::move(key);
  } else {
    const auto holds = [this](const std::string& condition) { return valueOf(condition) == 1; };
    const auto right = static_cast<int>(std::ranges::find_if(spec.key, holds) - spec.key.begin());
    question.key =
        ChoiceKey{std::ranges::count_if(spec.key, holds) == 1 ? right : -1, static_cast<int>(spec.key.size())};
  }
  return question;
}

// A simulated key is not known here; the build tries its slips on many variants instead.
bool Exercise::isSound(std::size_t part) {
  if (spec_.parts[part].key.empty()) return true;
  const Question& asked = question(part);
  if (const auto* key = std::get_if<NumberKey>(&asked.key)) {
    return std::isfinite(key->right.low) &&
           std::ranges::none_of(key->slips, [key](const Span& slip) { return overlap(slip, key->right); });
  }
  if (const auto* key = std::get_if<FormulaKey>(&asked.key)) {
    return std::ranges::none_of(key->slips, [key](const Values& slip) { return same(slip, key->right.values); });
  }
  if (const auto* key = std::get_if<OrderKey>(&asked.key)) {
    return !key->right.empty() &&
           std::ranges::none_of(key->slips, [key](const Order& slip) { return slip.empty() || slip == key->right; });
  }
  return std::get_if<ChoiceKey>(&asked.key)->right >= 0;
}

bool Exercise::isSound() {
  for (const std::string& requirement : spec_.requirements) {
    if (valueOf(requirement) != 1) return false;
  }
  for (std::size_t part = 0; part < spec_.parts.size(); ++part) {
    if (!isSound(part)) return false;
  }
  return true;
}

Verdict Exercise::check(std::size_t part, std::string_view answer, std::span<const double> simulated) {
  return lab::check(answer, question(part, simulated), partNames_[part]);
}

}  // namespace lab

#include "checking/exercise.h"

#include <algorithm>
#include <cmath>

#include "checking/fold.h"
#include "checking/functions.h"
#include "numeric/random.h"

namespace lab {
namespace {

constexpr int kMaxDraws = 20000;

bool overlap(const Span& a, const Span& b) { return a.holds(b.low) || a.holds(b.high) || b.holds(a.low); }

// The number that begins an option of a number and at most one word.
ChoiceKey::Number numberOf(const SymbolSpec& option) {
  for (const std::string& words : option.spellings) {
    const std::string folded = fold(words);
    const Tokens tokens = lex(folded, {});
    const bool negative = at(tokens, 0).is(Kind::minus);
    const std::size_t end = negative ? 2 : 1;
    if (!at(tokens, end - 1).is(Kind::number) || tokens.size() > end + 1) continue;
    return {negative ? -tokens[1].value : tokens[0].value, tokens.size() > end};
  }
  return {NAN, false};
}

template <class Slips, class Test>
std::optional<Flaw> firstSlip(const Slips& slips, Test test, bool equalsKey) {
  const auto slip = std::ranges::find_if(slips, test);
  if (slip == slips.end()) return std::nullopt;
  return Flaw{static_cast<int>(slip - slips.begin()), equalsKey};
}

}  // namespace

Exercise::Exercise(ExerciseSpec spec)
    : spec_(std::move(spec)),
      topics_(spec_.parts.size()),
      symbolNames_(spec_.parts.size()),
      parameters_(spec_.parameters.size()) {
  for (std::size_t i = 0; i < spec_.parameters.size(); ++i) {
    parameterNames_.add(spec_.parameters[i].name, Kind::symbol, static_cast<double>(i));
  }
  parameterNames_.add(authorsSigns());
  parameterNames_.add(functionNames());
}

bool Exercise::choose(std::uint32_t variant) {
  if (variant_ == variant) return isDrawn_;
  variant_ = variant;
  isDrawn_ = draw(variant);
  return isDrawn_;
}

double Exercise::numbers() const {
  double code = 0;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const std::vector<double>& choices = spec_.parameters[i].choices;
    const auto digit = std::ranges::find(choices, parameters_[i][0]) - choices.begin();
    code = code * static_cast<double>(choices.size() + 1) + static_cast<double>(digit);
  }
  // Past a double's whole numbers, codes would collide, and variants all but never do.
  return code < 0x1p53 ? code : -1.0 - variant_.value_or(0);
}

bool Exercise::draw(std::uint32_t variant) {
  std::uint32_t seed = variant;
  for (const char c : spec_.name) seed = deriveSeed(seed, static_cast<unsigned char>(c));
  Random random(seed);
  for (int tries = variant == 0 ? 1 : kMaxDraws; tries > 0; --tries) {
    keys_.assign(spec_.parts.size(), std::nullopt);
    bool varies = false;
    bool differs = false;
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
      const auto& [name, course, choices] = spec_.parameters[i];
      const bool drawn = variant != 0 && !choices.empty();
      parameters_[i] = constant(drawn ? choices[random.below(choices.size())] : course);
      varies = varies || drawn;
      differs = differs || !same(parameters_[i][0], course);
    }
    if (varies == differs && isSound()) return true;
  }
  return false;
}

const Tokens& Exercise::tokensOf(const std::string& expression) {
  for (const auto& lexed : lexed_) {
    if (lexed->source == expression) return lexed->tokens;
  }
  Lexed& lexed = *lexed_.emplace_back(std::make_unique<Lexed>(expression, fold(expression)));
  lexed.tokens = lex(lexed.folded, parameterNames_, {.ownFirst = true});
  return lexed.tokens;
}

double Exercise::valueOf(const std::string& expression) {
  TokenSpan rest = tokensOf(expression);
  const auto takeSide = [&]() -> double {
    const auto length =
        static_cast<std::size_t>(std::ranges::find(rest, Kind::comparison, &Token::kind) - rest.begin());
    const auto read = evaluate(rest.first(length), parameters_);
    rest = rest.subspan(length);
    return read ? read->value() : NAN;
  };
  double left = takeSide();
  if (rest.empty()) return left;
  bool holds = true;
  while (!rest.empty()) {
    const auto outcomes = static_cast<unsigned>(rest.front().value);
    rest = rest.subspan(1);
    const double right = takeSide();
    if (std::isnan(left + right)) return NAN;
    holds = holds && (outcomes & (same(left, right) ? kEqual : left < right ? kLess : kGreater)) != 0;
    left = right;
  }
  return holds ? 1 : 0;
}

// Whether the key of a number or a formula has such a token.
bool Exercise::keyHas(std::size_t part, bool (*test)(const Token&)) {
  const PartSpec& spec = spec_.parts[part];
  if (spec.key.empty() || spec.type > PartType::formula) return false;
  if (spec.type == PartType::number) return std::ranges::any_of(tokensOf(spec.key.front()), test);
  const std::string folded = fold(spec.key.front());
  return std::ranges::any_of(lex(folded, symbolNames(part), {.ownFirst = true}), test);
}

std::vector<Values> Exercise::symbolValues(std::size_t part) {
  Random random(1);
  const auto& specs = spec_.parts[part].symbols;
  const bool hasCorners = keyHas(part, isPiecewise);
  std::vector<Values> symbols(specs.size());
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    Values& own = symbols[i];
    for (double& value : own) value = specs[i].value.empty() ? random.between(0.3F, 3) : valueOf(specs[i].value);
    // Every pair in both orders and every symbol with both signs, or abs(a) and max(a, b) might pass for a.
    if (hasCorners && specs[i].value.empty()) own = {own[0], 3.3 - own[0], -own[2], 10 * own[3]};
  }
  // A root or a logarithm beside the corner may allow no sign but one.
  if (hasCorners && !formulaOf(part, spec_.parts[part].key.front(), symbols)) {
    for (std::size_t i = 0; i < symbols.size(); ++i) symbols[i][2] *= specs[i].value.empty() ? -1 : 1;
  }
  return symbols;
}

// A key is written in the symbols' names, but may use their words as well.
const Lexicon& Exercise::symbolNames(std::size_t part) {
  if (symbolNames_[part]) return *symbolNames_[part];
  symbolNames_[part] = std::make_unique<Lexicon>();
  Lexicon& names = *symbolNames_[part];
  const auto& specs = spec_.parts[part].symbols;
  for (std::size_t i = 0; i < specs.size(); ++i) names.add(specs[i].name, Kind::symbol, static_cast<double>(i));
  for (std::size_t i = 0; i < specs.size(); ++i) {
    for (const std::string& words : specs[i].spellings) names.add(words, Kind::symbol, static_cast<double>(i));
  }
  names.add(authorsSigns());
  names.add(functionNames());
  return names;
}

std::optional<Expression> Exercise::formulaOf(std::size_t part, const std::string& expression,
                                              std::span<const Values> symbols) {
  const std::string folded = fold(expression);
  const auto read = evaluate(lex(folded, symbolNames(part), {.ownFirst = true}), symbols);
  return read ? std::optional(*read) : std::nullopt;
}

bool Exercise::isFormula(std::size_t part, const std::string& expression) {
  return formulaOf(part, expression, symbolValues(part)).has_value();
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
  NumberKey key{.right = {NAN, NAN}, .share = part.share, .least = part.least};
  if (!part.key.empty()) {
    const double value = valueOf(part.key.front());
    key.right = widened(value, value);
  } else if (!simulated.empty() && part.least) {
    key.right = {simulated.front(), simulated.front() + part.margin};  // any less would miss the goal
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
  FormulaKey key{.symbols = symbolValues(part), .simplified = spec.simplified};
  const Expression unreadable{.values = constant(NAN)};
  key.right = formulaOf(part, spec.key.front(), key.symbols).value_or(unreadable);
  for (const auto& slip : spec.slips)
    key.slips.push_back(formulaOf(part, slip.front(), key.symbols).value_or(unreadable).values);
  return key;
}

ChoiceKey Exercise::choiceKey(const PartSpec& part) {
  const auto holds = [this](const std::string& condition) { return valueOf(condition) == 1; };
  const auto right = static_cast<int>(std::ranges::find_if(part.key, holds) - part.key.begin());
  return {std::ranges::count_if(part.key, holds) == 1 ? right : -1, static_cast<int>(part.key.size())};
}

const Key& Exercise::key(std::size_t part, std::span<const double> simulated) {
  std::optional<Key>& known = keys_[part];
  if (known && !spec_.parts[part].key.empty()) return *known;
  return known.emplace(workOut(part, simulated));
}

Key Exercise::workOut(std::size_t part, std::span<const double> simulated) {
  const PartSpec& spec = spec_.parts[part];
  if (spec.type == PartType::number) return numberKey(spec, simulated);
  if (spec.type == PartType::formula) return formulaKey(part);
  if (spec.type == PartType::choice) return choiceKey(spec);
  OrderKey key{ranked(spec.key)};
  for (std::size_t i = 0; i < spec.slips.size() && !key.right.empty(); ++i) key.slips.push_back(ranked(spec.slips[i]));
  return key;
}

// What counts as a flaw decides which numbers a variant has, and so can never change.
// A simulated key is not known here; the build tries its slips on many variants instead.
std::optional<Flaw> Exercise::flawOf(std::size_t part) {
  if (spec_.parts[part].key.empty()) return std::nullopt;
  const Key& own = key(part);
  if (const auto* key = std::get_if<NumberKey>(&own)) {
    if (!std::isfinite(key->right.low)) return Flaw{};
    return firstSlip(key->slips, [key](const Span& slip) { return overlap(slip, key->right); }, true);
  }
  if (const auto* key = std::get_if<FormulaKey>(&own)) {
    return firstSlip(key->slips, [key](const Values& slip) { return same(slip, key->right.values); }, true);
  }
  if (const auto* key = std::get_if<OrderKey>(&own)) {
    if (key->right.empty()) return Flaw{};
    if (auto tie = firstSlip(key->slips, [](const Order& slip) { return slip.empty(); }, false)) return tie;
    return firstSlip(key->slips, [key](const Order& slip) { return slip == key->right; }, true);
  }
  return std::get_if<ChoiceKey>(&own)->right >= 0 ? std::nullopt : std::optional(Flaw{});
}

bool Exercise::isSound() {
  for (const std::string& requirement : spec_.requirements) {
    if (valueOf(requirement) != 1) return false;
  }
  for (std::size_t part = 0; part < spec_.parts.size(); ++part) {
    if (flawOf(part)) return false;
  }
  return true;
}

const Topic& Exercise::topic(std::size_t part) {
  if (topics_[part]) return *topics_[part];
  const PartSpec& spec = spec_.parts[part];
  std::vector<std::string> used;
  if (spec.type == PartType::number && !spec.key.empty()) {
    for (const Token& token : tokensOf(spec.key.front())) {
      if (token.is(Kind::symbol)) used.push_back(spec_.parameters[static_cast<std::size_t>(token.value)].name);
    }
  }
  topics_[part] =
      std::make_unique<Topic>(spec, used, spec_.mentions, [this](const auto& each) { return valueOf(each); });
  if (keyHas(part, [](const Token& token) { return token.is(Kind::function); })) topics_[part]->allowFunctions();
  return *topics_[part];
}

void Exercise::respell(std::size_t part, std::size_t symbol, std::vector<std::string> spellings) {
  std::vector<std::string>& own = spec_.parts[part].symbols[symbol].spellings;
  if (own == spellings) return;
  own = std::move(spellings);
  topics_[part].reset();
}

Verdict Exercise::check(std::size_t part, std::string_view answer, std::span<const double> simulated) {
  const Key& own = key(part, simulated);
  if (const auto* number = std::get_if<NumberKey>(&own);
      number != nullptr && !(number->right.low <= number->right.high))
    return refuse(Reason::noKey);
  if (const auto* choice = std::get_if<ChoiceKey>(&own)) {
    ChoiceKey numbered = *choice;
    for (const SymbolSpec& option : spec_.parts[part].symbols) numbered.numbers.push_back(numberOf(option));
    return lab::check(answer, numbered, topic(part));
  }
  return lab::check(answer, own, topic(part));
}

Verdict Exercise::pick(std::size_t part, std::span<const int> symbols) {
  const Key& own = key(part);
  const auto* order = std::get_if<OrderKey>(&own);
  return order != nullptr ? lab::pick(symbols, *order) : lab::pick(symbols, *std::get_if<ChoiceKey>(&own));
}

}  // namespace lab

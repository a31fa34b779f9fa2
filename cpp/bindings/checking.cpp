#include <emscripten/bind.h>

#include "bindings/convert.h"
#include "checking/exercise.h"

namespace lab::bindings {
namespace {

PartSpec partOf(const val& part) {
  PartSpec spec{.type = static_cast<PartType>(integer(part, "type")),
                .key = texts(part, "key"),
                .questions = texts(part, "questions"),
                .words = texts(part, "words"),
                .others = texts(part, "others"),
                .scale = text(part, "scale"),
                .margin = number(part, "margin"),
                .share = part["share"].isTrue(),
                .simplified = part["simplified"].isTrue(),
                .least = part["least"].isTrue(),
                .quantity = static_cast<Quantity>(integer(part, "quantity")),
                .axis = integer(part, "axis")};
  for (const val& given : items(part, "givens"))
    spec.givens.push_back({text(given, "value"), texts(given, "spellings")});
  for (const val& slip : items(part, "slips")) spec.slips.push_back(texts(slip, "values"));
  for (const val& symbol : items(part, "symbols")) {
    spec.symbols.push_back({text(symbol, "name"), texts(symbol, "spellings"), text(symbol, "value")});
  }
  return spec;
}

ExerciseSpec specOf(const val& exercise) {
  ExerciseSpec spec{.name = text(exercise, "name"),
                    .requirements = texts(exercise, "requirements"),
                    .mentions = texts(exercise, "mentions")};
  for (const val& parameter : items(exercise, "parameters")) {
    spec.parameters.push_back({text(parameter, "name"), number(parameter, "course"), numbers(parameter, "choices")});
  }
  for (const val& part : items(exercise, "parts")) spec.parts.push_back(partOf(part));
  return spec;
}

// An exercise as web/engine/exercise.ts lays it out.
class Marker {
 public:
  explicit Marker(const val& exercise) : exercise_(specOf(exercise)) {}

  bool choose(std::uint32_t variant) { return exercise_.choose(variant); }
  double numbersOf(std::uint32_t variant) { return choose(variant) ? exercise_.numbers() : NAN; }
  double valueOf(const std::string& expression) { return exercise_.valueOf(expression); }
  bool isFormula(std::uint32_t part, const std::string& expression) { return exercise_.isFormula(part, expression); }

  // The items of an ordering best first, or the right option alone.
  val rightSymbols(std::uint32_t part) {
    const Key& own = exercise_.key(part);
    std::vector<double> symbols;
    if (const auto* key = std::get_if<OrderKey>(&own)) symbols.assign(key->right.begin(), key->right.end());
    if (const auto* key = std::get_if<ChoiceKey>(&own)) symbols.push_back(key->right);
    return toArray(symbols);
  }

  val flaw(std::uint32_t part) {
    const auto flaw = exercise_.flawOf(part);
    return flaw ? array_.call<val>("of", flaw->slip, flaw->equalsKey) : val::undefined();
  }

  void respell(std::uint32_t part, std::uint32_t index, const val& symbol) {
    exercise_.respell(part, index, texts(symbol, "spellings"));
  }

  val check(std::uint32_t part, const std::string& answer, double course, double converged) {
    return toValue(exercise_.check(part, answer, std::array{course, converged}));
  }

  val pick(std::uint32_t part, const val& picked) {
    const auto symbols = numbers(picked, "symbols");
    return toValue(exercise_.pick(part, std::vector<int>(symbols.begin(), symbols.end())));
  }

 private:
  // One call, since every crossing costs about as much as the marking. Most verdicts echo a single number.
  val toValue(const Verdict& verdict) {
    const auto& [pattern, values] = verdict.reading;
    return array_.call<val>("of", static_cast<int>(verdict.reason), verdict.index, verdict.quote, pattern,
                            values.size() > 1 ? toArray(values)
                            : values.empty()  ? val::undefined()
                                              : val(values[0]));
  }

  Exercise exercise_;
  val array_ = val::global("Array");
};

}  // namespace

EMSCRIPTEN_BINDINGS(checking) {
  emscripten::class_<Marker>("Marker")
      .constructor<const val&>()
      .function("choose", &Marker::choose)
      .function("numbersOf", &Marker::numbersOf)
      .function("evaluate", &Marker::valueOf)
      .function("isFormula", &Marker::isFormula)
      .function("rightSymbols", &Marker::rightSymbols)
      .function("flaw", &Marker::flaw)
      .function("respell", &Marker::respell)
      .function("pick", &Marker::pick)
      .function("check", &Marker::check);
}

}  // namespace lab::bindings

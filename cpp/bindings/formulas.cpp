#include <emscripten/bind.h>

#include "bindings/convert.h"
#include "guidance/advice.h"
#include "guidance/closed_forms.h"

namespace lab::bindings {
namespace {

Bell bellOf(const val& bell) { return {number(bell, "mean"), number(bell, "std")}; }

val guideNumbers(const val& request) {
  return val(guide(number(request, "negative"), number(request, "positive"), number(request, "scale")));
}

val target(const val& request) {
  const auto bell = guidanceTarget(bellOf(request["positive"]), bellOf(request["negative"]), number(request, "scale"));
  if (!bell) return val::undefined();
  val result = val::object();
  put(result, "mean", bell->mean);
  put(result, "std", bell->std);
  return result;
}

val densities(const val& request) {
  const Bell bell = bellOf(request);
  auto values = numbers(request, "at");
  for (double& value : values) value = bell.densityAt(value);
  return toArray(values);
}

val arrows(const val& request) {
  const auto arrow = [&request](const char* name) {
    const auto values = numbers(request, name);
    return Arrow{values[0], values[1]};
  };
  const auto [shared, plain, perpNeg] = arrowsOf(arrow("positive"), arrow("negative"), number(request, "scale"));
  val result = val::object();
  put(result, "shared", toArray(shared));
  put(result, "plain", toArray(plain));
  put(result, "perpNeg", toArray(perpNeg));
  return result;
}

val adviseOn(const val& settings) {
  const Advice advice = advise({static_cast<Family>(integer(settings, "family")), number(settings, "cfg"),
                                number(settings, "guidance"), settings["hasNegative"].isTrue()});
  val result = val::object();
  put(result, "usual", toArray(std::array{advice.usualLow, advice.usualHigh}));
  put(result, "callsPerStep", advice.callsPerStep);
  put(result, "negativeActs", val(advice.negativeActs));
  put(result, "strength", advice.strength);
  put(result, "symptom", static_cast<double>(advice.symptom));
  put(result, "usualStrength", toArray(advice.usualStrength));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(formulas) {
  emscripten::function("guide", &guideNumbers);
  emscripten::function("target", &target);
  emscripten::function("densities", &densities);
  emscripten::function("arrows", &arrows);
  emscripten::function("advise", &adviseOn);
}

}  // namespace lab::bindings

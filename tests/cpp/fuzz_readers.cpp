// libFuzzer's target: any bytes as an answer to each type of part, and as a prompt.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "guidance/prompt.h"
#include "questions.h"

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static lab::Exercise exercise(lab::test::sampleExercise());
  static const lab::Vocabulary kWords{7, {{"castle", 3}, {"성", 1}, {"fog", 2}, {"clear", 5}}, {{2, 5}}};
  const std::string text(data, data + size);
  require(exercise.choose(0));
  for (std::size_t part = 0; part < lab::test::kSampleParts; ++part) {
    const lab::Verdict verdict = exercise.check(part, text);
    const auto marks = std::ranges::count_if(verdict.reading.pattern, [](char c) { return c == '#' || c == '$'; });
    require(static_cast<std::size_t>(marks) == verdict.reading.values.size());
    if (part == lab::test::kNumber && verdict.reason == lab::Reason::right) {
      require(std::abs(verdict.reading.values.at(0) + 1.1) < 0.006);
    }
  }
  if (const auto prompt = lab::parsePrompt(text, kWords)) {
    for (const lab::PromptPart& part : *prompt)
      require(part.clusters != 0 && std::abs(part.weight) <= lab::kMaxPartWeight);
  }
  return 0;
}

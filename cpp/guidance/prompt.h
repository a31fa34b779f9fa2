#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "models/fault.h"
#include "models/vocabulary.h"

namespace lab {

constexpr std::size_t kMaxPromptParts = 16;
constexpr double kMaxPartWeight = 100;

struct PromptPart {
  std::string words;
  Selection clusters = 0;
  double weight = 1;
};

// One part, or several joined by AND.
using Prompt = std::vector<PromptPart>;

// Reads "castle, fog AND clear:0.8" with AUTOMATIC1111's syntax for AND. The empty prompt selects every cluster.
Result<Prompt> parsePrompt(std::string_view text, const Vocabulary& vocabulary);

// What a prompt that cannot be read may have meant, one on each line. They are only offered, because "and" has two
// meanings here, and "(castle:1.2)" is emphasis in real tools and no weight.
std::string corrections(std::string_view text, const Vocabulary& vocabulary, bool composable);

// Whether a prompt is a single part at full weight, which a tool handles without composing.
inline bool isPlain(const Prompt& prompt) { return prompt.size() == 1 && prompt.front().weight == 1; }

}  // namespace lab

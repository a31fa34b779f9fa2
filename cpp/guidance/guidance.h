#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "guidance/prompt.h"
#include "guidance/remedies.h"
#include "models/denoiser.h"

namespace lab {

struct Prompts {
  Prompt positive;
  PromptPart negative;
};

// A fault names its field, "prompt" or "negative".
Result<Prompts> parsePrompts(std::string_view positive, std::string_view negative, const Vocabulary& vocabulary);

// Everything that says how a denoiser is steered.
struct Guidance {
  Prompts prompts;
  float scale = 1;
  std::optional<float> perpNeg;
  Remedies remedies;
};

// A fresh rule for one run of a sampler. It refers to the denoiser, which must outlive it.
std::unique_ptr<Rule> makeRule(Denoiser& denoiser, const Guidance& guidance);

// The predictions behind one guided estimate, for showing.
Prediction probe(Denoiser& denoiser, const Guidance& guidance, const Batch& x, double sigma);

}  // namespace lab

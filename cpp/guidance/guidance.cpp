#include "guidance/guidance.h"

#include "guidance/cfg.h"
#include "guidance/perp_neg.h"

namespace lab {

Result<Prompts> parsePrompts(std::string_view positive, std::string_view negative, const Toy& toy) {
  auto wanted = parsePrompt(positive, toy);
  if (const auto* fault = std::get_if<Fault>(&wanted)) return Fault{fault->code, fault->detail, "prompt"};
  auto avoided = parsePrompt(negative, toy);
  if (const auto* fault = std::get_if<Fault>(&avoided)) return Fault{fault->code, fault->detail, "negative"};
  Prompt& parts = *std::get_if<Prompt>(&avoided);
  if (!isPlain(parts)) return Fault{"composedNegative", std::string(negative), "negative"};
  return Prompts{std::move(*std::get_if<Prompt>(&wanted)), std::move(parts.front())};
}

std::unique_ptr<Rule> makeRule(Denoiser& denoiser, const Guidance& guidance) {
  const auto& [positive, negative] = guidance.prompts;
  std::unique_ptr<Rule> rule;
  if (guidance.perpNeg == 0) {  // ComfyUI then skips the negative, which leaves CFG against the empty prompt
    rule = std::make_unique<Cfg>(denoiser, positive, denoiser.everything());
  } else if (guidance.perpNeg) {
    rule = std::make_unique<PerpNeg>(denoiser, positive, negative.clusters, *guidance.perpNeg);
  } else {
    rule = std::make_unique<Cfg>(denoiser, positive, negative.clusters);
  }
  const auto wrap = [&rule]<class Settings>(const std::optional<Settings>& settings) {
    if (settings) rule = std::make_unique<Remedy<Settings>>(std::move(rule), *settings);
  };
  wrap(guidance.apg);
  wrap(guidance.interval);
  wrap(guidance.rescale);
  wrap(guidance.threshold);
  return rule;
}

Prediction probe(Denoiser& denoiser, const Guidance& guidance, const Batch& x, double sigma) {
  Prediction prediction;
  makeRule(denoiser, guidance)->apply(x, sigma, guidance.scale, prediction);
  denoiser.denoise(x, sigma, guidance.prompts.negative.clusters, prediction.negative);
  return prediction;
}

}  // namespace lab

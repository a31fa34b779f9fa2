#include "guidance/guidance.h"

#include "guidance/cfg.h"
#include "guidance/perp_neg.h"

namespace lab {
namespace {

std::string listed(const Vocabulary& vocabulary) {
  std::string list;
  int room = 40;
  for (const Word& word : vocabulary.words) {
    if (word.listed && room-- > 0) list.append(list.empty() ? "" : ", ").append(word.spelling);
  }
  return list;
}

Fault explained(const Fault& fault, const std::string& field, std::string_view text, const Vocabulary& vocabulary) {
  std::string meant = fault.code == "unknownWord" ? corrections(text, vocabulary, field == "prompt") : "";
  if (meant.empty()) return {fault.code, fault.detail, field, listed(vocabulary)};
  return {"misspelled", fault.detail, field, std::move(meant)};
}

}  // namespace

Result<Prompts> parsePrompts(std::string_view positive, std::string_view negative, const Vocabulary& vocabulary) {
  auto wanted = parsePrompt(positive, vocabulary);
  if (!wanted) return std::unexpected(explained(wanted.error(), "prompt", positive, vocabulary));
  auto avoided = parsePrompt(negative, vocabulary);
  if (!avoided) return std::unexpected(explained(avoided.error(), "negative", negative, vocabulary));
  if (!isPlain(*avoided)) return std::unexpected(Fault{"composedNegative", std::string(negative), "negative"});
  return Prompts{std::move(*wanted), std::move(avoided->front())};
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
  guidance.remedies.each([&rule]<class Settings>(const char* /*name*/, const std::optional<Settings>& settings) {
    if (settings) rule = std::make_unique<Remedy<Settings>>(std::move(rule), *settings);
  });
  return rule;
}

Prediction probe(Denoiser& denoiser, const Guidance& guidance, const Batch& x, double sigma) {
  Prediction prediction;
  makeRule(denoiser, guidance)->apply(x, sigma, guidance.scale, prediction);
  denoiser.denoise(x, sigma, guidance.prompts.negative.clusters, prediction.negative);
  return prediction;
}

}  // namespace lab

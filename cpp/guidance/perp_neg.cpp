#include "guidance/perp_neg.h"

namespace lab {

void PerpNeg::contrastPrompt(const Batch& x, double sigma) {
  bool first = true;
  for (const PromptPart& part : prompt_) {
    // A part that adds nothing must not set the size against which the others are measured.
    if (part.weight == 0 || part.clusters == denoiser_.everything()) continue;
    Contrast& contrast = first ? pull_ : part_;
    denoiser_.contrast(x, sigma, part.clusters, contrast);
    if (part.weight != 1) {
      mix(contrast.direction, static_cast<float>(part.weight), contrast.direction, 0, contrast.direction);
    }
    if (!first) {
      // Both are measured against the larger, so that neither underflows.
      const auto relative = [](Lanes own, Lanes other) { return decay(min(own - other, Lanes{})); };
      mapLanes(factors_, relative, pull_.log2Size, part_.log2Size);
      scaleRows(pull_.direction, factors_);
      mapLanes(factors_, relative, part_.log2Size, pull_.log2Size);
      addScaledRows(pull_.direction, pull_.direction, factors_, part_.direction);
      mapLanes(pull_.log2Size, [](Lanes a, Lanes b) { return max(a, b); }, pull_.log2Size, part_.log2Size);
    }
    first = false;
  }
  if (first) denoiser_.contrast(x, sigma, denoiser_.everything(), pull_);
}

void PerpNeg::apply(const Batch& x, double sigma, float scale, Prediction& out) {
  out.calls += static_cast<int>(prompt_.size()) + 2;
  contrastPrompt(x, sigma);
  denoiser_.denoise(x, sigma, negative_, out.negative);
  mapLanes(factors_, [](Lanes size) { return decay(size); }, pull_.log2Size);
  addScaledRows(out.positive, pull_.empty, factors_, pull_.direction);

  mix(push_, 1, out.negative, -1, pull_.empty);
  removeAlong(push_, pull_.direction, 1);

  const auto combine = [scale, strength = strength_](Lanes empty, Lanes positive, Lanes push) {
    return empty + scale * (positive - empty - strength * push);
  };
  mapLanes(out.guided, combine, pull_.empty, out.positive, push_);
}

}  // namespace lab

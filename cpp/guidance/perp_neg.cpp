#include "guidance/perp_neg.h"

#include <limits>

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
      const Column larger = pull_.log2Size.max(part_.log2Size);
      scaleRows(pull_.direction, mapLanes(pull_.log2Size - larger, decay));
      addScaledRows(pull_.direction, mapLanes(part_.log2Size - larger, decay), part_.direction);
      pull_.log2Size = larger;
    }
    first = false;
  }
  if (first) denoiser_.contrast(x, sigma, denoiser_.everything(), pull_);
}

void PerpNeg::apply(const Batch& x, double sigma, float scale, Prediction& out) {
  out.calls += static_cast<int>(prompt_.size()) + 2;
  contrastPrompt(x, sigma);
  denoiser_.denoise(x, sigma, negative_, out.negative);
  out.positive = pull_.empty;
  addScaledRows(out.positive, mapLanes(pull_.log2Size, [](Lanes size) { return decay(size); }), pull_.direction);

  // Where p is 0 the quotient is 0, which leaves n⊥ = n.
  mix(push_, 1, out.negative, -1, pull_.empty);
  const Column length = dotRows(pull_.direction, pull_.direction) + std::numeric_limits<float>::min();
  addScaledRows(push_, -dotRows(push_, pull_.direction) / length, pull_.direction);

  mix(out.guided, scale, out.positive, 1 - scale, pull_.empty);
  mix(out.guided, 1, out.guided, -scale * strength_, push_);
}

}  // namespace lab

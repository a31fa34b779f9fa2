#include "guidance/cfg.h"

namespace lab {

void Cfg::apply(const Batch& x, double sigma, float scale, Prediction& out) {
  out.calls += static_cast<int>(prompt_.size());
  if (isPlain(prompt_)) {
    denoiser_.denoise(x, sigma, prompt_.front().clusters, out.positive);
    if (scale == 1) {  // the negative cancels, and ComfyUI skips its call
      out.guided = out.positive;
      return;
    }
  }
  ++out.calls;
  denoiser_.denoise(x, sigma, negative_, out.negative);
  if (!isPlain(prompt_)) {
    double leftOver = 1;
    for (const PromptPart& part : prompt_) leftOver -= part.weight;
    for (const PromptPart& part : prompt_) {
      const bool first = &part == &prompt_.front();
      denoiser_.denoise(x, sigma, part.clusters, part_);
      mix(out.positive, first ? static_cast<float>(leftOver) : 1, first ? out.negative : out.positive,
          static_cast<float>(part.weight), part_);
    }
  }
  mix(out.guided, scale, out.positive, 1 - scale, out.negative);
}

}  // namespace lab

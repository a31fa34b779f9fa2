#pragma once

#include "guidance/prompt.h"
#include "guidance/rule.h"
#include "models/denoiser.h"

namespace lab {

// Perp-Neg (Armandpour and others, 2023) as in ComfyUI: E + w(p − strength·n⊥), with p = P − E and n = N − E.
// Under AND, p is the weighted sum of the parts' own differences.
class PerpNeg final : public Rule {
 public:
  PerpNeg(Denoiser& denoiser, Prompt prompt, Selection negative, float strength)
      : denoiser_(denoiser), prompt_(std::move(prompt)), negative_(negative), strength_(strength) {}

  void apply(const Batch& x, double sigma, float scale, Prediction& out) override;

 private:
  void contrastPrompt(const Batch& x, double sigma);

  Denoiser& denoiser_;
  Prompt prompt_;
  Selection negative_;
  float strength_;
  Contrast pull_;
  Contrast part_;
  Batch push_;
  Column factors_;
};

}  // namespace lab

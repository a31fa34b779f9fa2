#pragma once

#include "guidance/prompt.h"
#include "guidance/rule.h"
#include "models/denoiser.h"

namespace lab {

// Classifier-free guidance (Ho and Salimans, 2022), with AND as AUTOMATIC1111 sums it: N + w Σ aᵢ(Pᵢ − N).
class Cfg final : public Rule {
 public:
  Cfg(Denoiser& denoiser, Prompt prompt, Selection negative)
      : denoiser_(denoiser), prompt_(std::move(prompt)), negative_(negative) {}

  void apply(const Batch& x, double sigma, float scale, Prediction& out) override;

 private:
  Denoiser& denoiser_;
  Prompt prompt_;
  Selection negative_;
  Batch part_;
};

}  // namespace lab

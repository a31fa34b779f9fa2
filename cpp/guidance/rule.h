#pragma once

#include "numeric/batch.h"

namespace lab {

// Estimates of x₀, each samples × dimension.
struct Prediction {
  Batch guided;
  Batch positive;  // what the prompt alone predicts
  Batch negative;  // left as it was when a rule skips that call
  int calls = 0;   // the denoiser calls that a real tool would have made, summed over every use
};

// Turns denoiser calls into one guided estimate. The scale is the tools' "cfg": 1 is unguided, 0 the negative.
class Rule {
 public:
  virtual ~Rule() = default;
  virtual void apply(const Batch& x, double sigma, float scale, Prediction& out) = 0;
};

}  // namespace lab

#include "models/denoiser.h"

#include "numeric/lanes.h"

namespace lab {

void Denoiser::contrast(const Batch& x, double sigma, Selection prompt, Contrast& out) {
  denoise(x, sigma, everything(), out.empty);
  denoise(x, sigma, prompt, out.direction);
  mix(out.direction, 1, out.direction, -1, out.empty);
  out.log2Size.setZero(x.rows());
}

void Mixture::denoise(const Batch& x, double sigma, Selection prompt, Batch& out) {
  posterior(x, sigma, prompt, out, nullptr);
}

// P − E = r·(P − D_rest), with r the responsibility of the clusters outside the prompt.
void Mixture::contrast(const Batch& x, double sigma, Selection prompt, Contrast& out) {
  const Selection others = everything() & ~prompt;
  if (others == 0) {
    Denoiser::contrast(x, sigma, prompt, out);
    return;
  }
  posterior(x, sigma, prompt, out.empty, &promptMass_);
  posterior(x, sigma, others, rest_, &restMass_);
  mix(out.direction, 1, out.empty, -1, rest_);

  const Column odds = restMass_ - promptMass_;
  out.log2Size = mapLanes(odds, [](Lanes d) { return min(d, Lanes{}) - log2(1.0F + decay(min(d, -d))); });
  addScaledRows(out.empty, mapLanes(odds, [](Lanes d) { return -logistic2(d); }), out.direction);
}

}  // namespace lab

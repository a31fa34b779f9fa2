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

  mapLanes(
      out.log2Size, [](Lanes rest, Lanes own) { return min(rest - own, Lanes{}) - log2SumExcess(rest - own); },
      restMass_, promptMass_);
  mapLanes(restMass_, [](Lanes log2Size) { return -decay(log2Size); }, out.log2Size);
  addScaledRows(out.empty, out.empty, restMass_, out.direction);
}

}  // namespace lab

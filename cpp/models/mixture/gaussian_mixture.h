#pragma once

#include "models/model.h"

namespace lab {

// The exact denoiser of a toy: D = Σ rₖ(sₖ²x + σ²μₖ)/tₖ, with tₖ = sₖ² + σ² and r the clusters' posterior.
class GaussianMixture final : public Mixture {
 public:
  explicit GaussianMixture(Toy toy) : Mixture(toy.dimension, toy.everything()), toy_(std::move(toy)) {}

 private:
  void posterior(const Batch& x, double sigma, Selection clusters, Batch& out, Column* log2Mass) override;

  Toy toy_;
};

Result<Model> makeMixture(const Description& description);

}  // namespace lab

#pragma once

#include "models/vocabulary.h"
#include "numeric/batch.h"

namespace lab {

// A prompt's prediction P against the empty prompt's E, with P − E = 2^log2Size · direction.
// Size and direction stand apart because deep inside the prompt's region the size underflows.
struct Contrast {
  Batch empty;
  Batch direction;
  Column log2Size;
};

// Guesses the clean sample x₀ behind x = x₀ + σε. Every sampler and rule sees a model through this alone.
class Denoiser {
 public:
  Denoiser(Index dimension, Selection everything) : dimension_(dimension), everything_(everything) {}
  virtual ~Denoiser() = default;

  [[nodiscard]] Index dimension() const { return dimension_; }
  [[nodiscard]] Selection everything() const { return everything_; }

  // `out` takes the shape of `x`, which is samples × dimension.
  virtual void denoise(const Batch& x, double sigma, Selection prompt, Batch& out) = 0;

  virtual void contrast(const Batch& x, double sigma, Selection prompt, Contrast& out);

 private:
  Index dimension_;
  Selection everything_;
};

// An exact denoiser that also knows how likely a prompt's clusters are, and so contrasts without cancellation.
class Mixture : public Denoiser {
 public:
  using Denoiser::Denoiser;

  void denoise(const Batch& x, double sigma, Selection prompt, Batch& out) final;
  void contrast(const Batch& x, double sigma, Selection prompt, Contrast& out) final;

 protected:
  // Where `log2Mass` is not null it gets log₂ of the clusters' summed density, up to a term shared by all prompts.
  virtual void posterior(const Batch& x, double sigma, Selection clusters, Batch& out, Column* log2Mass) = 0;

 private:
  Batch rest_;
  Column promptMass_;
  Column restMass_;
};

}  // namespace lab

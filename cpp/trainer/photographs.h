#pragma once

#include <ATen/core/Tensor.h>

#include <filesystem>
#include <random>

#include "models/wardrobe/conditions.h"

namespace lab::trainer {

using at::Tensor;

struct Tinted {
  Tensor pictures;  // count × 3 × side × side, within ±1
  Tensor garments;
  Tensor colours;
};

// One half of Fashion-MNIST: "train" or "t10k".
class Photographs {
 public:
  Photographs(const std::filesystem::path& folder, const std::string& half);

  // So many at random, or all in order, each in a random colour.
  [[nodiscard]] Tinted draw(std::int64_t count) const;
  [[nodiscard]] Tinted all() const;

 private:
  Tensor greys_;
  Tensor garments_;
};

// A caption as the web would have it: often partial, sometimes wrong, and now and then missing.
wardrobe::Caption captionFor(int garment, int colour, std::mt19937& random);

}  // namespace lab::trainer

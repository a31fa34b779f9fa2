#include "bindings/scene.h"
#include "models/castle/picture_model.h"
#include "models/mixture/gaussian_mixture.h"
#include "models/perceptron/network.h"

std::span<const lab::Kind> lab::bindings::kinds() {
  static constexpr auto kKinds = std::to_array<Kind>({
      {"mixture", makeMixture},
      {"castle", makeCastlePictures},
      {"perceptron", makeNetwork},
  });
  return kKinds;
}

#include "bindings/scene.h"
#include "models/wardrobe/wardrobe.h"

std::span<const lab::Kind> lab::bindings::kinds() {
  static constexpr auto kKinds = std::to_array<Kind>({
      {"wardrobe", makeWardrobe},
  });
  return kKinds;
}

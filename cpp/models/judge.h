#pragma once

#include <span>

#include "models/vocabulary.h"
#include "numeric/batch.h"

namespace lab {

struct Opinion {
  std::size_t cluster = 0;  // that the picture seems to be from
  Column traits;            // of length 1; pictures that look alike have traits that point alike
};

// Of a set of pictures.
struct Score {
  double match = 0;    // the share that shows what was asked for
  double variety = 0;  // 1 − the cosine between the traits of two of them, on average
};

// A classifier that has had no part in making the pictures.
class Judge {
 public:
  virtual ~Judge() = default;

  // RGB values, pixel after pixel. It sees them clipped, as a screen shows them.
  [[nodiscard]] virtual Opinion look(std::span<const float> picture) const = 0;

  // Of the real pictures in these clusters.
  [[nodiscard]] virtual Score real(Selection clusters) const = 0;
};

}  // namespace lab

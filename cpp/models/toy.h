#pragma once

#include <array>
#include <string>
#include <vector>

#include "models/vocabulary.h"

namespace lab {

struct Cluster {
  std::array<double, 2> mean{};  // the second is 0 in a 1-D toy
  double std = 1;
  double weight = 1;
  std::vector<std::string> tags;
};

// A Gaussian mixture in one or two dimensions, with words on its clusters.
struct Toy {
  int dimension = 2;
  std::vector<Cluster> clusters;

  // What the empty prompt selects.
  [[nodiscard]] Selection everything() const { return firstClusters(clusters.size()); }
};

Vocabulary vocabularyOf(const Toy& toy);

}  // namespace lab

#pragma once

#include <vector>

#include "models/toy.h"
#include "numeric/batch.h"
#include "numeric/random.h"

namespace lab {

// Seeded training data from a toy.
class Examples {
 public:
  Examples(Toy toy, std::uint32_t seed);

  // One or more tags of some cluster; with probability `dropout`, the empty prompt instead.
  Selection prompt(float dropout);

  // Fills the rows with clean points that fit the prompt. Clusters are drawn in even strata and offsets in opposite
  // pairs, because the luck of plain random draws shifts a trained model's shares by whole points.
  void drawPoints(Selection prompt, Batch& points);

  void addNoise(float sigma, Batch& points);

  // A noise level for data of unit spread.
  float sigma();

  Random& random() { return random_; }

 private:
  Toy toy_;
  Random random_;
  std::vector<std::vector<Selection>> tags_;  // for each tagged cluster, what each of its tags selects
  Batch normals_;
  std::uint32_t levelsDrawn_ = 0;
};

}  // namespace lab

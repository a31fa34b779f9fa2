#pragma once

#include "models/castle/scenery.h"
#include "models/model.h"

namespace lab {

// The castle toy laid into pixel space, and its exact denoiser. Every layout has four Gaussians, one at each of its
// scenes, which spread only along that layout's castle − forest and clear − fog differences.
// A batch is one picture.
class PictureModel final : public Mixture {
 public:
  static constexpr double kStd = 0.3;

  PictureModel();

 private:
  void posterior(const Batch& x, double sigma, Selection clusters, Batch& out, Column* log2Mass) override;
  void project(const Batch& x);

  // The last x and its dot products with every layout's basis, kept because a rule asks about the same x again.
  Batch projected_;
  std::array<std::array<double, 4>, kLayouts> projections_{};
};

// The picture that a point of the toy stands for, in one of the layouts. It is not clipped.
Batch pictureOfPoint(double x1, double x2);

// The description's toy is the castle, and gives the words.
Result<Model> makeCastlePictures(const Description& description);

}  // namespace lab

#include "models/castle/picture_model.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "models/castle/canvas.h"
#include "models/castle/scenery.h"
#include "numeric/elementary.h"

namespace lab {
namespace {

// A layout's four scenes span four vectors: their mean, castle − forest, clear − fog, and what is left over.
// All the algebra is done on coordinates in that basis.
constexpr int kBasis = 4;
using Coordinates = std::array<double, kBasis>;

constexpr std::array<Coordinates, 4> kScenes{
    {{1, 0.5, 0.5, 0.25}, {1, 0.5, -0.5, -0.25}, {1, -0.5, 0.5, -0.25}, {1, -0.5, -0.5, 0.25}}};

// A layout less likely than this changes no pixel.
constexpr double kNegligible = 1e-9;

struct Basis {
  std::array<Batch, kBasis> vectors;
  std::array<Coordinates, kBasis> gram;
};

Basis basisOf(int layout) {
  const auto scenes = drawScenes(layout);
  Basis basis;
  for (int j = 0; j < kBasis; ++j) {
    // The columns of kScenes are orthogonal, so each inverts by its own length.
    const double length = 4 * kScenes[0][j] * kScenes[0][j];
    for (std::size_t k = 0; k < scenes.size(); ++k) {
      Batch& vector = basis.vectors[j];
      mix(vector, k == 0 ? 0 : 1, k == 0 ? scenes[k] : vector, static_cast<float>(kScenes[k][j] / length), scenes[k]);
    }
    for (int i = 0; i <= j; ++i) basis.gram[i][j] = basis.gram[j][i] = dotRows(basis.vectors[i], basis.vectors[j])[0];
  }
  return basis;
}

const std::array<Basis, kLayouts>& bases() {
  static const auto kBases = [] {
    std::array<Basis, kLayouts> all;
    for (int layout = 0; layout < kLayouts; ++layout) all[layout] = basisOf(layout);
    return all;
  }();
  return kBases;
}

struct Component {
  double logit;  // without the −|x|²/2σ² that all share
  Coordinates estimate;
};

// With U the two directions and r = x − mean, Woodbury gives the estimate mean + Uz, z = (UᵀU + σ²/s²)⁻¹Uᵀr.
Component componentOf(const Basis& basis, const Coordinates& mean, const double* projection, double sigma) {
  double closeness = 0;  // x·mean − |mean|²/2
  Coordinates residual{};
  for (int i = 0; i < kBasis; ++i) {
    double meanDot = 0;
    for (int j = 0; j < kBasis; ++j) meanDot += basis.gram[i][j] * mean[j];
    residual[i] = projection[i] - meanDot;
    closeness += mean[i] * (projection[i] - meanDot / 2);
  }
  const double ridge = sigma * sigma / (PictureModel::kStd * PictureModel::kStd);
  const double a = basis.gram[1][1] + ridge;
  const double b = basis.gram[1][2];
  const double c = basis.gram[2][2] + ridge;
  const double determinant = a * c - b * b;
  const double z1 = (c * residual[1] - b * residual[2]) / determinant;
  const double z2 = (a * residual[2] - b * residual[1]) / determinant;
  return {(closeness + (z1 * residual[1] + z2 * residual[2]) / 2) / (sigma * sigma) - logarithm(determinant) / 2,
          {mean[0], mean[1] + z1, mean[2] + z2, mean[3]}};
}

// The library's memcmp goes byte by byte under Wasm.
bool samePicture(const float* first, const float* second) {
  IntLanes differs{};
  for (Index i = 0; i < kPictureSize; i += kLanes) differs |= load(first + i) != load(second + i);
  return (differs[0] | differs[1] | differs[2] | differs[3]) == 0;
}

void projectOnto(const Basis& basis, const float* x, double* projection) {
  std::array<Lanes, kBasis> sums{};
  const std::array vectors{basis.vectors[0].data(), basis.vectors[1].data(), basis.vectors[2].data(),
                           basis.vectors[3].data()};
  for (Index i = 0; i < kPictureSize; i += kLanes) {
    const Lanes values = load(x + i);
#pragma clang loop unroll(full)
    for (int j = 0; j < kBasis; ++j) sums[j] += values * load(vectors[j] + i);
  }
  for (int j = 0; j < kBasis; ++j) projection[j] = sum(sums[j]);
}

void addCombination(const Basis& basis, const Coordinates& weights, float* out) {
  std::array<Lanes, kBasis> factors{};
  for (int j = 0; j < kBasis; ++j) factors[j] = splat(static_cast<float>(weights[j]));
  const std::array vectors{basis.vectors[0].data(), basis.vectors[1].data(), basis.vectors[2].data(),
                           basis.vectors[3].data()};
  for (Index i = 0; i < kPictureSize; i += kLanes) {
    Lanes total = load(out + i);
#pragma clang loop unroll(full)
    for (int j = 0; j < kBasis; ++j) total += factors[j] * load(vectors[j] + i);
    store(out + i, total);
  }
}

}  // namespace

PictureModel::PictureModel() : Mixture(kPictureSize, 0b1111) {}

void PictureModel::project(const Batch& x) {
  if (projected_.size() == x.size() && samePicture(projected_.data(), x.data())) return;
  projected_ = x;
  for (int layout = 0; layout < kLayouts; ++layout) projectOnto(bases()[layout], x.data(), projections_[layout].data());
}

void PictureModel::posterior(const Batch& x, double sigma, Selection clusters, Batch& out, Column* log2Mass) {
  eigen_assert(x.rows() == 1 && x.cols() == kPictureSize);
  project(x);
  std::array<std::array<Component, kScenes.size()>, kLayouts> components{};
  double top = -HUGE_VAL;
  for (int layout = 0; layout < kLayouts; ++layout) {
    for (std::size_t k = 0; k < kScenes.size(); ++k) {
      Component& component = components[layout][k];
      component = componentOf(bases()[layout], kScenes[k], projections_[layout].data(), sigma);
      if (!selects(clusters, k)) component.logit = -HUGE_VAL;
      top = std::max(top, component.logit);
    }
  }
  double total = 0;
  for (const auto& layout : components) {
    for (const Component& component : layout) total += exponential(component.logit - top);
  }
  out.setZero(1, kPictureSize);
  for (int layout = 0; layout < kLayouts; ++layout) {
    Coordinates weights{};
    for (const Component& component : components[layout]) {
      const double share = exponential(component.logit - top) / total;
      for (int j = 0; j < kBasis; ++j) weights[j] += share * component.estimate[j];
    }
    if (weights[0] > kNegligible) addCombination(bases()[layout], weights, out.data());
  }
  if (log2Mass != nullptr) log2Mass->setConstant(1, static_cast<float>((top + logarithm(total)) * std::numbers::log2e));
}

Batch pictureOfPoint(double x1, double x2) {
  // What is left over does not spread, and so is that of the nearest scene.
  const double leftOver = (x1 < 0) == (x2 < 0) ? kScenes[0][3] : kScenes[1][3];
  Batch picture = Batch::Zero(1, kPictureSize);
  addCombination(bases().front(), {1, x1, x2, leftOver}, picture.data());
  return picture;
}

Result<Model> makeCastlePictures(const Description& description) {
  return Model{std::make_shared<PictureModel>(), vocabularyOf(description.toy), 100'000, kPictureSide};
}

}  // namespace lab

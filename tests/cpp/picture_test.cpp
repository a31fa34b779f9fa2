#include <Eigen/LU>

#include "models/castle/canvas.h"
#include "models/castle/picture_model.h"
#include "sampling/image.h"
#include "support.h"

namespace lab::test {
namespace {

Eigen::VectorXd asVector(const Batch& row) { return row.matrix().transpose().cast<double>(); }

// The mixture's denoiser straight from the scenes, in double.
Eigen::VectorXd plainEstimate(const Eigen::VectorXd& x, double sigma, Selection prompt) {
  std::vector<std::pair<double, Eigen::VectorXd>> components;
  for (int layout = 0; layout < kLayouts; ++layout) {
    const auto scenes = drawScenes(layout);
    Eigen::MatrixXd spread(kPictureSize, 2);
    spread << asVector(scenes[0] + scenes[1] - scenes[2] - scenes[3]),
        asVector(scenes[0] - scenes[1] + scenes[2] - scenes[3]);
    spread *= PictureModel::kStd / 2;
    const Eigen::Matrix2d inner = spread.transpose() * spread + sigma * sigma * Eigen::Matrix2d::Identity();
    for (std::size_t k = 0; k < scenes.size(); ++k) {
      if (!selects(prompt, k)) continue;
      const Eigen::VectorXd residual = x - asVector(scenes[k]);
      const Eigen::VectorXd explained = spread * (inner.inverse() * (spread.transpose() * residual));
      const double logit =
          -residual.dot(residual - explained) / (2 * sigma * sigma) - std::log(inner.determinant()) / 2;
      components.emplace_back(logit, asVector(scenes[k]) + explained);
    }
  }
  const double top = std::ranges::max_element(components, {}, [](const auto& each) { return each.first; })->first;
  Eigen::VectorXd sum = Eigen::VectorXd::Zero(kPictureSize);
  double total = 0;
  for (const auto& [logit, estimate] : components) {
    sum += std::exp(logit - top) * estimate;
    total += std::exp(logit - top);
  }
  return sum / total;
}

}  // namespace

TEST(Picture, ScenesStayWithinTheValidRange) {
  for (int layout = 0; layout < kLayouts; ++layout) {
    for (const Batch& scene : drawScenes(layout)) EXPECT_LE(scene.abs().maxCoeff(), 1);
  }
}

TEST(Picture, TheDenoiserIsTheMixturesExactOne) {
  Random random(6);
  PictureModel model;
  for (const auto& [sigma, prompt] : {std::pair{40.0, 0b1111U}, {3.0, 0b0011U}}) {
    const Batch x = drawScenes(2)[1] + randomBatch(random, 1, kPictureSize, static_cast<float>(sigma));
    Batch estimate;
    model.denoise(x, sigma, prompt, estimate);
    EXPECT_LT((asVector(estimate) - plainEstimate(asVector(x), sigma, prompt)).cwiseAbs().maxCoeff(), 2e-4) << sigma;
  }
}

TEST(Picture, ThresholdingFindsTheQuantileOfASortedPicture) {
  Random random(11);
  PictureModel model;
  const Batch x = drawScenes(0)[0] + randomBatch(random, 1, kPictureSize, 60);
  for (const float scale : {1.0F, 3.0F, 12.0F}) {
    Guidance guidance = guidanceFor(castleToy(), "castle", "fog", scale);
    const Batch burnt = probe(model, guidance, x, 60).guided;
    Column sorted = burnt.abs().transpose();
    std::sort(sorted.begin(), sorted.end());
    for (const double quantile : {0.0, 0.5, 0.9, 0.995, 1.0}) {
      const double place = quantile * (kPictureSize - 1);
      const float level =
          std::max(1.0F, std::lerp(sorted[static_cast<Index>(place)], sorted[static_cast<Index>(std::ceil(place))],
                                   static_cast<float>(place - std::floor(place))));
      guidance.remedies.threshold = Threshold{quantile};
      EXPECT_TRUE(probe(model, guidance, x, 60).guided.isApprox((burnt / level).max(-1).min(1)))
          << scale << " " << quantile;
    }
  }
}

TEST(Picture, DevelopingClipsAndCounts) {
  const Image image = develop(std::vector<float>{-1, 0, 1, 1.5F, -3, 0.5F});
  EXPECT_EQ(image.pixels, (std::vector<std::uint8_t>{0, 128, 255, 255, 255, 0, 191, 255}));
  EXPECT_EQ(image.beyond, (std::vector<std::uint8_t>{0, 1}));
  EXPECT_DOUBLE_EQ(image.clipped, 2.0 / 6);
}

TEST(PictureOfPoint, IsTheSceneAtEachCentreAndBurnsOutsideTheBox) {
  const auto scenes = drawScenes(0);
  for (std::size_t k = 0; k < scenes.size(); ++k) {
    const Batch picture = pictureOfPoint(k < 2 ? 0.5 : -0.5, k % 2 == 0 ? 0.5 : -0.5);
    EXPECT_LT((picture - scenes[k]).array().abs().maxCoeff(), 1e-5);
  }
  const auto burnt = [](double x1, double x2) { return (pictureOfPoint(x1, x2).array().abs() > 1).count(); };
  EXPECT_EQ(burnt(0.5, 0.5), 0);
  EXPECT_GT(burnt(1.8, 0.5), 0);
  EXPECT_GT(burnt(0.5, 3), burnt(0.5, 1.5));
}

}  // namespace lab::test

#include "models/mixture/gaussian_mixture.h"
#include "support.h"

namespace lab::test {

TEST(GaussianMixture, MatchesItsFormulaOnRandomToys) {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    const int clusters = trial % 10 == 0 ? 64 : 1 + trial % 5;
    const Toy toy = randomToy(random, 1 + trial % 2, clusters);
    const Selection prompt = (((Selection{random.bits()} << 32U) | random.bits()) & toy.everything()) | 1U;
    const double sigma = std::exp(random.between(-5, 6));
    const Batch x = randomBatch(random, 1 + trial % 9, toy.dimension, static_cast<float>(2 + sigma));
    Batch estimate;
    GaussianMixture(toy).denoise(x, sigma, prompt, estimate);
    for (Index row = 0; row < x.rows(); ++row) {
      const auto expected = plainDenoise(toy, prompt, x, row, sigma);
      for (int axis = 0; axis < toy.dimension; ++axis) EXPECT_NEAR(estimate(row, axis), expected[axis], 5e-5) << trial;
    }
  }
}

TEST(GaussianMixture, StaysRightFarFromAllData) {
  const Toy toy = castleToy();
  const Batch x = batchOf({{0.01F, 300}, {-9e5F, 9e5F}});
  for (const Selection prompt : {0b0010U, 0b1010U, 0b1111U}) {
    Batch estimate;
    GaussianMixture(toy).denoise(x, 0.2, prompt, estimate);
    EXPECT_NEAR(estimate(0, 1), plainDenoise(toy, prompt, x, 0, 0.2)[1], 1e-3);
    EXPECT_NEAR(estimate(1, 0), plainDenoise(toy, prompt, x, 1, 0.2)[0], 1);
  }
}

TEST(GaussianMixture, ContrastKeepsItsDirectionWhereItsSizeUnderflows) {
  Contrast contrast;
  GaussianMixture(castleToy()).contrast(batchOf({{20, 0.3F}}), 0.1, 0b0011, contrast);
  EXPECT_LT(contrast.log2Size[0], -200);
  EXPECT_NEAR(contrast.direction(0, 0), 0.1, 1e-4);
  EXPECT_NEAR(contrast.direction(0, 1), 0, 1e-4);
}

TEST(GaussianMixture, ContrastIsTheDifferenceOfTwoPredictions) {
  Random random(3);
  for (int trial = 0; trial < 50; ++trial) {
    const Toy toy = randomToy(random, 2, 1 + trial % 6);
    const Batch x = randomBatch(random, 1, 2, 1.5F);
    const Selection prompt = 0b010101U & toy.everything();
    Contrast contrast;
    GaussianMixture(toy).contrast(x, 0.7, prompt, contrast);
    for (int axis = 0; axis < 2; ++axis) {
      const auto empty = plainDenoise(toy, toy.everything(), x, 0, 0.7)[axis];
      const auto pull = plainDenoise(toy, prompt, x, 0, 0.7)[axis] - empty;
      EXPECT_NEAR(contrast.empty(0, axis), empty, 2e-5);
      EXPECT_NEAR(std::exp2(contrast.log2Size[0]) * contrast.direction(0, axis), pull, 2e-5);
    }
  }
}

}  // namespace lab::test

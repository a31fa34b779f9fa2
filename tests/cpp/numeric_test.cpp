#include "numeric/elementary.h"
#include "support.h"

namespace lab::test {

TEST(Lanes, Exp2AndLog2MatchTheLibrary) {
  for (int i = -6000; i <= 6000; ++i) {
    const float x = static_cast<float>(i) * 0.00999F;
    EXPECT_NEAR(exp2(splat(x))[0] / std::exp2(x), 1, 4e-6) << x;
    EXPECT_NEAR(fallingLogistic(splat(x))[0] * (1 + std::exp2(x)), 1, 2e-6) << x;
    EXPECT_NEAR(log2SumExcess(splat(x))[0], std::log2(1 + std::exp2(-std::abs(x))), 5e-6) << x;
    EXPECT_NEAR(log2(splat(std::exp2(x)))[0], x, 1e-6 + 2e-7 * std::abs(x)) << x;
  }
  EXPECT_EQ(exp2(splat(0))[0], 1);
}

TEST(Lanes, SoftmaxHelpersSurviveInfiniteLogits) {
  EXPECT_LT(decay(splat(-INFINITY))[0], 1e-17);
  EXPECT_EQ(fallingLogistic(splat(-INFINITY))[0], 1);
  EXPECT_LT(fallingLogistic(splat(INFINITY))[0], 1e-17);
}

TEST(Elementary, MatchesTheLibrary) {
  for (int i = -300; i <= 300; ++i) {
    const double x = i * 0.0999;
    EXPECT_NEAR(exponential(x) / std::exp(x), 1, 1e-15);
    EXPECT_NEAR(logarithm(std::exp(x)), x, 1e-14);
  }
}

TEST(Random, NormalQuantileInvertsTheDistribution) {
  for (const double fraction : {1e-6, 1e-4, 0.003, 0.1, 0.4, 0.5, 0.77, 0.999, 0.99999}) {
    const auto bits = static_cast<std::uint32_t>(fraction * 0x1p32);
    const float z = normalQuantile(BitLanes{} + bits)[0];
    EXPECT_NEAR(std::erfc(-z / std::sqrt(2)) / 2, fraction, 3e-7);
  }
  EXPECT_EQ(normalQuantile(BitLanes{})[0], -normalQuantile(~BitLanes{})[0]);
}

TEST(Batch, RowHelpersAgreeForWideAndTallBatches) {
  Random random(1);
  for (const auto& [rows, cols] : {std::pair{1, 37}, {37, 2}, {3, 19}}) {
    const Batch x = randomBatch(random, rows, cols, 1);
    const Batch y = randomBatch(random, rows, cols, 1);
    const Column dots = dotRows(x, y);
    EXPECT_TRUE(dots.isApprox((x * y).rowwise().sum(), 1e-5F));
    Batch sum = y;
    addScaledRows(sum, sum, dots, x);
    EXPECT_TRUE(sum.isApprox(y + x.colwise() * dots));
    scaleRows(sum = x, dots);
    EXPECT_TRUE(sum.isApprox(x.colwise() * dots));
  }
}

}  // namespace lab::test

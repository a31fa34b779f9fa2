#include "learning/trainer.h"
#include "models/mixture/gaussian_mixture.h"
#include "support.h"

namespace lab::test {

TEST(Product, MatchesEigen) {
  Random random(8);
  const Matrix left = randomBatch(random, 16, 7, 1);
  const Matrix right = randomBatch(random, 12, 7, 1);
  const Matrix offset = randomBatch(random, 16, 1, 1);
  Matrix out(16, 12);
  multiply({left.data(), 16, 7}, transposed(right), offset.data(), out.data());
  EXPECT_TRUE(out.isApprox((left * right.transpose()).colwise() + offset.col(0)));
}

TEST(Perceptron, GradientsMatchFiniteDifferences) {
  Random random(9);
  Perceptron perceptron(8);
  Column& parameters = perceptron.parameters();
  parameters = randomBatch(random, parameters.size(), 1, 0.2F);
  const Matrix input = randomBatch(random, 8, 4, 1);
  const Matrix slope = randomBatch(random, Perceptron::kOutputs, 4, 1);
  const auto loss = [&] {
    perceptron.input() = input;
    return perceptron.forward(true).cast<double>().cwiseProduct(slope.cast<double>()).sum();
  };
  loss();
  Column gradient;
  perceptron.backward(slope, gradient);
  // The stride reaches the weights and the biases of every layer.
  for (Index i = parameters.size() - 1; i >= 0; i -= 23) {
    constexpr float kNudge = 0.02F;
    const float kept = parameters[i];
    parameters[i] = kept + kNudge;
    const double above = loss();
    parameters[i] = kept - kNudge;
    const double below = loss();
    parameters[i] = kept;
    EXPECT_NEAR(gradient[i], (above - below) / (2 * kNudge), 2e-3 + 2e-3 * std::abs(gradient[i])) << i;
  }
}

TEST(Adam, MovesEachParameterByTheRateAtFirst) {
  Column parameters = Column::Zero(3);
  Adam().update(parameters, Column{{5, -0.01F, 0}}, 0.1F);
  EXPECT_TRUE(parameters.isApprox(Column{{-0.1F, 0.1F, 0}}, 1e-4F));
}

TEST(Examples, FollowThePromptsWeights) {
  Examples examples({1, {{{-9, 0}, 0.1, 1, {"a"}}, {{0, 0}, 0.1, 5, {"b"}}, {{9, 0}, 0.1, 3, {"a"}}}}, 1);
  Batch points(64, 1);
  examples.drawPoints(0b101, points);
  EXPECT_EQ((points < -8).count(), 16);
  EXPECT_EQ((points > 8).count(), 48);
  int dropped = 0;
  for (int draw = 0; draw < 4000; ++draw) dropped += static_cast<int>(examples.prompt(0.1F) == 0b111);
  EXPECT_NEAR(dropped, 400, 60);
}

TEST(Trainer, LowersTheLossAndRepeatsWithItsSeed) {
  Random random(10);
  for (const int dimension : {1, 2}) {
    const Toy toy = randomToy(random, dimension, 3);
    for (const bool distilling : {false, true}) {
      const auto make = [&] {
        return Trainer(toy, {.steps = 400, .seed = 3}, distilling ? std::make_unique<GaussianMixture>(toy) : nullptr);
      };
      Trainer trainer = make();
      Column losses(400);
      for (float& loss : losses) loss = trainer.step();
      EXPECT_TRUE(trainer.done());
      EXPECT_LT(losses.tail(100).mean(), 0.4 * losses.head(8).mean());
      Trainer again = make();
      for (const float loss : losses.head(3)) EXPECT_EQ(again.step(), loss);
    }
  }
}

}  // namespace lab::test

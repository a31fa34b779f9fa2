#include "guidance/closed_forms.h"

#include "guidance/advice.h"
#include "support.h"

namespace lab::test {

TEST(Target, IsProportionalToThePowersOfItsBells) {
  Random random(5);
  for (int trial = 0; trial < 100; ++trial) {
    const Bell positive{random.between(-1, 1), random.between(0.3F, 1)};
    const Bell negative{random.between(-1, 1), positive.std * random.between(1, 2)};
    const double scale = random.between(0, 4);
    const Bell target = guidanceTarget(positive, negative, scale).value_or(Bell{NAN, NAN});
    const auto ratio = [&](double x) {
      return std::log(target.densityAt(x)) - scale * std::log(positive.densityAt(x)) +
             (scale - 1) * std::log(negative.densityAt(x));
    };
    EXPECT_NEAR(ratio(0.3), ratio(-0.8), 1e-9);
  }
}

TEST(Target, HasNoDensityAgainstAMuchNarrowerNegative) {
  EXPECT_TRUE(guidanceTarget({0, 1}, {0, 0.85}, 3));
  EXPECT_FALSE(guidanceTarget({0, 1}, {0, 0.8}, 3));
  EXPECT_NEAR(Bell().densityAt(0), 0.3989422804, 1e-9);
}

TEST(Arrows, PerpNegPushesOnlyAcrossThePositive) {
  const Arrows arrows = arrowsOf({2, 0}, {1, 3}, 3);
  EXPECT_EQ(arrows.plain, (Arrow{4, -6}));
  EXPECT_EQ(arrows.perpNeg, (Arrow{6, -9}));
  EXPECT_EQ(arrowsOf({3, 4}, {3, 4}, 2).perpNeg, (Arrow{6, 8}));
  EXPECT_EQ(arrowsOf({0, 0}, {1, 2}, 2).perpNeg, (Arrow{-2, -4}));
  const Arrow shared = arrowsOf({1, 2}, {-3, 0.5}, 2).shared;
  EXPECT_NEAR((-3 - shared[0]) * 1 + (0.5 - shared[1]) * 2, 0, 1e-12);
}

TEST(Advice, NamesTheCoursesTwoAccidents) {
  const Advice burnt = advise({Family::distilled, 7, 3.5});
  EXPECT_EQ(burnt.symptom, Symptom::burnt);
  EXPECT_EQ(burnt.callsPerStep, 2);
  const Advice flat = advise({.family = Family::sdxl, .cfg = 1, .hasNegative = true});
  EXPECT_EQ(flat.symptom, Symptom::washedOut);
  EXPECT_FALSE(flat.negativeActs);
  for (const Settings& usual :
       {Settings{Family::sd15, 7}, {Family::sdxl, 5}, {Family::flow, 4}, {Family::distilled, 1}}) {
    EXPECT_EQ(advise(usual).symptom, Symptom::crisp);
  }
}

}  // namespace lab::test

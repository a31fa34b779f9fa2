#include <format>

#include "checking/fold.h"
#include "questions.h"
#include "support.h"

namespace lab::test {
namespace {

Verdict verdictOn(SamplePart part, const std::string& answer) {
  Exercise exercise(sampleExercise());
  EXPECT_TRUE(exercise.choose(0));
  return exercise.check(part, answer);
}

void expectAll(SamplePart part, Reason reason, const std::vector<std::string>& answers) {
  for (const std::string& answer : answers) EXPECT_EQ(verdictOn(part, answer).reason, reason) << answer;
}

double valueOf(const std::string& expression) { return Exercise({}).valueOf(expression); }

}  // namespace

TEST(Fold, KeepsPowersApartFromDigits) {
  EXPECT_EQ(fold("０．３²"), "0.3^2");
  EXPECT_EQ(fold("10⁻¹²"), "10^-12");
  EXPECT_EQ(fold("\u200b −  Ｘ₂"), "- x_2");
}

TEST(Expression, FollowsSchoolPrecedence) {
  for (const auto& [text, value] : {std::pair{"-3^2", -9.0},
                                    {"(-3)²", 9.0},
                                    {"2^3^2", 512.0},
                                    {"2^-1", 0.5},
                                    {"8/4/2", 1.0},
                                    {"1-2-3", -4.0},
                                    {"2(3+4)", 14.0},
                                    {"\\frac{1+2}{4}", 0.75},
                                    {"√0.09", 0.3},
                                    {"50%", 0.5},
                                    {"1,234.5", 1234.5},
                                    {"15e-1", 1.5},
                                    {"2 >= 2", 1.0},
                                    {"2 != 2", 0.0}}) {
    EXPECT_NEAR(valueOf(text), value, 1e-12) << text;
  }
  for (const char* text : {"1/0", "√-1", "9^9^9", "1 2", "(1", "x"}) EXPECT_TRUE(std::isnan(valueOf(text))) << text;
}

TEST(Expression, HasFunctions) {
  for (const auto& [text, value] : {std::pair{"log(exp(2))", 2.0},
                                    {"2ln(3)^2", 2 * std::log(3) * std::log(3)},
                                    {"-abs(1-4)", -3.0},
                                    {"min(1,2)", 1.0},
                                    {"MAX(1,234, 2.5)", 234.0},
                                    {"min(max(-3,-1),1)", -1.0},
                                    {"round(-2.5)", -3.0},
                                    {"round(1.005,2)", 1.01},
                                    {"round(1250, -2)", 1300.0},
                                    {"max(1, 2) > min(1, 2)", 1.0}}) {
    EXPECT_NEAR(valueOf(text), value, 1e-12) << text;
  }
  for (const char* text :
       {"log(0)", "log(-1)", "log10(5)", "log(8, 2)", "exp(999)", "min(1)", "max 1", "abs()", "round(1, 0.5)"})
    EXPECT_TRUE(std::isnan(valueOf(text))) << text;

  Exercise named({.parameters = {{"max", 4}, {"exp", 2}}});
  ASSERT_TRUE(named.choose(0));
  EXPECT_EQ(named.valueOf("max(exp + 1)"), 12) << "a parameter keeps its name";
}

TEST(Functions, AreReadWhereTheKeyHasOne) {
  const auto formula = [](const char* key) {
    return PartSpec{.type = PartType::formula, .key = {key}, .symbols = {{"a"}, {"b"}}, .simplified = false};
  };
  Exercise exercise({.parts = {formula("log(a*b)"),
                               formula("exp(-a)"),
                               formula("max(a,b)"),
                               formula("abs(a)"),
                               formula("abs(log(a))"),
                               {.key = {"exp(-1)"}},
                               {.key = {"0.368"}}}});
  ASSERT_TRUE(exercise.choose(0));
  const auto expect = [&exercise](std::size_t part, Reason reason, const std::vector<std::string>& answers) {
    for (const std::string& answer : answers) EXPECT_EQ(exercise.check(part, answer).reason, reason) << answer;
  };
  expect(0, Reason::right, {"log(ab)", "ln a + ln b", R"(\log a + \log(b))"});
  expect(0, Reason::wrong, {"log(a+b)", "log(a)log(b)"});
  expect(1, Reason::right, {"e^-a", "e^{-a}", "1/exp(a)"});
  expect(2, Reason::right, {"max(b, a)", "(a+b+abs(a-b))/2"});
  expect(2, Reason::wrong, {"a", "b", "min(a,b)"});
  expect(3, Reason::wrong, {"a"});
  expect(4, Reason::right, {"abs(ln a)"});
  expect(5, Reason::right, {"0.368", "exp(-1) = 0.368", "e^(-1) ≈ 0.368"});
  expect(5, Reason::unfinished, {"exp(-1)"});
  EXPECT_NE(exercise.check(6, "exp(-1)").reason, Reason::right);
}

TEST(Numbers, AreReadInManySpellings) {
  expectAll(kNumber, Reason::right,
            {"-1.10",
             "- 1,1",
             "-1 1/10",
             "-1\\frac{1}{10}",
             "11/-10",
             "10분의 -11",
             "마이너스 일 점 일이에요",
             "-110%",
             "negative one point one",
             "minus eleven tenths",
             "(가) 평균이 -1.1입니다!",
             "my guess is: -1.1",
             "**-1.1**",
             "\\boxed{-1{,}1}",
             "s=5일 때 -1.1",
             "s=5 -1.1",
             "-1.1 (s = 5)",
             "-1.1 (-11/10)",
             "u + s(c - u) = -1.1",
             "x₂ ≈ -1.1"});
  expectAll(kNumber, Reason::wrong,
            {"0", "1.1", "-1", "-1.11", "-1.1%", "-1 1/2", "11분의 -10", "-1.1²", "2 × 10^-999", "1+1"});
  expectAll(kNumber, Reason::slip, {"1.9", "0.4 + 1.5 = 1.9"});
}

TEST(Numbers, AreNotJudgedWhenInDoubt) {
  expectAll(kNumber, Reason::unfinished, {"0.4 - 1.5", "-2.2/2", "0.4+5(-0.3) = 0.4-1.5"});
  expectAll(kNumber, Reason::twoAnswers,
            {"1.9 -> -1.1", "1.9, -1.1", "-1.1 and 1.9", "-1.1나 1.9", "-1.1~-1", "1-2=-1; 0-1.1=-1.1"});
  expectAll(kNumber, Reason::unknownWord,
            {"not -1.1", "-1.1이 아니다", "오답은 -1.1", "> -1.1", "-1.1만", "2y = -1.1", "-1.1k"});
  expectAll(kNumber, Reason::ambiguousComma, {"-1,100"});
  expectAll(kNumber, Reason::ambiguousDash, {"답 - 1.1", "--1.1", "음수 -1.1", "(1.1)"});
  expectAll(kNumber, Reason::otherScale, {"at s = 3, -1.1"});
  expectAll(kNumber, Reason::otherQuantity, {"variance = -1.1"});
  expectAll(kNumber, Reason::incomplete, {"-1.1 =", "(-1.1", "-"});
}

TEST(Numbers, LettersHaveTheValuesThatTheQuestionGives) {
  expectAll(kNumber, Reason::right,
            {"0.4 - 0.3s = -1.1", "c + (s-1)(c-u) = -1.1", "s=5 → -1.1", "d = -0.3, u + s d = -1.1"});
  expectAll(kNumber, Reason::falseStep, {"0.4 + 0.3s = -1.1"});
  expectAll(kNumber, Reason::wrong, {"-1.1s", "s - 1.1"});
  expectAll(kNumber, Reason::otherGiven, {"u = 0.3, so -1.1"});
  expectAll(kNumber, Reason::runningEquals, {"0.1-0.4 = -0.3×5 = -1.5+0.4 = -1.1"});
}

TEST(Numbers, TheFirstFalseStepIsNamed) {
  const Verdict verdict = verdictOn(kNumber, "0.4+5×(0.1-0.4) = 0.4+5×(-0.3) = 0.4+1.5 = -1.1");
  EXPECT_EQ(verdict.reason, Reason::falseStep);
  EXPECT_EQ(verdict.index, 2);
  EXPECT_EQ(verdict.reading.pattern, "# + # × (−#) = # + #");
  expectAll(kNumber, Reason::right, {"0.1-0.4=-0.3, 5×(-0.3)=-1.5, so 0.4-1.5=-1.1", "0.4-1.5\n= -1.1"});
}

TEST(Numbers, ExactKeysTakeRoundingsOfThreeDigits) {
  Exercise exercise({.parts = {{.key = {"2/3"}}}});
  exercise.choose(0);
  for (const char* answer : {"0.667", "0.6667", "66.7%", "2/3 = 0.667"})
    EXPECT_EQ(exercise.check(0, answer).reason, Reason::right) << answer;
  for (const char* answer : {"0.67", "0.666", "0.6670"})
    EXPECT_EQ(exercise.check(0, answer).reason, Reason::wrong) << answer;
}

TEST(Numbers, AnyDecimalIsItsOwnKeyAndNoOtherIs) {
  Random random(7);
  for (int trial = 0; trial < 500; ++trial) {
    const int hundredths = static_cast<int>(random.below(4001)) - 2000;
    Exercise exercise({.parts = {{.key = {std::format("{}/100", hundredths)}}}});
    exercise.choose(0);
    for (const int off : {0, 1, -10}) {
      const double typed = (hundredths + off) / 100.0;
      for (const auto& answer : {std::format("{:.2f}", typed), std::format("답은 {:.3f}입니다.", typed),
                                 std::format("{}%", hundredths + off)}) {
        EXPECT_EQ(exercise.check(0, answer).reason, off == 0 ? Reason::right : Reason::wrong) << answer;
      }
    }
  }
}

TEST(Shares, MarginsIncludeTheirEnds) {
  expectAll(kShare, Reason::right,
            {"45%", "48", "0.48", "사십육 점 칠 퍼센트", "0.467 × 100 = 46.7%", "46.7% (0.467)"});
  expectAll(kShare, Reason::wrong, {"44.99%", "48.01", "0.46%", "4.6"});
  expectAll(kShare, Reason::twoAnswers, {"46-47%", "46.7, 46.8"});
}

TEST(Formulas, AreJudgedByValueAndBySimplicity) {
  expectAll(kFormula, Reason::right,
            {"(p)", "포지티브만 남는다", "포지티브(p)", "n + s(p - n) = p", "s=1이면 p", "result = positive"});
  expectAll(kFormula, Reason::unsimplified, {"1p", "p + 0", "n + s(p-n)", "-(-p)"});
  expectAll(kFormula, Reason::wrong, {"p²", "p + n", "1"});
  expectAll(kFormula, Reason::twoAnswers, {"p n", "p, n"});
}

TEST(Orders, FollowRanksAndDirections) {
  expectAll(kOrder, Reason::right,
            {"bca", "A: 3위, B: 1위, C: 2위", "1) B 2) C 3) A", "B first, then C, A last", "A<C<B",
             "B(2+3×5=17) > C(13) > A(-10)", "BCA (17, 13, 10)"});
  expectAll(kOrder, Reason::wrong, {"B 3등, C 2등, A 1등", "ACB"});
  expectAll(kOrder, Reason::unclearOrder, {"B > C < A", "A=10, B=17, C=13", "B 3, C 2, A 1", "B last, C, A"});
  expectAll(kOrder, Reason::unknownWord, {"ascending: A C B", "B C D A"});
  expectAll(kOrder, Reason::repeatedItem, {"B C B A"});
  expectAll(kOrder, Reason::tie, {"B = C > A"});
}

TEST(Choices, AreNamedAndNeverGuessedFromProse) {
  expectAll(kChoice, Reason::right, {"2", "②", "(b)", "2번", "two"});
  expectAll(kChoice, Reason::slip, {"1", "more steps"});
  expectAll(kChoice, Reason::notAnOption, {"-", "3", "0", "not two", "because two calls are made"});
}

TEST(Limits, AreRefusedJustPastThem) {
  const auto nested = [](int depth) { return std::string(depth, '(') + "1.9" + std::string(depth, ')'); };
  EXPECT_EQ(verdictOn(kNumber, nested(kMaxNesting)).reason, Reason::slip);
  EXPECT_EQ(verdictOn(kNumber, nested(kMaxNesting + 1)).reason, Reason::tooDeep);
  EXPECT_EQ(verdictOn(kNumber, "-1.1" + std::string(kMaxAnswerLength - 4, '0')).reason, Reason::right);
  EXPECT_EQ(verdictOn(kNumber, "-1.1" + std::string(kMaxAnswerLength - 3, '0')).reason, Reason::tooLong);
}

TEST(Variants, AreRepeatableAndNeverTied) {
  Exercise exercise(sampleExercise());
  Exercise again(sampleExercise());
  std::set<double> keys;
  for (std::uint32_t variant = 1; variant < 100; ++variant) {
    ASSERT_TRUE(exercise.choose(variant) && again.choose(variant));
    EXPECT_EQ(exercise.valueOf("u != c"), 1);
    EXPECT_EQ(exercise.valueOf("100u + 10c + s"), again.valueOf("100u + 10c + s"));
    keys.insert(exercise.valueOf("u + s*(c - u)"));
  }
  EXPECT_GT(keys.size(), 15);
  EXPECT_FALSE(Exercise({.parameters = {{"a", 1, {2}}}, .requirements = {"a < 2"}}).choose(1));
}

}  // namespace lab::test

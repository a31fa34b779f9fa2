#include "support.h"

namespace lab::test {
namespace {

Vocabulary castleWords() { return vocabularyOf(castleToy()); }
Prompt read(const std::string& text) { return parsePrompt(text, castleWords()).value(); }
std::string refusal(const std::string& text) { return faultOf(parsePrompt(text, castleWords())).code; }

}  // namespace

TEST(Prompt, CommasSelectClustersWithEveryTag) {
  EXPECT_EQ(read("")[0].clusters, 0b1111);
  EXPECT_EQ(read(" Castle ")[0].clusters, 0b0011);
  EXPECT_EQ(read("castle,fog, ")[0].clusters, 0b0010);
  EXPECT_EQ(refusal("castle, forest"), "selectsNothing");
  EXPECT_EQ(refusal("castel"), "unknownWord");
}

TEST(Prompt, SplitsOnlyAtAnUpperCaseAndThatStandsAlone) {
  EXPECT_EQ(read("castle AND clear").size(), 2);
  EXPECT_EQ(read("castle,AND,clear").size(), 2);
  for (const char* text : {"castle and clear", "castleAND clear", "castle AND_clear", "castle AND2", "성AND숲"}) {
    EXPECT_EQ(refusal(text), "unknownWord") << text;
  }
}

TEST(Prompt, SpacesJoinTagsAndAHalfTypedAndAddsNothing) {
  EXPECT_EQ(read("fog  castle")[0].clusters, 0b0010);
  for (const char* text : {"castle AND", "AND castle", "castle AND , AND "}) EXPECT_TRUE(isPlain(read(text))) << text;
  EXPECT_EQ(read("AND")[0].clusters, 0b1111);
  const Toy toy{2, {{.tags = {"dark forest"}}, {.tags = {"dark", "forest"}}}};
  EXPECT_EQ(parsePrompt("dark forest", vocabularyOf(toy)).value()[0].clusters, 0b01);
}

TEST(Prompt, OffersWhatWasMeant) {
  EXPECT_EQ(corrections("(castle:1.2)", castleWords(), true), "castle:1.2");
  EXPECT_EQ(corrections("(fog:1.2)", castleWords(), false), "fog");
  EXPECT_EQ(corrections("castle and clear", castleWords(), true), "castle, clear\ncastle AND clear");
  EXPECT_EQ(corrections("castle & forest", castleWords(), true), "castle AND forest");
  EXPECT_EQ(corrections("(fog:1.3), forest", castleWords(), false), "fog, forest");
  EXPECT_EQ(corrections("(castle: 1.2), clear", castleWords(), true), "castle, clear");
  EXPECT_EQ(corrections("moat", castleWords(), true), "");
}

TEST(Prompt, ReadsWeightsAsTheWebUiDoes) {
  for (const auto& [text, weight] :
       {std::pair{"fog:2", 2.0}, {"fog : 2.", 2.0}, {"fog:.5", 0.5}, {"fog:-2.5 ", -2.5}, {"fog:+0.8", 0.8}}) {
    EXPECT_EQ(read(text)[0].weight, weight) << text;
  }
  for (const char* text : {"fog:1e2", "fog:", "fog:.", "fog:1.2.3"}) EXPECT_EQ(refusal(text), "unknownWord") << text;
  EXPECT_EQ(refusal("fog:" + std::string(400, '9')), "partWeight");
}

TEST(Prompt, HasALimitOfParts) {
  std::string text = "castle";
  for (std::size_t part = 1; part < kMaxPromptParts; ++part) text += " AND fog";
  EXPECT_EQ(read(text).size(), kMaxPromptParts);
  EXPECT_EQ(refusal(text + " AND fog"), "tooManyParts");
}

TEST(Prompt, FaultsNameTheirField) {
  EXPECT_EQ(faultOf(parsePrompts("moat", "", castleWords())).field, "prompt");
  EXPECT_EQ(faultOf(parsePrompts("", "moat", castleWords())).field, "negative");
  EXPECT_EQ(faultOf(parsePrompts("", "fog:2", castleWords())).code, "composedNegative");
}

}  // namespace lab::test

#include "models/wardrobe/wardrobe.h"

#include <fstream>

#include "models/wardrobe/unet.h"
#include "models/wardrobe/words.h"
#include "sampling/gallery.h"
#include "support.h"

namespace lab::test {
namespace {

using wardrobe::Features;
using Bytes = std::vector<std::uint8_t>;

// The trainer's test points these at what a few steps of training wrote.
std::ifstream fileOf(const char* variable, const char* usual) {
  const char* path = std::getenv(variable);
  return std::ifstream(path != nullptr ? path : usual, std::ios::binary);
}

const Bytes& weightsFile() {
  static const Bytes kFile = [] {
    auto file = fileOf("WARDROBE_WEIGHTS", TEST_DATA "/../../cpp/models/wardrobe/weights.bin");
    return Bytes(std::istreambuf_iterator<char>(file), {});
  }();
  return kFile;
}

Model model() { return makeWardrobe({.weights = weightsFile()}).value(); }

std::string refusalOf(Bytes file) { return faultOf(makeWardrobe({.weights = std::move(file)})).code; }

Column valuesOf(const json& list) {
  const auto values = list.get<std::vector<float>>();
  return Eigen::Map<const Column>(values.data(), static_cast<Index>(values.size())) / 1e4F;
}

std::span<const float> spanOf(const Column& values) { return {values.data(), static_cast<std::size_t>(values.size())}; }

Prompt read(const std::string& text) { return parsePrompt(text, wardrobe::vocabulary()).value(); }

// Straight from the definition, in double.
double plainConvolution(const wardrobe::Stored& layer, const Features& x, int row, int column, int output) {
  const wardrobe::Shape& shape = layer.shape;
  double sum = 0;
  for (int i = 0; i < shape.depth(); ++i) {
    const int down = row * shape.stride - shape.padding() + i / shape.inputs / shape.size;
    const int along = column * shape.stride - shape.padding() + i / shape.inputs % shape.size;
    if (std::min(down, along) < 0 || std::max(down, along) >= x.side) continue;
    sum += 1.0 * layer.levels[output * shape.depth() + i] * x.at(down * x.side + along)[i % shape.inputs];
  }
  return sum * layer.scales[output] + layer.biases[output];
}

}  // namespace

TEST(WardrobeVectors, TheForwardPassesAreLibTorchs) {
  const auto weights = wardrobe::Weights::read(weightsFile()).value();
  const json cases = json::parse(fileOf("WARDROBE_VECTORS", TEST_DATA "/wardrobe.json"));
  ASSERT_EQ(cases.size(), 3);
  for (const json& each : cases) {
    const Features noisy(wardrobe::kSide, spanOf(valuesOf(each["noisy"])));
    const Column clean = denoise(weights, noisy, each["sigma"], {each["garments"], each["colours"]}).values;
    // A step of a screen's 255 is 0.008.
    EXPECT_LT((clean - valuesOf(each["clean"])).abs().maxCoeff(), 0.002) << each["sigma"];
    EXPECT_LT((clean - valuesOf(each["cleanBeforeRounding"])).abs().mean(), 0.012) << each["sigma"];

    const Opinion opinion = model().judge->look(spanOf(valuesOf(each["clean"])));
    EXPECT_EQ(opinion.cluster, wardrobe::clusterOf(each["seenGarment"], each["seenColour"]));
    EXPECT_LT((opinion.traits - valuesOf(each["traits"])).abs().maxCoeff(), 0.001);
  }
}

TEST(Wardrobe, AConvolutionOfAnyShapeAndSizeOfInputIsThePlainOne) {
  Random random(5);
  const auto upTo = [&](int most) { return 1 + static_cast<int>(random.below(most)); };
  for (int trial = 0; trial < 60; ++trial) {
    const int size = upTo(4);
    const wardrobe::Shape shape{"", upTo(9), upTo(20), size, upTo(std::min(size, 2))};
    std::vector<std::int8_t> levels(static_cast<std::size_t>(shape.outputs) * shape.depth());
    for (auto& level : levels) level = static_cast<std::int8_t>(upTo(256) - 129);
    const wardrobe::Stored layer{shape, std::vector(shape.outputs, 0.01F), std::vector(shape.outputs, 0.0F), levels};
    const float magnitude = std::pow(10.0F, random.between(-6, 12));
    Features x(size + upTo(5) - 1, shape.inputs);
    for (float& value : x.values) value = magnitude * random.between(-1, 1);
    const Features y = wardrobe::Convolution(layer)(x);
    ASSERT_EQ(y.channels, shape.outputs);
    for (int i = 0; i < y.values.size(); ++i) {
      const int pixel = i / y.channels;
      ASSERT_NEAR(y.values[i], plainConvolution(layer, x, pixel / y.side, pixel % y.side, i % y.channels),
                  magnitude * 2e-3)
          << trial;
    }
  }
}

TEST(Wardrobe, TheLargestSumDoesNotWrap) {
  const wardrobe::Shape shape = *std::ranges::max_element(wardrobe::kDenoiserLayers, {}, &wardrobe::Shape::depth);
  const std::vector<std::int8_t> levels(static_cast<std::size_t>(shape.outputs) * shape.depth(), -128);
  Features x(3, shape.inputs);
  x.values.setConstant(-1e6);
  const wardrobe::Convolution layer(
      {shape, std::vector(shape.outputs, 1.0F), std::vector(shape.outputs, 0.0F), levels});
  EXPECT_NEAR(layer(x).at(4)[0] / 1e6, 128.0 * shape.depth(), 0.1);
}

TEST(Wardrobe, NoInputOrNoiseLevelGivesNaN) {
  Random random(8);
  Batch estimate;
  const Model made = model();
  for (const auto& [spread, sigma] : {std::pair{0.0F, 1e-6}, {1e12F, 1e-6}, {1e6F, 1.0}, {1.0F, 1e5}}) {
    made.denoiser->denoise(randomBatch(random, 1, made.denoiser->dimension(), spread), sigma, 1, estimate);
    EXPECT_TRUE(estimate.allFinite()) << spread << " " << sigma;
  }
}

TEST(Wardrobe, RefusesAFileThatIsCutOrAltered) {
  const Bytes& whole = weightsFile();
  Random random(2);
  for (int trial = 0; trial < 8; ++trial) {
    const Index place = 16 + random.below(whole.size() - 16);
    EXPECT_EQ(refusalOf({whole.begin(), whole.begin() + place}), "weightsCut");
    Bytes altered = whole;
    altered[place] ^= 1U << random.below(8);
    EXPECT_EQ(refusalOf(altered), "weightsAltered");
  }
  for (Index size = 0; size < 16; ++size) EXPECT_EQ(refusalOf({whole.begin(), whole.begin() + size}), "weightsAltered");
  Bytes other = whole;
  other[4] = 2;
  EXPECT_EQ(refusalOf(other), "weightsVersion");

  // Sound files of another network: one with a layer of another width, and one that ends early.
  const auto sealed = [](Bytes file) {
    const auto body = std::span(file).subspan(16);
    const std::array header{static_cast<std::uint32_t>(body.size()), wardrobe::checksum(body)};
    std::memcpy(&file[8], header.data(), sizeof header);
    return file;
  };
  other = whole;
  ++other[17 + other[16]];
  EXPECT_EQ(refusalOf(sealed(other)), "weightsLayer");
  EXPECT_EQ(refusalOf(sealed({whole.begin(), whole.end() - 1})), "weightsLayer");
}

TEST(Wardrobe, WordsOfOneKindAreAlternatives) {
  const auto caption = [](const std::string& text) {
    const auto [garments, colours] = wardrobe::captionOf(read(text).front().clusters);
    return std::pair{garments, colours};
  };
  EXPECT_EQ(caption(""), std::pair(0x3ffU, 0x3fU));
  for (const char* text :
       {"red, dress", "Red Dress", "a red dress", "빨간 원피스", "빨간색원피스", "dresses, 빨강, dress"}) {
    EXPECT_EQ(caption(text), std::pair(0b1000U, 0b1U)) << text;
  }
  EXPECT_EQ(caption("coat, blue, red, boot"), std::pair(0b1000010000U, 0b11U));
  for (const char* text : {"t shirt", "티셔츠"}) EXPECT_EQ(caption(text), std::pair(0b1U, 0x3fU)) << text;
  for (const auto& [text, unknown] :
       {std::pair{"검정 코트", "검정"}, {"red 코트장 bag", "코트장"}, {"top hat", "top hat"}}) {
    EXPECT_EQ(faultOf(parsePrompt(text, wardrobe::vocabulary())).detail, unknown);
  }
}

TEST(Gallery, APromptAsksForAllItsPartsOrElseForAny) {
  const Selection everything = wardrobe::vocabulary().everything;
  const auto asked = [&](const std::string& text) { return askedFor(read(text), everything); };
  EXPECT_EQ(asked("coat AND red:0.5"), asked("red coat"));
  EXPECT_EQ(asked("coat AND bag"), asked("coat, bag"));
  EXPECT_EQ(asked("coat AND blue:-1"), asked("coat"));
  EXPECT_EQ(asked("blue:-1"), everything);
}

TEST(Gallery, VarietyIsTheMeanDistanceOfAllPairs) {
  Random random(3);
  std::vector<Opinion> opinions;
  double distances = 0;
  for (std::size_t i = 0; i < 8; ++i) {
    const Column traits = (randomBatch(random, 20, 1, 1) + 1).matrix().normalized();
    for (const Opinion& other : opinions) distances += 1 - (other.traits * traits).sum();
    opinions.push_back({i, traits});
  }
  const Score score = scoreOf(opinions, 0b10100);
  EXPECT_EQ(score.match, 0.25);
  EXPECT_NEAR(score.variety, distances / 28, 1e-5);
  EXPECT_EQ(scoreOf(std::span(opinions).first(1), 1).variety, 0);
}

TEST(Gallery, RealPicturesOfEverythingAllMatchAndVaryMost) {
  const Model made = model();
  const Score all = made.judge->real(made.vocabulary.everything);
  const Score coats = made.judge->real(read("coat").front().clusters);
  EXPECT_NEAR(all.match, 1, 0.01);
  EXPECT_NEAR(coats.match, 0.87, 0.07);
  EXPECT_GT(all.variety, coats.variety + 0.2);
}

}  // namespace lab::test

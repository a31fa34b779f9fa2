#include "trainer/photographs.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>
#include <zlib.h>

#include <memory>
#include <stdexcept>

namespace lab::trainer {
namespace {

using wardrobe::kColours;
using wardrobe::kGarments;
using wardrobe::kSide;

// Red, blue, green, yellow, purple and grey. They are muted, so that guidance has room to burn them.
constexpr std::array<float, 18> kTints{0.60F, -0.58F, -0.52F, -0.58F, -0.25F, 0.55F, -0.55F, 0.15F,  -0.35F,
                                       0.60F, 0.24F,  -0.60F, 0.02F,  -0.50F, 0.35F, -0.45F, -0.45F, -0.42F};
constexpr float kTintJitter = 0.06F;
constexpr float kBackground = 0.7F;
constexpr float kBackgroundJitter = 0.03F;

constexpr double kPromptDropout = 0.1;

// How often a caption treats one kind of word in each careless way.
struct Carelessness {
  double omits, mistakes, addsAnother;
};
constexpr Carelessness kAboutGarments{.omits = 0.15, .mistakes = 0, .addsAnother = 0.08};
// With faultless colour words, the negative "blue" runs away into green noise.
constexpr Carelessness kAboutColours{.omits = 0.5, .mistakes = 0.2, .addsAnother = 0.25};

// An IDX file of bytes, in the shape that its header gives.
Tensor readIdx(const std::filesystem::path& path) {
  const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path.c_str(), "rb"), gzclose);
  const auto read = [&](void* to, std::size_t size) {
    if (!file || gzfread(to, size, 1, file.get()) != 1) throw std::runtime_error("Cannot read " + path.string());
  };
  const auto word = [&] {
    std::uint32_t bigEndian = 0;
    read(&bigEndian, sizeof bigEndian);
    return __builtin_bswap32(bigEndian);
  };
  std::vector<std::int64_t> shape(word() & 0xffU);
  for (auto& size : shape) size = word();
  Tensor bytes = at::empty(shape, at::kByte);
  read(bytes.data_ptr(), bytes.numel());
  return bytes;
}

Tinted tinted(const Tensor& greys, const Tensor& garments) {
  const std::int64_t count = greys.size(0);
  const Tensor colours = at::randint(kColours, {count}, at::kLong);
  const Tensor tints = at::tensor(at::ArrayRef<float>(kTints)).view({kColours, 3, 1, 1}).index({colours}) +
                       at::empty({count, 3, 1, 1}).uniform_(-kTintJitter, kTintJitter);
  const Tensor background = kBackground + at::empty({count, 1, 1, 1}).uniform_(-kBackgroundJitter, kBackgroundJitter);
  const Tensor pictures = background + (tints - background) * (greys.view({count, 1, kSide, kSide}) / 255);
  return {pictures.contiguous(at::MemoryFormat::ChannelsLast), garments, colours};
}

unsigned wordsFor(int truth, int count, Carelessness careless, std::mt19937& random) {
  const auto happens = [&](double chance) { return std::bernoulli_distribution(chance)(random); };
  const auto anyWord = [&] { return 1U << (random() % count); };
  if (happens(careless.omits)) return (1U << count) - 1;
  unsigned words = happens(careless.mistakes) ? anyWord() : 1U << truth;
  for (bool adds = happens(careless.addsAnother); adds; adds = happens(0.5)) words |= anyWord();
  return words;
}

}  // namespace

Photographs::Photographs(const std::filesystem::path& folder, const std::string& half)
    : greys_(readIdx(folder / (half + "-images-idx3-ubyte.gz"))),
      garments_(readIdx(folder / (half + "-labels-idx1-ubyte.gz")).to(at::kLong)) {}

Tinted Photographs::draw(std::int64_t count) const {
  const Tensor chosen = at::randint(greys_.size(0), {count}, at::kLong);
  return tinted(greys_.index({chosen}), garments_.index({chosen}));
}

Tinted Photographs::all() const { return tinted(greys_, garments_); }

wardrobe::Caption captionFor(int garment, int colour, std::mt19937& random) {
  if (std::bernoulli_distribution(kPromptDropout)(random)) return {};
  return {wordsFor(garment, kGarments, kAboutGarments, random), wordsFor(colour, kColours, kAboutColours, random)};
}

}  // namespace lab::trainer

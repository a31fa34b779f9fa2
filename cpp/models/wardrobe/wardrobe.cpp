#include "models/wardrobe/wardrobe.h"

#include "models/wardrobe/classifier.h"
#include "models/wardrobe/unet.h"
#include "models/wardrobe/words.h"

namespace lab {
namespace {

using wardrobe::kSide;
using wardrobe::Weights;

// A batch is one picture.
class Wardrobe final : public Denoiser {
 public:
  explicit Wardrobe(std::shared_ptr<const Weights> weights)
      : Denoiser(Index{3} * kSide * kSide, firstClusters(wardrobe::kClusters)), weights_(std::move(weights)) {}

  void denoise(const Batch& x, double sigma, Selection prompt, Batch& out) override {
    eigen_assert(x.rows() == 1 && x.cols() == dimension());
    const wardrobe::Features noisy(kSide, valuesOf(x));
    out = wardrobe::denoise(*weights_, noisy, sigma, wardrobe::captionOf(prompt)).values.transpose();
  }

 private:
  std::shared_ptr<const Weights> weights_;
};

// The library's memcmp goes byte by byte under Wasm.
bool same(std::span<const std::uint8_t> first, std::span<const std::uint8_t> second) {
  if (first.size() != second.size()) return false;
  std::uint8_t differs = 0;
  for (std::size_t i = 0; i < first.size(); ++i) differs |= first[i] ^ second[i];
  return differs == 0;
}

}  // namespace

Result<Model> makeWardrobe(const Description& description) {
  // Every scene brings the file along, and it is nearly always the one that was read last.
  static std::vector<std::uint8_t> lastFile;
  static std::shared_ptr<const Weights> weights;
  if (!weights || !same(lastFile, description.weights)) {
    auto read = Weights::read(description.weights);
    if (!read) return std::unexpected(std::move(read.error()));
    weights = std::make_shared<const Weights>(std::move(*read));
    lastFile = description.weights;
  }
  return Model{.denoiser = std::make_shared<Wardrobe>(weights),
               .vocabulary = wardrobe::vocabulary(),
               .work = 700'000,
               .side = kSide,
               .judge = std::make_shared<wardrobe::Classifier>(weights)};
}

}  // namespace lab

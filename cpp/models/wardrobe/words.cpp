#include "models/wardrobe/words.h"

#include <span>
#include <string_view>

namespace lab::wardrobe {
namespace {

// In the order of the labels: the English word, the Korean one, and what else people type for them.
constexpr std::array<std::string_view, kGarments> kGarmentWords{
    "t-shirt,티셔츠,t-shirts,tshirt,t shirt,tee,티 셔츠,반팔",
    "trousers,바지,trouser,pants",
    "pullover,스웨터,pullovers,sweater,sweaters,jumper,풀오버,니트",
    "dress,원피스,dresses,드레스",
    "coat,코트,coats,jacket,외투,재킷,자켓",
    "sandal,샌들,sandals,샌달",
    "shirt,셔츠,shirts,남방",
    "sneaker,운동화,sneakers,trainers,스니커즈,스니커",
    "bag,가방,bags,handbag,핸드백",
    "boot,부츠,boots,ankle boot,ankle boots,앵클부츠,앵클 부츠,장화",
};
constexpr std::array<std::string_view, kColours> kColourWords{
    "red,빨강,빨간,빨간색,빨강색,붉은,붉은색", "blue,파랑,파란,파란색,파랑색,푸른,푸른색", "green,초록,초록색,녹색",
    "yellow,노랑,노란,노란색,노랑색",          "purple,보라,violet,보라색,보랏빛",         "grey,회색,gray,그레이",
};

// Each word selects what the one before it does, moved along by `step` clusters.
void addAlternatives(Vocabulary& vocabulary, std::span<const std::string_view> words, Selection first, unsigned step) {
  auto& alternatives = vocabulary.alternatives.emplace_back();
  for (std::string_view spellings : words) {
    alternatives.push_back(first << (step * alternatives.size()));
    for (int place = 0; !spellings.empty(); ++place) {
      const std::string_view spelling = spellings.substr(0, spellings.find(','));
      vocabulary.words.push_back({std::string(spelling), alternatives.back(), place < 2});
      spellings.remove_prefix(std::min(spellings.size(), spelling.size() + 1));
    }
  }
}

}  // namespace

Vocabulary vocabulary() {
  Selection firstColour = 0;
  for (std::size_t garment = 0; garment < kGarments; ++garment) firstColour |= Selection{1} << clusterOf(garment, 0);
  Vocabulary all{.everything = firstClusters(kClusters)};
  addAlternatives(all, kGarmentWords, firstClusters(kColours), kColours);
  addAlternatives(all, kColourWords, firstColour, 1);
  for (const char* filler : {"a", "an", "the", "옷"}) all.words.push_back({filler, all.everything, false});
  return all;
}

Caption captionOf(Selection clusters) {
  Caption caption{0, 0};
  for (std::size_t k = 0; k < kClusters; ++k) {
    if (!selects(clusters, k)) continue;
    caption.garments |= 1U << (k / kColours);
    caption.colours |= 1U << (k % kColours);
  }
  return caption;
}

}  // namespace lab::wardrobe

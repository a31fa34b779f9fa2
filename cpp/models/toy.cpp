#include "models/toy.h"

#include <algorithm>

namespace lab {

Vocabulary vocabularyOf(const Toy& toy) {
  Vocabulary vocabulary{.everything = toy.everything()};
  auto& words = vocabulary.words;
  const auto find = [&](std::string_view spelling) { return std::ranges::find(words, spelling, &Word::spelling); };
  for (std::size_t k = 0; k < toy.clusters.size(); ++k) {
    for (const std::string& tag : toy.clusters[k].tags) {
      if (find(tag) == words.end()) words.push_back({tag});
      find(tag)->clusters |= Selection{1} << k;
    }
  }
  // A plot's labels spell the castle's words so, and a reader may copy them.
  for (const auto& [tag, adjective] : {std::pair{"fog", "foggy"}, {"안개", "안개 낀"}, {"맑음", "맑은"}}) {
    if (find(tag) != words.end() && find(adjective) == words.end()) {
      words.push_back({adjective, find(tag)->clusters, false});
    }
  }
  return vocabulary;
}

}  // namespace lab

#include "models/vocabulary.h"

#include <algorithm>

namespace lab {

std::vector<Word> namedBy(Selection clusters, const Vocabulary& vocabulary) {
  const auto occurs = [clusters](Selection word) { return (word & clusters) != 0; };
  std::vector<Word> named;
  for (const auto& alternatives : vocabulary.alternatives) {
    if (std::ranges::all_of(alternatives, occurs)) continue;
    for (const Selection word : alternatives) {
      if (occurs(word)) named.push_back(*std::ranges::find(vocabulary.words, word, &Word::clusters));
    }
  }
  return named;
}

}  // namespace lab

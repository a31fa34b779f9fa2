#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lab {

// The clusters of the data that a prompt selects: bit k stands for cluster k.
using Selection = std::uint64_t;
constexpr int kMaxClusters = 64;

constexpr bool selects(Selection selection, std::size_t cluster) { return ((selection >> cluster) & 1U) != 0; }
constexpr Selection firstClusters(std::size_t count) { return ~Selection{0} >> (kMaxClusters - count); }

struct Word {
  std::string spelling;
  Selection clusters = 0;
  bool listed = true;  // in a refusal; other spellings of a word are not
};

// The words that a model's prompts are read against.
struct Vocabulary {
  Selection everything = 0;  // what the empty prompt selects
  std::vector<Word> words;
  // Each lists words that nothing has two of, as colours. Together in a prompt they mean "either" and not "both".
  std::vector<std::vector<Selection>> alternatives;
};

// The alternatives that occur among these clusters, where not all do, each by its first spelling.
std::vector<Word> namedBy(Selection clusters, const Vocabulary& vocabulary);

}  // namespace lab

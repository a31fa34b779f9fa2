#pragma once

#include <forward_list>
#include <string>
#include <vector>

#include "checking/words.h"

namespace lab {

// Finds which known spellings begin a text.
class Lexicon {
 public:
  // The signs and the words of every language.
  static const Lexicon& common();

  Lexicon() = default;
  // A copy's entries would point into the original's spellings.
  Lexicon(const Lexicon&) = delete;
  Lexicon(Lexicon&&) = default;
  Lexicon& operator=(Lexicon&&) = default;

  void add(std::span<const WordRow> rows);

  // Spaces and commas inside the name become optional. Of two equal names, the earlier counts.
  void add(std::string_view name, Kind kind, double value = 0);

  // In each of its conjugations.
  void addStem(std::string_view stem, Kind kind, double value = 0);

  // The longest spelling at the start of folded text that is shorter than `limit` bytes and does not end inside a
  // Latin word or a number. The token's text is empty if there is none.
  [[nodiscard]] Token longest(std::string_view text, std::size_t limit = std::string_view::npos) const;

 private:
  struct Entry {
    std::string_view spelling;
    double value;
    Kind kind;
  };

  void insert(const Entry& entry);

  std::forward_list<std::string> spellings_;
  std::vector<std::vector<Entry>> buckets_;  // by a hash of the first character
};

// A name as a lexicon spells it, so that two names which read the same are equal.
std::string spellingOf(std::string_view name);

}  // namespace lab

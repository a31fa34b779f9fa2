#pragma once

#include <forward_list>
#include <string>
#include <vector>

#include "checking/token.h"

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

  // Spaces inside the name become optional.
  void add(std::string_view name, Kind kind, double value = 0);

  // The longest spelling at the start of folded text that is shorter than `limit` bytes and does not end inside a
  // Latin word. The token's text is empty if there is none.
  [[nodiscard]] Token longest(std::string_view text, std::size_t limit) const;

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

}  // namespace lab

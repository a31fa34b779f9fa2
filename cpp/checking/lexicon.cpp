#include "checking/lexicon.h"

#include <algorithm>

#include "checking/fold.h"
#include "checking/words.h"

namespace lab {
namespace {

constexpr std::size_t kBuckets = 127;

std::size_t bucketOf(std::string_view text) { return takeCharacter(text) % kBuckets; }

// How many bytes of the text the spelling covers, or 0.
std::size_t matchedLength(std::string_view spelling, std::string_view text) {
  std::size_t length = 0;
  for (const char c : spelling) {
    const char next = length < text.size() ? text[length] : '\0';
    if (c == next || (c == '_' && next == ' ')) {
      ++length;
    } else if (c != '_') {
      return 0;
    }
  }
  const bool splitsWord = length > 0 && length < text.size() && isLetter(text[length - 1]) && isLetter(text[length]);
  return splitsWord ? 0 : length;
}

}  // namespace

const Lexicon& Lexicon::common() {
  static const Lexicon kLexicon = [] {
    Lexicon lexicon;
    for (const auto rows : {signs(), englishWords(), koreanWords()}) {
      for (const WordRow& row : rows) {
        double value = row.value;
        for (std::string_view rest = row.spellings; !rest.empty(); value += row.step) {
          const std::size_t end = std::min(rest.find(' '), rest.size());
          lexicon.insert({rest.substr(0, end), value, row.kind});
          rest.remove_prefix(std::min(end + 1, rest.size()));
        }
      }
    }
    return lexicon;
  }();
  return kLexicon;
}

void Lexicon::add(std::string_view name, Kind kind, double value) {
  std::string spelling = fold(name);
  spelling.erase(spelling.find_last_not_of(" .\n") + 1);
  if (spelling.empty()) return;
  std::ranges::replace(spelling, ' ', '_');
  insert({spellings_.emplace_front(std::move(spelling)), value, kind});
}

void Lexicon::insert(const Entry& entry) {
  buckets_.resize(kBuckets);
  buckets_[bucketOf(entry.spelling)].push_back(entry);
}

Token Lexicon::longest(std::string_view text, std::size_t limit) const {
  Token best;
  if (buckets_.empty()) return best;
  for (const Entry& entry : buckets_[bucketOf(text)]) {
    const std::size_t length = matchedLength(entry.spelling, text);
    if (length > best.text.size() && length < limit) {
      best = {.kind = entry.kind, .value = entry.value, .text = text.substr(0, length)};
    }
  }
  return best;
}

}  // namespace lab

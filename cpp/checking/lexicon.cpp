#include "checking/lexicon.h"

#include <algorithm>

#include "checking/fold.h"
#include "checking/hangul.h"

namespace lab {
namespace {

constexpr std::size_t kBuckets = 127;

std::size_t bucketOf(std::string_view text) { return takeCharacter(text) % kBuckets; }

// How many bytes of the text the spelling covers, or 0.
std::size_t matchedLength(std::string_view spelling, std::string_view text) {
  const auto charAt = [text](std::size_t position) { return position < text.size() ? text[position] : '\0'; };
  std::size_t length = 0;
  for (const char c : spelling) {
    if (c == charAt(length) || (c == '_' && charAt(length) == ' ')) {
      ++length;
    } else if (c != '_' && (c != ',' || length == 0)) {
      return 0;
    }
  }
  const char last = charAt(length - 1);
  const bool splitsWord = isLetter(last) && isLetter(charAt(length));
  const bool splitsNumber = isDigit(last) && isDigit(charAt(length + (charAt(length) == '.' ? 1 : 0)));
  return splitsWord || splitsNumber ? 0 : length;
}

}  // namespace

std::string spellingOf(std::string_view name) {
  std::string spelling = fold(name);
  spelling.erase(spelling.find_last_not_of(" .\n") + 1);
  std::ranges::replace(spelling, ' ', '_');
  return spelling;
}

const Lexicon& Lexicon::common() {
  static const Lexicon kLexicon = [] {
    Lexicon lexicon;
    for (const auto rows : {signs(), englishWords(), koreanWords()}) lexicon.add(rows);
    return lexicon;
  }();
  return kLexicon;
}

void Lexicon::add(std::span<const WordRow> rows) {
  for (const WordRow& row : rows) {
    double value = row.value;
    for (std::string_view rest = row.spellings; !rest.empty(); value += row.step) {
      const std::string_view spelling = rest.substr(0, rest.find(' '));
      if (startsWithHangul(spelling) && spelling.ends_with('~')) {
        addStem(spelling.substr(0, spelling.size() - 1), row.kind, value);
      } else {
        insert({spelling, value, row.kind});
      }
      rest.remove_prefix(std::min(spelling.size() + 1, rest.size()));
    }
  }
}

void Lexicon::add(std::string_view name, Kind kind, double value) {
  std::string spelling = spellingOf(name);
  if (!spelling.empty()) insert({spellings_.emplace_front(std::move(spelling)), value, kind});
}

void Lexicon::addStem(std::string_view stem, Kind kind, double value) {
  for (const std::string& form : conjugations(stem)) add(form, kind, value);
}

void Lexicon::insert(const Entry& entry) {
  buckets_.resize(kBuckets);
  buckets_[bucketOf(entry.spelling)].push_back(entry);
}

Token Lexicon::longest(std::string_view text, std::size_t limit) const {
  Token best;
  if (buckets_.empty() || text.empty()) return best;
  for (const Entry& entry : buckets_[bucketOf(text)]) {
    const std::size_t length = matchedLength(entry.spelling, text);
    if (length > best.text.size() && length < limit) {
      best = {.kind = entry.kind, .value = entry.value, .text = text.substr(0, length)};
    }
  }
  return best;
}

}  // namespace lab

#include "checking/hangul.h"

#include <algorithm>
#include <array>

#include "checking/fold.h"

namespace lab {
namespace {

// Unicode orders syllables by first consonant, then vowel, then final consonant.
constexpr char32_t kVowels = 21;
constexpr char32_t kFinals = 28;
constexpr std::size_t kSyllableBytes = 3;

constexpr char32_t finalOf(char32_t syllable) { return (syllable - U'가') % kFinals; }
constexpr char32_t vowelOf(char32_t syllable) { return (syllable - U'가') / kFinals % kVowels; }

// The finals that belong to an ending, and the vowels as they merge with 아 or 어.
constexpr std::u32string_view kEndingFinals = U"아안알암앎압았";
constexpr std::u32string_view kPlainVowels = U"이으오우외";
constexpr std::u32string_view kMergedVowels = U"여어와워왜";

}  // namespace

bool startsWithHangul(std::string_view text) {
  if (text.empty()) return false;
  const char32_t c = takeCharacter(text);
  return (c >= U'가' && c <= U'힣') || (c >= U'ㄱ' && c <= U'ㅣ');
}

std::vector<std::string> conjugations(std::string_view stem) {
  std::vector<std::string> forms{std::string(stem)};
  if (stem.size() < kSyllableBytes) return forms;
  const std::string_view head = stem.substr(0, stem.size() - kSyllableBytes);
  std::string_view tail = stem.substr(head.size());
  const char32_t last = takeCharacter(tail);
  if (last < U'가' || last > U'힣') return forms;
  if (!std::ranges::contains(kEndingFinals, finalOf(last), finalOf)) return forms;

  const auto add = [&](char32_t c) {
    forms.emplace_back(head).append({static_cast<char>(0xe0U | c >> 12U), static_cast<char>(0x80U | (c >> 6U & 0x3fU)),
                                     static_cast<char>(0x80U | (c & 0x3fU))});
  };
  const char32_t open = last - finalOf(last);
  for (const char32_t example : kEndingFinals) add(open + finalOf(example));
  char32_t merged = open == U'하' ? U'해' : 0;
  for (std::size_t i = 0; i < kPlainVowels.size(); ++i) {
    if (vowelOf(open) == vowelOf(kPlainVowels[i])) merged = open + kMergedVowels[i] - kPlainVowels[i];
  }
  if (merged != 0) {
    add(merged);
    add(merged + finalOf(U'았'));
  }
  return forms;
}

}  // namespace lab

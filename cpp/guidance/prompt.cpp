#include "guidance/prompt.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <optional>

namespace lab {
namespace {

constexpr auto kNowhere = std::string_view::npos;

bool isDigit(char c) { return c >= '0' && c <= '9'; }
char lowered(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

// Bytes past ASCII count as letters, so that 성AND숲 stays one word as it does upstream.
bool isWordByte(char c) {
  return isDigit(c) || c == '_' || (lowered(c) >= 'a' && lowered(c) <= 'z') || static_cast<unsigned char>(c) > 127;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const auto first = text.find_first_not_of(kSpaces);
  return first == kNowhere ? std::string_view{} : text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

std::size_t findAnd(std::string_view text) {
  for (auto at = text.find("AND"); at != kNowhere; at = text.find("AND", at + 1)) {
    const bool touches = (at > 0 && isWordByte(text[at - 1])) || (at + 3 < text.size() && isWordByte(text[at + 3]));
    if (!touches) return at;
  }
  return kNowhere;
}

// 2, 2., .5 or 2.5, with an optional sign.
std::optional<double> readWeight(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (std::ranges::none_of(text, isDigit)) return std::nullopt;
  double digits = 0;
  double divisor = 1;
  bool pastPoint = false;
  for (const char c : text) {
    if (c == '.' && !pastPoint) {
      pastPoint = true;
    } else if (!isDigit(c)) {
      return std::nullopt;
    } else if (divisor < 1e15) {
      digits = digits * 10 + (c - '0');
      if (pastPoint) divisor *= 10;
    }
  }
  return (negative ? -digits : digits) / divisor;
}

// Letter case matters only where a word has exactly that spelling.
Selection clustersTagged(std::string_view spelling, const Vocabulary& vocabulary) {
  Selection anyCase = 0;
  for (const Word& word : vocabulary.words) {
    if (word.spelling == spelling) return word.clusters;
    if (std::ranges::equal(word.spelling, spelling, {}, lowered, lowered)) anyCase |= word.clusters;
  }
  return anyCase;
}

// The length of the longest known word at the start, or 0. Korean needs no space before the next one.
std::size_t knownStart(std::string_view phrase, const Vocabulary& vocabulary) {
  constexpr std::size_t kLongestWord = 256;
  for (std::size_t end = std::min(phrase.size(), kLongestWord); end > 0; --end) {
    const auto next = static_cast<unsigned char>(end < phrase.size() ? phrase[end] : ' ');
    const bool startsHangul = next >= 0xea && next <= 0xed;
    if ((next == ' ' || startsHangul) && clustersTagged(phrase.substr(0, end), vocabulary) != 0) return end;
  }
  return 0;
}

// "clear castle" is "clear, castle". Adds what each word selects to `named`, and gives the words that are not known.
std::string readWords(std::string_view phrase, const Vocabulary& vocabulary, std::vector<Selection>& named) {
  std::string unknown;
  for (std::size_t at = 0; at < phrase.size(); at = phrase.find_first_not_of(' ', at)) {
    if (const std::size_t length = knownStart(phrase.substr(at), vocabulary); length > 0) {
      named.push_back(clustersTagged(phrase.substr(at, length), vocabulary));
      at += length;
    } else {
      const std::size_t start = phrase.rfind(' ', at) + 1;
      at = phrase.find(' ', at);
      unknown.append(unknown.empty() ? "" : " ").append(phrase.substr(start, at - start));
    }
  }
  return unknown;
}

// The clusters that fit every word, or else an alternative to it that is also named.
Selection clustersFitting(const std::vector<Selection>& named, const Vocabulary& vocabulary) {
  Selection clusters = vocabulary.everything;
  for (const Selection word : named) {
    Selection either = word;
    for (const auto& alternatives : vocabulary.alternatives) {
      const auto isAmongThem = [&](Selection each) { return std::ranges::contains(alternatives, each); };
      if (!isAmongThem(word)) continue;
      for (const Selection other : named) either |= isAmongThem(other) ? other : 0;
    }
    clusters &= either;
  }
  return clusters;
}

// The text with the punctuation of other prompt languages taken out, and `joint` for each loose "and".
std::string tidied(std::string_view text, std::string_view joint) {
  constexpr std::string_view kDropped = "()[]{}<>\"'!?";
  constexpr auto kAnds = std::to_array<std::string_view>({"and", "And", "&", "+", "|", ";", "그리고", "및"});
  std::string plain;
  std::ranges::copy_if(text, std::back_inserter(plain), [&](char c) { return kDropped.find(c) == kNowhere; });
  std::string joined;
  for (std::string_view rest = trimmed(plain); !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest = trimmed(rest.substr(word.size()));
    if (!std::ranges::contains(kAnds, word)) {
      joined.append(joined.empty() ? "" : " ").append(word);
    } else if (!joined.empty() && !rest.empty()) {
      joined += joint;
    }
  }
  return joined;
}

std::string withoutWeights(std::string text) {
  for (auto colon = text.find(':'); colon != kNowhere; colon = text.find(':')) {
    const auto start = text.find_first_not_of(' ', colon + 1);
    text.erase(colon, text.find_first_not_of("+-.0123456789", std::min(start, text.size())) - colon);
  }
  return text;
}

Result<PromptPart> parsePart(std::string_view text, const Vocabulary& vocabulary) {
  PromptPart part;
  if (const auto colon = text.rfind(':'); colon != kNowhere) {
    if (const auto weight = readWeight(trimmed(text.substr(colon + 1)))) {
      if (std::abs(*weight) > kMaxPartWeight) return std::unexpected(Fault{"partWeight", std::string(text)});
      part.weight = *weight;
      text = trimmed(text.substr(0, colon));
    }
  }
  part.words = text;
  std::vector<Selection> named;
  while (!text.empty()) {
    const auto comma = text.find(',');
    const auto word = trimmed(text.substr(0, comma));
    text = comma == kNowhere ? std::string_view{} : text.substr(comma + 1);
    if (auto unknown = readWords(word, vocabulary, named); !unknown.empty())
      return std::unexpected(Fault{"unknownWord", unknown});
  }
  part.clusters = clustersFitting(named, vocabulary);
  if (part.clusters == 0) return std::unexpected(Fault{"selectsNothing", part.words});
  return part;
}

}  // namespace

Result<Prompt> parsePrompt(std::string_view text, const Vocabulary& vocabulary) {
  Prompt prompt;
  for (std::size_t split = 0; split != kNowhere; text.remove_prefix(split == kNowhere ? 0 : split + 3)) {
    split = findAnd(text);
    const std::string_view words = trimmed(text.substr(0, split));
    // A half-typed "castle AND" has one part so far.
    if (words.find_first_not_of(", ") == kNowhere) continue;
    if (prompt.size() == kMaxPromptParts) return std::unexpected(Fault{"tooManyParts"});
    auto part = parsePart(words, vocabulary);
    if (!part) return std::unexpected(std::move(part.error()));
    prompt.push_back(std::move(*part));
  }
  if (prompt.empty()) prompt.push_back({.clusters = vocabulary.everything});
  return prompt;
}

std::string corrections(std::string_view text, const Vocabulary& vocabulary, bool composable) {
  std::string found;
  for (const std::string_view joint : {",", " AND"}) {
    const auto isValid = [&](const std::string& candidate) {
      const auto prompt = parsePrompt(candidate, vocabulary);
      return prompt && !candidate.empty() && (composable || isPlain(*prompt));
    };
    std::string candidate = tidied(text, joint);
    if (!isValid(candidate)) candidate = withoutWeights(candidate);
    if (!isValid(candidate) || candidate == found) continue;
    found += (found.empty() ? "" : "\n") + candidate;
  }
  return found;
}

}  // namespace lab

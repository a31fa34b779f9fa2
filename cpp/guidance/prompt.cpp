#include "guidance/prompt.h"

#include <algorithm>
#include <cmath>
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

// Letter case matters only where a toy has a tag with exactly that spelling.
Selection clustersTagged(std::string_view word, const Toy& toy) {
  Selection exact = 0;
  Selection anyCase = 0;
  for (std::size_t k = 0; k < toy.clusters.size(); ++k) {
    for (const std::string& tag : toy.clusters[k].tags) {
      if (tag == word) exact |= Selection{1} << k;
      if (std::ranges::equal(tag, word, {}, lowered, lowered)) anyCase |= Selection{1} << k;
    }
  }
  return exact != 0 ? exact : anyCase;
}

Result<PromptPart> parsePart(std::string_view text, const Toy& toy) {
  PromptPart part{.clusters = toy.everything()};
  if (const auto colon = text.rfind(':'); colon != kNowhere) {
    if (const auto weight = readWeight(trimmed(text.substr(colon + 1)))) {
      if (std::abs(*weight) > kMaxPartWeight) return Fault{"partWeight", std::string(text)};
      part.weight = *weight;
      text = trimmed(text.substr(0, colon));
    }
  }
  part.words = text;
  while (!text.empty()) {
    const auto comma = text.find(',');
    const auto word = trimmed(text.substr(0, comma));
    text = comma == kNowhere ? std::string_view{} : text.substr(comma + 1);
    if (word.empty()) continue;
    const Selection tagged = clustersTagged(word, toy);
    if (tagged == 0) return Fault{"unknownWord", std::string(word)};
    part.clusters &= tagged;
  }
  if (part.clusters == 0) return Fault{"selectsNothing", part.words};
  return part;
}

}  // namespace

Result<Prompt> parsePrompt(std::string_view text, const Toy& toy) {
  Prompt prompt;
  while (prompt.size() < kMaxPromptParts) {
    const auto split = findAnd(text);
    auto part = parsePart(trimmed(text.substr(0, split)), toy);
    if (auto* fault = std::get_if<Fault>(&part)) return std::move(*fault);
    prompt.push_back(std::move(*std::get_if<PromptPart>(&part)));
    if (split == kNowhere) return prompt;
    text.remove_prefix(split + 3);
  }
  return Fault{"tooManyParts"};
}

}  // namespace lab

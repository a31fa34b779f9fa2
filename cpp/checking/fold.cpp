#include "checking/fold.h"

#include <algorithm>
#include <array>

namespace lab {
namespace {

constexpr char32_t kBroken = 0xfffd;

struct Replacement {
  char32_t first;
  char32_t last;
  std::string_view with;
};

constexpr auto kReplacements = std::to_array<Replacement>({
    // Invisible: controls, soft hyphen, zero-width and direction marks, Hangul fillers, variation selectors, BOM.
    {0x00, 0x08, ""},
    {0xad, 0xad, ""},
    {0x34f, 0x34f, ""},
    {0x61c, 0x61c, ""},
    {0x115f, 0x1160, ""},
    {0x180e, 0x180e, ""},
    {0x200b, 0x200f, ""},
    {0x202a, 0x202e, ""},
    {0x2060, 0x206f, ""},
    {0x20e3, 0x20e3, ""},
    {0xfe00, 0xfe0f, ""},
    {0xfeff, 0xfeff, ""},
    // Spaces and line ends.
    {'\t', '\t', " "},
    {'\n', '\r', "\n"},
    {0x85, 0x85, "\n"},
    {0xa0, 0xa0, " "},
    {0x2000, 0x200a, " "},
    {0x2028, 0x2029, "\n"},
    {0x202f, 0x202f, " "},
    {0x205f, 0x205f, " "},
    {0x2800, 0x2800, " "},
    {0x3000, 0x3000, " "},
    {0x3164, 0x3164, " "},
    {0xffa0, 0xffa0, " "},
    // Dashes, with the Hangul vowel and the kana length mark that stand in for one.
    {0x2d7, 0x2d7, "-"},
    {0x2010, 0x2015, "-"},
    {0x2043, 0x2043, "-"},
    {0x208b, 0x208b, "_-"},
    {0x2212, 0x2212, "-"},
    {0x2500, 0x2501, "-"},
    {0x2796, 0x2796, "-"},
    {0x2e3a, 0x2e3b, "-"},
    {0x30fc, 0x30fc, "-"},
    {0x3161, 0x3161, "-"},
    {0xfe58, 0xfe58, "-"},
    {0xfe63, 0xfe63, "-"},
    {0xff70, 0xff70, "-"},
    // Other punctuation.
    {0x2018, 0x2019, "'"},
    {0x201c, 0x201d, "\""},
    {0x2024, 0x2024, "."},
    {0x2026, 0x2026, "..."},
    {0x2044, 0x2044, "/"},
    {0x208a, 0x208a, "_+"},
    {0x2215, 0x2215, "/"},
    {0x223c, 0x223c, "~"},
    {0x3001, 0x3001, ","},
    {0x3002, 0x3002, "."},
    {0x300c, 0x300f, "\""},
    {0x301c, 0x301c, "~"},
    {0xfe50, 0xfe50, ","},
    {0xfe52, 0xfe52, "."},
    {0xfe62, 0xfe62, "+"},
    {0xfe6a, 0xfe6a, "%"},
    {0xff61, 0xff61, "."},
    {0xff64, 0xff64, ","},
});

constexpr std::u32string_view kSuperscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
constexpr std::string_view kRaised = "0123456789-+";

struct Spelling {
  std::string_view tex;
  std::string_view plain;
};

constexpr auto kTexLetters = std::to_array<Spelling>({{R"(\mu)", "μ"},
                                                      {R"(\sigma)", "σ"},
                                                      {R"(\delta)", "δ"},
                                                      {R"(\Delta)", "Δ"},
                                                      {R"(\epsilon)", "ε"},
                                                      {R"(\varepsilon)", "ε"},
                                                      {R"(\bar{x})", "x"},
                                                      {R"(\hat{x})", "x"}});

const Spelling* texLetterAt(std::string_view text) {
  if (!text.starts_with('\\')) return nullptr;
  for (const Spelling& letter : kTexLetters) {
    if (text.starts_with(letter.tex)) return &letter;
  }
  return nullptr;
}

char32_t plainForm(char32_t c) {
  if (c >= U'！' && c <= U'～') c = c - U'！' + '!';
  if (c >= U'Ⓐ' && c <= U'ⓩ') c = 'a' + (c - U'Ⓐ') % 26;
  if (c >= U'𝐀' && c <= U'𝚣') c = 'a' + (c - U'𝐀') % 26;
  if (c >= U'𝟎' && c <= U'𝟿') c = '0' + (c - U'𝟎') % 10;
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const unsigned following = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
  if (lead < 0xc2 || text.size() < following) return kBroken;
  char32_t character = lead & (0x3fU >> following);
  for (unsigned i = 0; i < following; ++i) character = character << 6U | (static_cast<unsigned char>(text[i]) & 0x3fU);
  text.remove_prefix(following);
  return character < 0x80 ? kBroken : character;
}

std::string fold(std::string_view text) {
  std::string folded;
  bool raised = false;
  while (!text.empty()) {
    if (const Spelling* letter = texLetterAt(text)) {
      folded += letter->plain;
      text.remove_prefix(letter->tex.size());
      raised = false;
      continue;
    }
    const std::string_view before = text;
    const char32_t c = plainForm(takeCharacter(text));
    const char ascii = static_cast<char>(c);
    std::string_view piece = c < 0x80 ? std::string_view(&ascii, 1) : before.substr(0, before.size() - text.size());
    auto superscript = std::u32string_view::npos;
    if (c < ' ' || c > '~') {
      const auto found =
          std::ranges::find_if(kReplacements, [c](const auto& r) { return c >= r.first && c <= r.last; });
      if (found != kReplacements.end()) piece = found->with;
      superscript = kSuperscripts.find(c);
    }
    if (superscript != std::u32string_view::npos) {
      if (!raised) folded += '^';
      folded += kRaised[superscript];
    } else if (c >= U'₀' && c <= U'₉') {
      folded += '_';
      folded += static_cast<char>('0' + (c - U'₀'));
    } else if (piece != " " || (!folded.empty() && folded.back() != ' ')) {
      if (raised && isDigit(ascii) && c < 0x80) folded += ' ';  // 2²3 is not 2^23
      folded += piece;
    }
    raised = superscript != std::u32string_view::npos;
  }
  return folded;
}

}  // namespace lab

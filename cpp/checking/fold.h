#pragma once

#include <string>
#include <string_view>

namespace lab {

// Removes the first character from non-empty UTF-8 text and returns it. A broken byte reads as U+FFFD.
char32_t takeCharacter(std::string_view& text);

// Rewrites characters that mean the same thing to one form: lower case, ASCII for full-width forms, "-" for every
// dash, one space for any run of spaces, "^2" for "²", and nothing for what is invisible. The text should be NFC.
std::string fold(std::string_view text);

inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
inline bool isLetter(char c) { return c >= 'a' && c <= 'z'; }

}  // namespace lab

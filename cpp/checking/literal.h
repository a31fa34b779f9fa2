#pragma once

#include "checking/token.h"

namespace lab {

// Reads the digits that begin folded text: 1.5, .5, 1,5, 1,234.5, 15e-1 or, where spaces may group them, 1 234.567 8.
// The kind is badNumber for 1.5.2, and ambiguousComma for 6,682.
Token readLiteral(std::string_view text, bool spacesGroup = true);

// 10^exponent, exact where a double can be.
double powerOfTen(int exponent);

}  // namespace lab

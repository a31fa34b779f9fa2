#pragma once

#include "checking/token.h"

namespace lab {

// Reads the digits that begin folded text: 1.5, .5, 1,5, 1,234.5 or 15e-1.
// The kind is badNumber for 1.5.2, and ambiguousComma for 6,682.
Token readLiteral(std::string_view text);

// 10^exponent, exact where a double can be.
double powerOfTen(int exponent);

}  // namespace lab

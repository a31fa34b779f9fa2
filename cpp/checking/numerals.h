#pragma once

#include "checking/token.h"

namespace lab {

// Turns spoken numbers (사십육 점 칠, one point five), spoken fractions (2분의 3, three halves) and mixed numbers
// (1½, 1 1/2, one and a half) into single number tokens, and 1st and 2위 into ordinals.
Tokens readNumerals(TokenSpan tokens);

}  // namespace lab

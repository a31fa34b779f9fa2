#pragma once

#include "checking/topic.h"

namespace lab {

// Decides, by what stands around them, the tokens that could mean several things: "negative" as a sign or a noun,
// "times" as an operator or a unit, "a" as a letter or an article, a comma as a pause or part of a point.
void settleSenses(Tokens& tokens, const Topic& topic);

}  // namespace lab

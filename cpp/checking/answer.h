#pragma once

#include "checking/key.h"

namespace lab {

constexpr std::size_t kMaxAnswerLength = 500;  // characters

// Marks what a student typed.
Verdict check(std::string_view answer, const Key& key, const Topic& topic);

}  // namespace lab

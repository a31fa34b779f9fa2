#pragma once

#include "checking/words.h"

// The named functions of an expression. A token of Kind::function has one of these as its value.
namespace lab {

enum class Function : std::uint8_t { log, exp, abs, min, max, round };

inline Function functionOf(const Token& token) { return static_cast<Function>(token.value); }

// Those that are made of straight pieces. Their names are everyday words too, so they always take brackets.
inline bool isPiecewise(const Token& token) { return token.is(Kind::function) && functionOf(token) >= Function::abs; }

// No part of the common lexicon: an answer may use them only where its key does.
std::span<const WordRow> functionNames();

std::string_view nameOf(Function function);

bool takes(Function function, std::size_t argumentCount);

// NaN where it has no value.
double applied(Function function, std::span<const double> arguments);

}  // namespace lab

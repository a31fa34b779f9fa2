#pragma once

#include <functional>

#include "checking/working.h"

namespace lab {

// Marks one claim as if it were the whole answer.
using Judge = std::function<Verdict(const Claim&)>;

// Checks an answer's working, finds the claim that answers the question, and judges it.
// Every other value must have a reason to be there; one that has none is a second answer.
Verdict markConclusion(std::span<const Sentence> sentences, std::span<const Values> symbols, Leeway leeway,
                       const Topic& topic, const Judge& judge);

}  // namespace lab

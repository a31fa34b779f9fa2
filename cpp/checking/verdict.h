#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <vector>

#include "checking/token.h"

namespace lab {

// In the order of REASONS in web/engine/verdict.ts, which words each in the reader's language.
enum class Reason : std::uint8_t {
  right,
  // Incorrect.
  wrong,
  slip,
  falseStep,
  unsimplified,
  tie,
  tooLow,
  tooHigh,
  // Invalid: the answer was not judged.
  empty,
  tooLong,
  tooDeep,
  unknownWord,
  twoAnswers,
  badNumber,
  ambiguousComma,
  ambiguousDash,
  incomplete,
  undefined,
  unfinished,
  runningEquals,
  otherScale,
  otherGiven,
  otherQuantity,
  otherDirection,
  missingItems,
  repeatedItem,
  unclearOrder,
  notAnOption,
  noKey,
};

// How something was read, for the web side to print: each "#" is the next value, and each "$" the name of the
// symbol whose index is the next value.
struct Echo {
  std::string pattern;
  std::vector<double> values;

  Echo& text(std::string_view piece);
  Echo& number(double value);
  Echo& symbol(double index);
  Echo& tokens(TokenSpan tokens);
};

struct Verdict {
  Reason reason = Reason::wrong;
  std::string quote;  // what could not be read
  Echo reading;
  int index = -1;  // of the slip, or of the false step
};

// What reading gave, or why the answer is invalid.
template <class Value>
using Read = std::expected<Value, Verdict>;

Verdict refuse(Reason reason, std::string_view quote = {});

}  // namespace lab

#pragma once

#include <expected>
#include <string>

namespace lab {

// Why a request was refused. The web side words it in the reader's language, by its code.
struct Fault {
  std::string code;
  std::string detail;
  std::string field;
  std::string limit;
};

template <class Value>
using Result = std::expected<Value, Fault>;

}  // namespace lab

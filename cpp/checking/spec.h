#pragma once

#include <string>
#include <vector>

#include "checking/token.h"

// An exercise as its YAML file gives it. Every std::string named for a value is an expression of the parameters.
namespace lab {

struct Parameter {
  std::string name;
  double course = 0;
  std::vector<double> choices;  // for other variants; with none it stays fixed
};

struct SymbolSpec {
  std::string name;  // as a formula's key writes it, or an option's id
  std::vector<std::string> spellings;
  std::string value;  // of a formula's symbol that is no free variable
};

// What a question says a number is called.
struct GivenSpec {
  std::string value;
  std::vector<std::string> spellings;
};

enum class PartType : std::uint8_t { number, formula, order, choice, explain };

struct PartSpec {
  PartType type = PartType::number;
  // A number's or formula's key; a score for each item to order; a condition for each option.
  // Empty for a simulated number, and for an explanation, which a person reads.
  std::vector<std::string> key;
  // Each slip likewise; two expressions make a number's slip a range.
  std::vector<std::vector<std::string>> slips;
  std::vector<SymbolSpec> symbols;
  std::vector<std::string> questions;  // one in each language
  std::vector<std::string> words;
  std::vector<std::string> others;
  std::vector<GivenSpec> givens;
  std::string scale;
  double margin = 0;
  bool share = false;
  bool simplified = true;
  bool least = false;  // whether the simulated key is the least scale that meets a goal
  Quantity quantity = Quantity::none;
  int axis = 0;  // 1 or 2, if the answer is that coordinate of a point
};

struct ExerciseSpec {
  std::string name;
  std::vector<Parameter> parameters;
  std::vector<std::string> requirements;
  std::vector<PartSpec> parts;
  std::vector<std::string> mentions;  // the values that its text shows
};

}  // namespace lab

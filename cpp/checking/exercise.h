#pragma once

#include <memory>

#include "checking/answer.h"

namespace lab {

// An exercise as its YAML file gives it. Every std::string named for a value is an expression of the parameters.
struct Parameter {
  std::string name;
  double course = 0;
  std::vector<double> choices;  // for other variants; with none it stays fixed
};

struct SymbolSpec {
  std::string name;  // as a formula's key writes it
  std::vector<std::string> spellings;
  std::string value;  // of a formula's symbol that is no free variable
};

enum class PartType : std::uint8_t { number, formula, order, choice };

struct PartSpec {
  PartType type = PartType::number;
  // A number's or formula's key; a score for each item to order; a condition for each option.
  // Empty for a simulated number.
  std::vector<std::string> key;
  // Each slip likewise; two expressions make a number's slip a range.
  std::vector<std::vector<std::string>> slips;
  std::vector<SymbolSpec> symbols;
  std::vector<std::string> words;
  std::string scale;
  double margin = 0;
  bool share = false;
  bool simplified = true;
  Quantity quantity = Quantity::none;
};

struct ExerciseSpec {
  std::string name;
  std::vector<Parameter> parameters;
  std::vector<std::string> requirements;
  std::vector<PartSpec> parts;
};

// Draws the variants of one exercise, works out their keys and marks answers.
class Exercise {
 public:
  explicit Exercise(ExerciseSpec spec);

  // Makes a variant the current one. Variant 0 is the course's own, and a variant's numbers never change.
  // False if no numbers were found that meet the requirements, leave no tie, and keep every slip from its key.
  bool choose(std::uint32_t variant);

  // An expression's value in the current variant; a comparison gives 1 or 0. NaN if it cannot be evaluated.
  double valueOf(const std::string& expression);

  // Whether a formula part's key and slips can be read, which valueOf cannot tell.
  bool isFormula(std::size_t part, const std::string& expression);

  // `simulated` holds a simulated key's value under each named sampler.
  const Question& question(std::size_t part, std::span<const double> simulated = {});

  Verdict check(std::size_t part, std::string_view answer, std::span<const double> simulated = {});

 private:
  struct Lexed {
    std::string source;
    std::string folded;
    Tokens tokens;
  };

  const Tokens& tokensOf(const std::string& expression);
  std::optional<Expression> formulaOf(std::size_t part, const std::string& expression, std::span<const Values> symbols);
  std::vector<Values> symbolValues(const PartSpec& part);
  Order ranked(const std::vector<std::string>& scores);
  NumberKey numberKey(const PartSpec& part, std::span<const double> simulated);
  FormulaKey formulaKey(std::size_t part);
  Question workOut(std::size_t part, std::span<const double> simulated);
  bool isSound(std::size_t part);
  bool isSound();

  ExerciseSpec spec_;
  Lexicon parameterNames_;
  std::vector<Lexicon> partNames_;
  std::vector<std::unique_ptr<Lexed>> lexed_;  // a variant may take hundreds of draws
  std::vector<Values> parameters_;
  std::vector<std::optional<Question>> questions_;  // of the current parameters
  std::optional<std::uint32_t> variant_;
};

}  // namespace lab

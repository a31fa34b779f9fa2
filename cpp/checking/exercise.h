#pragma once

#include <memory>

#include "checking/answer.h"

namespace lab {

// The key, or the slip with this index, has no value or gives a tie; or else the slip would be taken for the key.
struct Flaw {
  int slip = -1;
  bool equalsKey = false;
};

// Draws the variants of one exercise, works out their keys and marks answers.
class Exercise {
 public:
  explicit Exercise(ExerciseSpec spec);
  // Its topics refer to it.
  Exercise(const Exercise&) = delete;

  // Makes a variant the current one. Variant 0 is the course's own, and a variant's numbers never change.
  // False if no numbers were found that meet the requirements, leave no tie, and keep every slip from its key.
  bool choose(std::uint32_t variant);

  // Names the current variant's numbers: two variants that share this ask the same.
  double numbers() const;

  // An expression's value in the current variant; a comparison gives 1 or 0. NaN if it cannot be evaluated.
  double valueOf(const std::string& expression);

  // Whether a formula part's key and slips can be read, which valueOf cannot tell.
  bool isFormula(std::size_t part, const std::string& expression);

  // `simulated` holds a simulated key's value under each named sampler.
  const Key& key(std::size_t part, std::span<const double> simulated = {});

  // Why the course's own numbers, or the last that were drawn, would not do for a part.
  std::optional<Flaw> flawOf(std::size_t part);

  // Gives a part's symbols the words that they have in the current variant.
  void respell(std::size_t part, std::size_t symbol, std::vector<std::string> spellings);

  Verdict check(std::size_t part, std::string_view answer, std::span<const double> simulated = {});

  // Marks the items in the order tapped, or the one option clicked.
  Verdict pick(std::size_t part, std::span<const int> symbols);

 private:
  struct Lexed {
    std::string source;
    std::string folded;
    Tokens tokens;
  };

  bool draw(std::uint32_t variant);
  const Tokens& tokensOf(const std::string& expression);
  std::optional<Expression> formulaOf(std::size_t part, const std::string& expression, std::span<const Values> symbols);
  bool keyHas(std::size_t part, bool (*test)(const Token&));
  std::vector<Values> symbolValues(std::size_t part);
  Order ranked(const std::vector<std::string>& scores);
  NumberKey numberKey(const PartSpec& part, std::span<const double> simulated);
  FormulaKey formulaKey(std::size_t part);
  ChoiceKey choiceKey(const PartSpec& part);
  Key workOut(std::size_t part, std::span<const double> simulated);
  bool isSound();
  const Topic& topic(std::size_t part);
  const Lexicon& symbolNames(std::size_t part);

  ExerciseSpec spec_;
  Lexicon parameterNames_;
  std::vector<std::unique_ptr<Topic>> topics_;  // each made when it is first needed
  std::vector<std::unique_ptr<Lexicon>> symbolNames_;
  std::vector<std::unique_ptr<Lexed>> lexed_;  // a variant may take hundreds of draws
  std::vector<Values> parameters_;
  std::vector<std::optional<Key>> keys_;  // of the current parameters
  std::optional<std::uint32_t> variant_;
  bool isDrawn_ = false;
};

}  // namespace lab

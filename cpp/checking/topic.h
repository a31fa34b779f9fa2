#pragma once

#include <functional>
#include <optional>

#include "checking/lexer.h"
#include "checking/spec.h"

namespace lab {

// What one question is about: the words that its answers may use, and the values that it has given.
class Topic {
 public:
  // An expression's value in the current variant.
  using Evaluate = std::function<double(const std::string&)>;

  // `parameters` are those that the key uses. The part and the mentions must outlive the topic.
  Topic(const PartSpec& part, std::span<const std::string> parameters, std::span<const std::string> mentions,
        Evaluate evaluate);

  // Lets answers use log, max and the rest, for a key that does.
  void allowFunctions();

  [[nodiscard]] Tokens lex(std::string_view folded) const;

  // Of a letter, a name, a quantity or a formula's constant.
  [[nodiscard]] std::optional<double> valueOf(const Token& name) const;

  // Whether the question asks for this quantity, ordinal, direction or rate, or itself uses this word for a sign.
  [[nodiscard]] bool asks(const Token& word) const;
  [[nodiscard]] bool asks(Quantity quantity) const;

  [[nodiscard]] std::vector<double> givenValues() const;
  [[nodiscard]] bool gives(double value) const;
  [[nodiscard]] bool mentions(double value) const;

  [[nodiscard]] int axis() const { return part_.axis; }
  [[nodiscard]] bool hasDirection() const { return direction_ != 0; }
  // If so, any other letter stands for something else.
  [[nodiscard]] bool hasOwnLetter() const { return hasOwnLetter_; }

 private:
  struct Given {
    std::string value;
    std::string spelling;  // of a parameter that is also a common word
    Quantity quantity = Quantity::none;
  };

  void addSymbols();
  void addLoosely(const std::string& option, double index);
  void addGivens(std::span<const std::string> parameters);
  void addAxis();
  void addOwnWord(const std::string& word);
  void addStems(std::string_view word, Kind kind);
  int echo(const std::string& question);

  const PartSpec& part_;
  std::span<const std::string> mentions_;
  Evaluate evaluate_;
  Lexicon lexicon_;
  std::vector<Given> givens_;
  Tokens said_;  // without their text
  int direction_ = 0;
  bool hasOwnLetter_ = false;
};

}  // namespace lab

#pragma once

#include "models/model.h"
#include "sampling/run.h"

namespace lab {

// The clusters that a prompt asks for: under AND those in all its positive parts, or in any if none is in all.
Selection askedFor(const Prompt& prompt, Selection everything);

// Of at least one picture. A lone picture has no variety.
Score scoreOf(std::span<const Opinion> opinions, Selection asked);

// What the judge sees in a picture, in words.
struct Finding {
  bool matches = false;
  std::vector<std::string> seen;
  std::vector<std::string> strays;    // those that the prompt rules out
  std::vector<std::string> offences;  // if the negative describes the picture, those that it names
};

// Pictures from one seed after another, each shown to the model's judge. They may be made in any order.
class Gallery {
 public:
  Gallery(Model model, Guidance guidance, Plan plan, const Starts& starts);

  // Takes up to this many steps of one picture, as Run::advance. Turning to another picture drops the one before.
  double advance(std::size_t picture, int steps);

  // Of the picture last advanced.
  [[nodiscard]] const Run& run() const { return *run_; }
  [[nodiscard]] Finding finding() const;

  // Once every picture is finished.
  [[nodiscard]] Score score() const { return scoreOf(opinions_, asked_); }
  [[nodiscard]] Score real() const { return model_.judge->real(asked_); }

 private:
  Model model_;
  Guidance guidance_;
  Plan plan_;
  std::uint32_t seed_;
  Selection asked_;
  std::vector<Opinion> opinions_;
  std::size_t current_ = 0;
  std::unique_ptr<Run> run_;
};

}  // namespace lab

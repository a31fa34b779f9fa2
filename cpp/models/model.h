#pragma once

#include <memory>
#include <span>

#include "models/denoiser.h"
#include "models/fault.h"
#include "models/judge.h"
#include "models/toy.h"

namespace lab {

// A model as plain data. Each kind reads the fields that it needs.
struct Description {
  std::string kind;
  Toy toy;
  std::vector<std::uint8_t> weights;
  float guidance = 1;  // the number that a distilled network takes as an input
};

// All that prompts, rules, samplers and read-outs know of a model.
struct Model {
  std::shared_ptr<Denoiser> denoiser;
  Vocabulary vocabulary;
  double work = 1;  // how many clusters of a mixture take as long as one call does
  int side = 0;     // of its pictures, in pixels; 0 for points
  std::shared_ptr<const Judge> judge;
};

struct Kind {
  std::string_view name;
  Result<Model> (*make)(const Description&);
};

// A module brings only the kinds that it lists.
inline Result<Model> makeModel(const Description& description, std::span<const Kind> kinds) {
  for (const Kind& kind : kinds) {
    if (kind.name == description.kind) return kind.make(description);
  }
  return std::unexpected(Fault{"model", description.kind, "model"});
}

}  // namespace lab

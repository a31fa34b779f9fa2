#pragma once

#include "models/fault.h"
#include "models/wardrobe/convolution.h"

namespace lab::wardrobe {

// The layers of a weights file, by name.
class Weights {
 public:
  // Refuses a file that is cut, altered, of another version or for another network.
  static Result<Weights> read(std::span<const std::uint8_t> file);

  // The name is that of a layer in layers.h, whole or as a block's name and the rest.
  const Convolution& operator()(std::string_view name, std::string_view rest = {}) const {
    return find(name, rest).convolution;
  }

  // One row of the table after another.
  [[nodiscard]] std::span<const float> table(std::string_view name) const { return find(name, {}).table; }

 private:
  struct Entry {
    std::string_view name;
    Convolution convolution;
    std::vector<float> table;
  };

  [[nodiscard]] const Entry& find(std::string_view name, std::string_view rest) const;

  std::vector<Entry> entries_;
};

}  // namespace lab::wardrobe

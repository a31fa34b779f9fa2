#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace lab {

// The clusters that a prompt selects: bit k stands for cluster k.
using Selection = std::uint64_t;
constexpr int kMaxClusters = 64;

constexpr bool selects(Selection selection, std::size_t cluster) { return ((selection >> cluster) & 1U) != 0; }

struct Cluster {
  std::array<double, 2> mean{};  // the second is 0 in a 1-D toy
  double std = 1;
  double weight = 1;
  std::vector<std::string> tags;
};

// A Gaussian mixture in one or two dimensions, with words on its clusters.
struct Toy {
  int dimension = 2;
  std::vector<Cluster> clusters;

  // What the empty prompt selects.
  [[nodiscard]] Selection everything() const { return ~Selection{0} >> (kMaxClusters - clusters.size()); }
};

}  // namespace lab

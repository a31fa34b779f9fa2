#include "sampling/statistics.h"

#include <algorithm>
#include <cmath>

#include "sampling/sampler.h"

namespace lab {
namespace {

constexpr std::size_t kChunk = 256;

// Counts each point for its nearest centre. In double, since far out float32 cannot tell the centres apart.
void countNearest(std::span<const double> x, std::span<const double> y, const Toy& toy, std::vector<double>& counts) {
  std::array<double, kChunk> least;
  std::array<double, kChunk> nearest{};
  least.fill(INFINITY);
  for (std::size_t k = 0; k < toy.clusters.size(); ++k) {
    const auto [meanX, meanY] = toy.clusters[k].mean;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const double distance = (x[i] - meanX) * (x[i] - meanX) + (y[i] - meanY) * (y[i] - meanY);
      nearest[i] = distance < least[i] ? static_cast<double>(k) : nearest[i];
      least[i] = std::min(least[i], distance);
    }
  }
  for (std::size_t i = 0; i < x.size(); ++i) ++counts[static_cast<int>(nearest[i])];
}

}  // namespace

Statistics summarise(std::span<const float> points, const Toy& toy) {
  const std::size_t dimension = toy.dimension;
  const std::size_t count = points.size() / dimension;
  const auto total = static_cast<double>(count);
  Statistics statistics{.shares = std::vector<double>(toy.clusters.size())};

  // Sums are taken about the first point, so that a narrow cloud far from 0 keeps its spread.
  std::array<double, 2> sums{};
  std::array<double, 2> squares{};
  std::array<std::array<double, kChunk>, 2> axes{};
  int outside = 0;
  int diverged = 0;
  for (std::size_t first = 0; first < count; first += kChunk) {
    const std::size_t size = std::min(kChunk, count - first);
    for (std::size_t axis = 0; axis < dimension; ++axis) {
      const double origin = points[axis];
      for (std::size_t i = 0; i < size; ++i) {
        const double value = axes[axis][i] = points[(first + i) * dimension + axis];
        sums[axis] += value - origin;
        squares[axis] += (value - origin) * (value - origin);
      }
    }
    for (std::size_t i = 0; i < size; ++i) {
      const double reach = std::max(std::abs(axes[0][i]), std::abs(axes[1][i]));
      outside += static_cast<int>(reach > 1);
      diverged += static_cast<int>(reach >= kDivergence);
    }
    countNearest({axes[0].data(), size}, {axes[1].data(), size}, toy, statistics.shares);
  }

  for (double& share : statistics.shares) share /= total;
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    const double offset = sums[axis] / total;
    statistics.mean.push_back(points[axis] + offset);
    statistics.std.push_back(std::sqrt(std::max(0.0, squares[axis] / total - offset * offset)));
  }
  statistics.outside = outside / total;
  statistics.diverged = diverged / total;
  return statistics;
}

std::vector<double> histogram(std::span<const float> values, double low, double high, int bins) {
  const double perUnit = bins / (high - low);
  std::vector<double> densities(bins);
  for (const float value : values) {
    const double bin = (value - low) * perUnit;
    if (bin >= 0 && bin < bins) densities[static_cast<int>(bin)] += perUnit / static_cast<double>(values.size());
  }
  return densities;
}

}  // namespace lab

#pragma once

#include <span>
#include <vector>

#include "models/toy.h"

namespace lab {

struct Statistics {
  std::vector<double> shares;  // for each cluster, the fraction nearest its centre; the first wins a tie
  std::vector<double> mean;    // for each axis
  std::vector<double> std;
  double outside = 0;  // the fraction beyond ±1 on any axis
  double diverged = 0;
};

// `points` holds at least one point, point after point.
Statistics summarise(std::span<const float> points, const Toy& toy);

// The density of the values in each of `bins` equal parts of [low, high). Values outside count towards the total only.
std::vector<double> histogram(std::span<const float> values, double low, double high, int bins);

}  // namespace lab

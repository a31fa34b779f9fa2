#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "models/toy.h"
#include "numeric/random.h"
#include "sampling/run.h"
#include "sampling/statistics.h"

namespace lab::test {

using nlohmann::json;

json readData(const std::string& name);

Toy castleToy();

// Tagged "a" or "b" in turn, and each with its own number.
Toy randomToy(Random& random, int dimension, int clusters);

// Its code is empty if there is none.
template <class Value>
Fault faultOf(const Result<Value>& result) {
  return result.error_or(Fault{});
}

Guidance guidanceFor(const Toy& toy, const std::string& prompt, const std::string& negative, float scale);

Plan coursePlan();
Plan convergedPlan();

Batch batchOf(const std::vector<std::vector<float>>& rows);
Batch randomBatch(Random& random, Index rows, Index cols, float spread);

std::vector<float> samplePoints(const Toy& toy, const Guidance& guidance, const Plan& plan,
                                Starts starts = {.count = 8192});

// The exact denoiser straight from its formula, in long double.
std::vector<long double> plainDenoise(const Toy& toy, Selection prompt, const Batch& x, Index row, double sigma);

}  // namespace lab::test

#pragma once

#include "checking/exercise.h"

namespace lab::test {

// The parts of sampleExercise, in order.
enum SamplePart : std::uint8_t { kNumber, kShare, kFormula, kOrder, kChoice, kSampleParts };

// One part of each type. The keys of variant 0 are −1.1, 45% to 48%, p, B C A and the second option.
inline ExerciseSpec sampleExercise() {
  return {.name = "sample",
          .parameters = {{"u", 0.4, {0.1, 0.2, 0.3, 0.4}}, {"c", 0.1, {0.1, 0.2, 0.3, 0.4}}, {"s", 5, {2, 3, 5}}},
          .requirements = {"s > 1"},
          .parts = {
              {.key = {"u + s*(c - u)"}, .slips = {{"u + s*(u - c)"}}, .scale = "s", .quantity = Quantity::mean},
              {.key = {"0.465"}, .slips = {{"0.9", "1"}}, .margin = 0.015, .share = true},
              {.type = PartType::formula,
               .key = {"p"},
               .slips = {{"n"}},
               .symbols = {{"p", {"positive", "포지티브"}}, {"n", {"negative", "네거티브"}}, {"s", {}, "1"}}},
              {.type = PartType::order, .key = {"c", "s", "u"}, .symbols = {{"A"}, {"B"}, {"C"}}},
              {.type = PartType::choice, .key = {"0", "s > 1"}, .symbols = {{"more", {"More steps."}}, {"two", {"b"}}}},
          }};
}

}  // namespace lab::test

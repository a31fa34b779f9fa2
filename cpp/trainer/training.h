#pragma once

#include "trainer/networks.h"
#include "trainer/photographs.h"

namespace lab::trainer {

struct Course {
  int steps = 0;
  std::filesystem::path checkpoint;  // rewritten as training goes on
};

void trainDenoiser(const Photographs& photographs, const Course& course);
void trainJudge(const Photographs& photographs, const Course& course);

Layers restored(std::span<const wardrobe::Shape> shapes, const std::filesystem::path& checkpoint);

}  // namespace lab::trainer

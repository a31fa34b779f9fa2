#pragma once

#include "bindings/scene.h"

namespace lab::bindings {

// One scene being sampled, for points.cpp or pictures.cpp to read out. With a fault it has no run.
struct Sampling {
  explicit Sampling(const val& request);

  Scene scene;
  std::unique_ptr<Run> run;
};

}  // namespace lab::bindings

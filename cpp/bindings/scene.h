#pragma once

#include "bindings/convert.h"
#include "models/model.h"
#include "sampling/run.h"

// A scene, as web/engine/request.ts lays it out.
namespace lab::bindings {

// The kinds of model in this Wasm module.
std::span<const Kind> kinds();

Description descriptionOf(const val& model);
std::uint32_t seedOf(const val& request);

// The start of every piece of work on a scene. If it has a fault, it holds nothing else.
struct Scene {
  // Refuses a bad model or prompt, or more work than the limit.
  explicit Scene(const val& request);

  val fault;
  Toy toy;
  Model model;
  Guidance guidance;
  Plan plan;
  Starts starts;
};

}  // namespace lab::bindings

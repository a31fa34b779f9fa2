#pragma once

#include "bindings/convert.h"
#include "sampling/run.h"

// The parts of a scene, as web/engine/request.ts lays them out.
namespace lab::bindings {

Toy toyOf(const val& request);
// Refuses a bad prompt, or more work than the limit.
Result<Guidance> guidanceOf(const val& request, const Toy& toy);
std::unique_ptr<Denoiser> denoiserOf(const val& request, const Toy& toy);
std::uint32_t seedOf(const val& request);
Plan planOf(const val& request);
Starts startsOf(const val& request);

}  // namespace lab::bindings

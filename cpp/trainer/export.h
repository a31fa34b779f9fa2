#pragma once

#include "trainer/networks.h"
#include "trainer/photographs.h"

namespace lab::trainer {

// The tables of what the judge makes of real photographs.
Layers measureReal(const Layers& layers, const Photographs& photographs);

// In int8, as docs/formats.md describes.
void writeWeights(const Layers& layers, const std::filesystem::path& path);

// A few inputs with LibTorch's outputs, before and after rounding the weights, which tests hold our own pass to.
void writeVectors(const Layers& layers, const Photographs& photographs, const std::filesystem::path& path);

}  // namespace lab::trainer

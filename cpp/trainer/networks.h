#pragma once

#include <ATen/core/Tensor.h>

#include <map>
#include <string>
#include <vector>

#include "models/wardrobe/layers.h"

// The twins, in LibTorch, of the forward passes in cpp/models/wardrobe.
namespace lab::trainer {

using at::Tensor;

struct Layer {
  wardrobe::Shape shape;
  Tensor weights;  // outputs × inputs × size × size
  Tensor biases;

  Tensor operator()(const Tensor& x) const;
};

using Layers = std::map<std::string, Layer>;

std::vector<Tensor> parametersOf(const Layers& layers);

Layers untrained(std::span<const wardrobe::Shape> shapes);

// The clean pictures behind noisy ones, each with its own noise level and caption.
Tensor denoise(const Layers& layers, const Tensor& noisy, const Tensor& sigmas,
               const std::vector<wardrobe::Caption>& captions);

struct Opinion {
  Tensor garments;  // logits
  Tensor colours;
  Tensor traits;  // of length 1
};

Opinion judge(const Layers& layers, const Tensor& pictures);

}  // namespace lab::trainer

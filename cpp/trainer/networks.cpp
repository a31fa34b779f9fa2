#include "trainer/networks.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

namespace lab::trainer {
namespace {

using wardrobe::kConditions;

Tensor average(const Tensor& x) { return x.mean({2, 3}, true); }

// Each pixel becomes 2 × 2, with a quarter of the channels.
Tensor enlarge(const Tensor& x) {
  const std::int64_t side = x.size(2);
  const Tensor quarters = x.permute({0, 2, 3, 1}).unflatten(3, {2, 2, -1});
  return quarters.transpose(2, 3).reshape({x.size(0), 2 * side, 2 * side, -1}).permute({0, 3, 1, 2});
}

// Each place hears from every other, channel by channel.
Tensor shareAcross(const Layer& layer, const Tensor& x) {
  const Tensor places = x.permute({0, 2, 3, 1}).flatten(1, 2);
  const Tensor weights = layer.weights.flatten(1).expand({x.size(0), -1, -1});
  const Tensor heard = at::baddbmm(places + layer.biases.unsqueeze(1), weights, places);
  return heard.unflatten(1, {x.size(2), x.size(3)}).permute({0, 3, 1, 2});
}

Tensor block(const Layers& layers, const std::string& name, const Tensor& x, const Tensor& context) {
  const auto steering = layers.at(name + ".steer")(context).chunk(2, 1);
  Tensor inner = at::silu(at::addcmul(steering[1], layers.at(name + ".first")(x), steering[0] + 1));
  if (layers.contains(name + ".across")) inner = shareAcross(layers.at(name + ".across"), inner);
  return x + layers.at(name + ".second")(inner);
}

Tensor unet(const Layers& layers, const Tensor& picture, const Tensor& conditions) {
  const auto apply = [&](const char* name, const Tensor& x) { return layers.at(name)(x); };
  const Tensor told = apply("conditions", conditions) + apply("tint", 3 * average(picture));
  const Tensor thoughts = apply("thoughts", at::silu(told));
  Tensor context = at::cat({conditions, thoughts}, 1);

  Tensor fine = block(layers, "fine1", apply("patches", picture), context);
  const Tensor positions = layers.at("positions").weights.view({1, 7, 7, -1}).permute({0, 3, 1, 2});
  Tensor coarse = block(layers, "coarse1", apply("down", fine) + positions, context);
  context = at::cat({conditions, thoughts + apply("overview", average(coarse))}, 1);
  coarse = block(layers, "coarse2", coarse, context);
  fine = block(layers, "fine2", fine + enlarge(apply("up", coarse)), context);
  fine = block(layers, "fine3", fine, context);

  const Tensor recoloured =
      at::bmm(picture.permute({0, 2, 3, 1}).flatten(1, 2), apply("recolour", context).view({-1, 3, 3}));
  return enlarge(apply("pixels", fine)) + recoloured.unflatten(1, {picture.size(2), -1}).permute({0, 3, 1, 2});
}

}  // namespace

Tensor Layer::operator()(const Tensor& x) const {
  if (x.size(2) == 1) return at::linear(x.flatten(1), weights.flatten(1), biases).view({x.size(0), -1, 1, 1});
  return at::conv2d(x, weights, biases, shape.stride, shape.padding());
}

std::vector<Tensor> parametersOf(const Layers& layers) {
  std::vector<Tensor> parameters;
  for (const auto& [name, layer] : layers) parameters.insert(parameters.end(), {layer.weights, layer.biases});
  return parameters;
}

Layers untrained(std::span<const wardrobe::Shape> shapes) {
  Layers layers;
  for (const wardrobe::Shape& shape : shapes) {
    const double reach = shape.silent ? 0 : 1 / std::sqrt(shape.depth());
    const Tensor weights = at::empty({shape.outputs, shape.inputs, shape.size, shape.size}).uniform_(-reach, reach);
    layers[std::string(shape.name)] = {shape, weights.contiguous(at::MemoryFormat::ChannelsLast).requires_grad_(),
                                       at::zeros({shape.outputs}).requires_grad_()};
  }
  return layers;
}

Tensor denoise(const Layers& layers, const Tensor& noisy, const Tensor& sigmas,
               const std::vector<wardrobe::Caption>& captions) {
  const std::int64_t count = noisy.size(0);
  const Tensor conditions = at::empty({count, kConditions, 1, 1});
  const Tensor factors = at::empty({count, 3, 1, 1});
  for (std::int64_t i = 0; i < count; ++i) {
    const float sigma = sigmas.data_ptr<float>()[i];
    const wardrobe::Preconditioning level(sigma);
    std::ranges::copy(wardrobe::conditionsOf(sigma, captions[i]), conditions.data_ptr<float>() + i * kConditions);
    std::ranges::copy(std::array{level.input, level.skip, level.gain}, factors.data_ptr<float>() + i * 3);
  }
  const auto factor = factors.chunk(3, 1);
  const Tensor centred = noisy - wardrobe::kDataMean;
  return wardrobe::kDataMean + factor[1] * centred + factor[2] * unet(layers, factor[0] * centred, conditions);
}

// The colour is read early, so that the later layers learn to ignore it and the traits are those of the shape.
Opinion judge(const Layers& layers, const Tensor& pictures) {
  Tensor x = at::silu(layers.at("judge.1")(pictures));
  const Tensor colours = layers.at("judge.colour")(average(x));
  for (const char* name : {"judge.2", "judge.3", "judge.4", "judge.5"}) x = at::silu(layers.at(name)(x));
  const Tensor traits = x.permute({0, 2, 3, 1}).flatten(1);
  return {layers.at("judge.garment")(x).flatten(1), colours.flatten(1), traits / traits.norm(2, 1, true)};
}

}  // namespace lab::trainer

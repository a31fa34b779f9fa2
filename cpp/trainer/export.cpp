#include "trainer/export.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

namespace lab::trainer {
namespace {

using nlohmann::json;
using Bytes = std::vector<std::uint8_t>;

// Short of int8's 127, because fewer levels compress better and the pictures hardly change.
constexpr int kLevels = 80;

// Each output's weights are whole numbers, times its own scale.
struct Rounded {
  explicit Rounded(const Layer& layer)
      : scales((layer.weights.abs().amax({1, 2, 3}, true).clamp_min(1e-12) / kLevels).to(at::kBFloat16)),
        biases(layer.biases.to(at::kBFloat16)),
        levels((layer.weights / scales).round().to(at::kChar)) {}

  Tensor scales, biases, levels;
};

Layers roundedAsInTheFile(Layers layers) {
  for (auto& [name, layer] : layers) {
    const Rounded rounded(layer);
    layer.weights = rounded.levels * rounded.scales.to(at::kFloat);
    layer.biases = rounded.biases.to(at::kFloat);
  }
  return layers;
}

void append(Bytes& bytes, const void* from, std::size_t size) {
  std::copy_n(static_cast<const std::uint8_t*>(from), size, std::back_inserter(bytes));
}

void save(const std::filesystem::path& path, const std::string& content) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << content << std::flush)) throw std::runtime_error("Cannot write " + path.string());
}

// In whole ten-thousandths, pixel after pixel, to keep the file short.
json listOf(const Tensor& values) {
  const Tensor ordered = values.dim() == 4 ? values.permute({0, 2, 3, 1}) : values;
  const Tensor whole = (ordered * 1e4).round().to(at::kInt).contiguous();
  return std::vector(whole.data_ptr<int>(), whole.data_ptr<int>() + whole.numel());
}

}  // namespace

Layers measureReal(const Layers& layers, const Photographs& photographs) {
  const auto [pictures, garments, colours] = photographs.all();
  const Opinion opinion = judge(roundedAsInTheFile(layers), pictures);
  const Tensor seen = opinion.garments.argmax(1);
  std::cout << "judge: right about " << (seen == garments).to(at::kFloat).mean().item<float>() << " of garments and "
            << (opinion.colours.argmax(1) == colours).to(at::kFloat).mean().item<float>() << " of colours\n";
  const Tensor members = at::one_hot(garments).t().to(at::kFloat);
  const auto meanByGarment = [&](const Tensor& rows) {
    return (members.mm(rows.to(at::kFloat)) / members.sum(1, true)).view({wardrobe::kGarments, -1, 1, 1});
  };
  Layers real = untrained(wardrobe::kRealLayers);
  real["real.seen"].weights = meanByGarment(at::one_hot(seen, wardrobe::kGarments));
  real["real.traits"].weights = meanByGarment(opinion.traits);
  return real;
}

void writeWeights(const Layers& layers, const std::filesystem::path& path) {
  static_assert(std::endian::native == std::endian::little);
  Bytes body;
  for (const auto shapes : wardrobe::kFileOrder) {
    for (const wardrobe::Shape& shape : shapes) {
      body.push_back(shape.name.size());
      append(body, shape.name.data(), shape.name.size());
      for (const std::uint16_t size : {shape.inputs, shape.outputs, shape.size, shape.stride}) append(body, &size, 2);
      const Rounded rounded(layers.at(std::string(shape.name)));
      for (const Tensor& part : {rounded.scales, rounded.biases, rounded.levels.permute({0, 2, 3, 1})}) {
        append(body, part.contiguous().data_ptr(), part.nbytes());
      }
    }
  }
  Bytes file(wardrobe::kMagic.begin(), wardrobe::kMagic.end());
  for (const auto word : {wardrobe::kFileVersion, static_cast<std::uint32_t>(body.size()), wardrobe::checksum(body)}) {
    append(file, &word, sizeof word);
  }
  append(file, body.data(), body.size());
  save(path, {file.begin(), file.end()});
}

void writeVectors(const Layers& layers, const Photographs& photographs, const std::filesystem::path& path) {
  const Layers rounded = roundedAsInTheFile(layers);
  const std::array<std::pair<float, wardrobe::Caption>, 3> cases{
      {{20, {.garments = 0b10000}}, {1, {.garments = 0b1000000100, .colours = 0b10}}, {0.125, {}}}};
  json vectors;
  for (const auto& [sigma, caption] : cases) {
    const Tensor picture = photographs.draw(1).pictures;
    const Tensor noisy = (picture + sigma * at::randn_like(picture)).round(2);
    const Tensor sigmas = at::full({1}, sigma);
    const Tensor clean = denoise(rounded, noisy, sigmas, {caption}).round(4);
    const Opinion opinion = judge(rounded, clean.clamp(-1, 1));
    vectors.push_back({{"sigma", sigma},
                       {"garments", caption.garments},
                       {"colours", caption.colours},
                       {"noisy", listOf(noisy)},
                       {"clean", listOf(clean)},
                       {"cleanBeforeRounding", listOf(denoise(layers, noisy, sigmas, {caption}))},
                       {"seenGarment", opinion.garments.argmax().item<int>()},
                       {"seenColour", opinion.colours.argmax().item<int>()},
                       {"traits", listOf(opinion.traits)}});
  }
  save(path, vectors.dump() + '\n');
}

}  // namespace lab::trainer

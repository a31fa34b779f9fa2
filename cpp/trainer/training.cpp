#include "trainer/training.h"

#include <torch/nn/utils/clip_grad.h>
#include <torch/optim/adam.h>
#include <torch/serialize.h>

#include <functional>
#include <iostream>

namespace lab::trainer {
namespace {

constexpr std::int64_t kBatch = 64;
constexpr double kAdamRate = 0.002;
constexpr double kMuonRate = 0.004;
constexpr double kMuonMomentum = 0.95;
constexpr double kWeightDecay = 0.03;
constexpr int kWarmUp = 100;
constexpr int kReportEvery = 500;

// The matrix with its singular values brought near 1, by Newton–Schulz steps.
Tensor orthogonalised(const Tensor& matrix) {
  if (matrix.size(0) > matrix.size(1)) return orthogonalised(matrix.t()).t();
  Tensor x = matrix / (matrix.norm() + 1e-12);
  for (int step = 0; step < 5; ++step) {
    const Tensor square = x.mm(x.t());
    x = at::addmm(x, at::addmm(square, square, square, -4.775, 2.0315), x, 3.4445);
  }
  return x;
}

// Muon (Jordan and others, 2024), which LibTorch's C++ interface lacks.
struct Muon {
  Tensor weights;
  Tensor momentum = at::zeros_like(weights);

  void step(double rate) const {
    const torch::NoGradGuard noGradients;
    momentum.lerp_(weights.grad(), 1 - kMuonMomentum);
    const Tensor direction = orthogonalised(weights.grad().lerp(momentum, kMuonMomentum).flatten(1));
    weights.mul_(1 - rate * kWeightDecay).sub_(direction.reshape_as(weights), rate);
    weights.mutable_grad().reset();
  }
};

// The rate falls to zero steadily, which settles the weights as averaging would.
void minimise(const Layers& layers, const Course& course, const std::function<Tensor()>& loss) {
  std::vector<Muon> hidden;
  std::vector<Tensor> others;
  for (const auto& [name, layer] : layers) {
    others.push_back(layer.biases);
    if (layer.shape.role == wardrobe::Role::hidden) {
      hidden.push_back({layer.weights});
    } else {
      others.push_back(layer.weights);
    }
  }
  torch::optim::Adam adam(others, torch::optim::AdamOptions().betas({0.9, 0.99}));
  double total = 0;
  for (int step = 1, sinceReport = 1; step <= course.steps; ++step, ++sinceReport) {
    const double pace = std::min(1.0 * step / kWarmUp, 1 - (step - 1.0) / course.steps);
    const Tensor value = loss();
    value.backward();
    torch::nn::utils::clip_grad_norm_(parametersOf(layers), 1);
    adam.param_groups().front().options().set_lr(pace * kAdamRate);
    adam.step();
    adam.zero_grad();
    for (const Muon& muon : hidden) muon.step(pace * kMuonRate);
    total += value.item<double>();
    if (sinceReport == kReportEvery || step == course.steps) {
      std::cout << course.checkpoint.stem().string() << ": step " << step << " of " << course.steps << ", loss "
                << total / sinceReport << '\n'
                << std::flush;
      torch::save(parametersOf(layers), course.checkpoint.string());
      total = sinceReport = 0;
    }
  }
}

Tensor between(double low, double high) { return at::empty({kBatch, 1, 1, 1}).uniform_(low, high); }

// Shifted, burnt and speckled, since the judge must also know a garment that guidance has spoiled.
Tensor spoiled(const Tensor& pictures) {
  const auto shift = [] { return at::randint(-1, 2, {1}).item<std::int64_t>(); };
  const Tensor moved = at::replication_pad2d(pictures, {1, 1, 1, 1})
                           .narrow(2, 1 + shift(), wardrobe::kSide)
                           .narrow(3, 1 + shift(), wardrobe::kSide);
  const Tensor harm = between(0, 1).pow(3);
  const Tensor contrast = 1 + harm * between(-0.3, 1.2);
  const Tensor burnt = wardrobe::kDataMean + contrast * (moved - wardrobe::kDataMean) + harm * between(-0.2, 0.2);
  return (burnt + harm * between(0, 0.15) * at::randn_like(moved))
      .clamp(-1, 1)
      .contiguous(at::MemoryFormat::ChannelsLast);
}

}  // namespace

void trainDenoiser(const Photographs& photographs, const Course& course) {
  at::manual_seed(1);
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a run must repeat
  const Layers layers = untrained(wardrobe::kDenoiserLayers);
  minimise(layers, course, [&] {
    const auto [pictures, garments, colours] = photographs.draw(kBatch);
    std::vector<wardrobe::Caption> captions(kBatch);
    for (std::int64_t i = 0; i < kBatch; ++i) {
      captions[i] = captionFor(garments[i].item<int>(), colours[i].item<int>(), random);
    }
    const Tensor sigmas =
        (0.2 + 1.2 * at::randn({kBatch, 1, 1, 1})).exp().clamp(wardrobe::kLeastSigma, wardrobe::kMostSigma);
    const Tensor guess = denoise(layers, pictures + sigmas * at::randn_like(pictures), sigmas, captions);
    // 1/gain², which gives every noise level the same say.
    const Tensor weight = sigmas.pow(-2) + 1 / (wardrobe::kDataSpread * wardrobe::kDataSpread);
    return (weight * (guess - pictures).square()).mean();
  });
}

void trainJudge(const Photographs& photographs, const Course& course) {
  at::manual_seed(2);
  const Layers layers = untrained(wardrobe::kJudgeLayers);
  minimise(layers, course, [&] {
    const auto [pictures, garments, colours] = photographs.draw(kBatch);
    const Opinion opinion = judge(layers, spoiled(pictures));
    return at::cross_entropy_loss(opinion.garments, garments) + at::cross_entropy_loss(opinion.colours, colours);
  });
}

Layers restored(std::span<const wardrobe::Shape> shapes, const std::filesystem::path& checkpoint) {
  Layers layers = untrained(shapes);
  if (!std::filesystem::exists(checkpoint)) throw std::runtime_error("There is no checkpoint " + checkpoint.string());
  std::vector<Tensor> saved;
  torch::load(saved, checkpoint.string());
  const auto parameters = parametersOf(layers);
  for (std::size_t i = 0; i < parameters.size(); ++i) parameters[i].requires_grad_(false).copy_(saved.at(i).detach());
  return layers;
}

}  // namespace lab::trainer

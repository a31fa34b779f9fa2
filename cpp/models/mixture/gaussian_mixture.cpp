#include "models/mixture/gaussian_mixture.h"

#include <cmath>
#include <numbers>
#include <span>

namespace lab {
namespace {

// One cluster at one noise level. Its logit, in bits, is peak − falloff·|x − mean|², and its guess keep·x + pull.
struct Term {
  Lanes peak, falloff, meanX, meanY, keep, pullX, pullY;

  [[nodiscard]] Lanes logit(Lanes x, Lanes y) const {
    return peak - falloff * ((x - meanX) * (x - meanX) + (y - meanY) * (y - meanY));
  }
};

Term termOf(const Cluster& cluster, int dimension, double sigma) {
  const auto lanes = [](double value) { return splat(static_cast<float>(value)); };
  const double variance = cluster.std * cluster.std + sigma * sigma;
  const double pull = sigma * sigma / variance;
  return {.peak = log2(lanes(cluster.weight / (dimension == 1 ? std::sqrt(variance) : variance))),
          .falloff = lanes(std::numbers::log2e / (2 * variance)),
          .meanX = lanes(cluster.mean[0]),
          .meanY = lanes(cluster.mean[1]),
          .keep = lanes(cluster.std * cluster.std / variance),
          .pullX = lanes(pull * cluster.mean[0]),
          .pullY = lanes(pull * cluster.mean[1])};
}

struct Axes {
  const float* x;
  const float* y;
  float* outX;
  float* outY;
  float* log2Mass;  // may be null
  Index size;       // whole lanes
};

constexpr Index kTile = 32;  // lanes at a time, so that all their logits stay in the first-level cache
using Tile = std::array<Lanes, kTile>;

// Clusters are the outer loop, which keeps each one's constants in registers. The softmax is taken about this
// prompt's own maximum: far from the data a shared one underflows.
void blendTile(std::span<const Term> terms, Axes axes) {
  const Index count = axes.size / kLanes;
  std::array<Tile, kMaxClusters> weights;
  Tile top;
  std::fill_n(top.begin(), count, splat(-INFINITY));
  for (std::size_t k = 0; k < terms.size(); ++k) {
    const Term term = terms[k];
    for (Index i = 0; i < count; ++i) {
      weights[k][i] = term.logit(load(axes.x + i * kLanes), load(axes.y + i * kLanes));
      top[i] = max(top[i], weights[k][i]);
    }
  }
  for (std::size_t k = 0; k < terms.size(); ++k) {
    for (Index i = 0; i < count; ++i) weights[k][i] = decay(weights[k][i] - top[i]);
  }
  for (Index i = 0; i < count; ++i) {
    Lanes total{};
    Lanes keep{};
    Lanes pullX{};
    Lanes pullY{};
    for (std::size_t k = 0; k < terms.size(); ++k) {
      total += weights[k][i];
      keep += weights[k][i] * terms[k].keep;
      pullX += weights[k][i] * terms[k].pullX;
      pullY += weights[k][i] * terms[k].pullY;
    }
    store(axes.outX + i * kLanes, (keep * load(axes.x + i * kLanes) + pullX) / total);
    store(axes.outY + i * kLanes, (keep * load(axes.y + i * kLanes) + pullY) / total);
    weights[0][i] = total;
  }
  for (Index i = 0; axes.log2Mass != nullptr && i < count; ++i)
    store(axes.log2Mass + i * kLanes, top[i] + log2(weights[0][i]));
}

void blendMany(std::span<const Term> terms, Axes axes) {
  for (Index i = 0; i < axes.size; i += kTile * kLanes) {
    float* log2Mass = axes.log2Mass != nullptr ? axes.log2Mass + i : nullptr;
    blendTile(terms, {axes.x + i, axes.y + i, axes.outX + i, axes.outY + i, log2Mass,
                      std::min(kTile * kLanes, axes.size - i)});
  }
}

// A softmax of two is one logistic. The logits' gap is expanded about the narrower cluster, where it is steepest.
void blendPair(const Term& narrow, const Term& wide, Axes axes) {
  const Term from = narrow;
  const Lanes apartX = wide.meanX - from.meanX;
  const Lanes apartY = wide.meanY - from.meanY;
  const Lanes gap = from.peak - wide.peak + wide.falloff * (apartX * apartX + apartY * apartY);
  const Lanes slopeX = -2.0F * wide.falloff * apartX;
  const Lanes slopeY = -2.0F * wide.falloff * apartY;
  const Lanes bend = wide.falloff - from.falloff;
  const Lanes moreKeep = wide.keep - from.keep;
  const Lanes morePullX = wide.pullX - from.pullX;
  const Lanes morePullY = wide.pullY - from.pullY;
  // Short loops keep their constants in registers, where one long loop spills them.
  for (Index i = 0; i < axes.size; i += kLanes) {
    const Lanes dx = load(axes.x + i) - from.meanX;
    const Lanes dy = load(axes.y + i) - from.meanY;
    store(axes.outX + i, gap + dx * (slopeX + bend * dx) + dy * (slopeY + bend * dy));
  }
  if (axes.log2Mass != nullptr) {
    for (Index i = 0; i < axes.size; i += kLanes) {
      const Lanes x = load(axes.x + i);
      const Lanes y = load(axes.y + i);
      store(axes.log2Mass + i, max(from.logit(x, y), wide.logit(x, y)));
    }
    for (Index i = 0; i < axes.size; i += kLanes) {
      store(axes.log2Mass + i, load(axes.log2Mass + i) + log2SumExcess(load(axes.outX + i)));
    }
  }
  for (Index i = 0; i < axes.size; i += kLanes) store(axes.outX + i, fallingLogistic(load(axes.outX + i)));
  for (Index i = 0; i < axes.size; i += kLanes) {
    const Lanes share = load(axes.outX + i);
    const Lanes keep = from.keep + share * moreKeep;
    store(axes.outX + i, keep * load(axes.x + i) + (from.pullX + share * morePullX));
    store(axes.outY + i, keep * load(axes.y + i) + (from.pullY + share * morePullY));
  }
}

// A lone cluster needs no softmax.
void follow(const Term& term, const Batch& x, Batch& out) {
  out.resize(x.rows(), x.cols());
  for (Index axis = 0; axis < x.cols(); ++axis) {
    out.col(axis) = term.keep[0] * x.col(axis) + (axis == 0 ? term.pullX : term.pullY)[0];
  }
}

void blend(std::span<const Term> terms, const Batch& x, Batch& out, Column* log2Mass) {
  out.resize(x.rows(), 2);
  if (log2Mass != nullptr) log2Mass->resize(x.rows());
  const Axes axes{.x = x.data(),
                  .y = x.data() + x.rows(),
                  .outX = out.data(),
                  .outY = out.data() + x.rows(),
                  .log2Mass = log2Mass != nullptr ? log2Mass->data() : nullptr,
                  .size = x.rows()};
  if (terms.size() != 2) {
    blendMany(terms, axes);
  } else if (terms.front().falloff[0] >= terms.back().falloff[0]) {
    blendPair(terms.front(), terms.back(), axes);
  } else {
    blendPair(terms.back(), terms.front(), axes);
  }
}

// The top left corner of `x`, padded with zeros where it is too small.
Batch fitted(const Batch& x, Index rows, Index cols) {
  Batch result = Batch::Zero(rows, cols);
  for (Index axis = 0; axis < std::min(cols, x.cols()); ++axis) {
    std::copy_n(&x(0, axis), std::min(rows, x.rows()), &result(0, axis));
  }
  return result;
}

}  // namespace

void GaussianMixture::posterior(const Batch& x, double sigma, Selection clusters, Batch& out, Column* log2Mass) {
  std::array<Term, kMaxClusters> storage;
  std::size_t count = 0;
  for (std::size_t k = 0; k < toy_.clusters.size(); ++k) {
    if (selects(clusters, k)) storage[count++] = termOf(toy_.clusters[k], toy_.dimension, sigma);
  }
  const std::span terms(storage.data(), count);
  if (count == 1 && log2Mass == nullptr) {
    follow(terms.front(), x, out);
    return;
  }
  if (x.cols() == 2 && x.rows() % kLanes == 0) {
    blend(terms, x, out, log2Mass);
    return;
  }
  // The kernels take whole lanes in the plane; a 1-D toy lies along its first axis.
  Batch padded;
  blend(terms, fitted(x, wholeLanes(x.rows()), 2), padded, log2Mass);
  out = fitted(padded, x.rows(), x.cols());
  if (log2Mass != nullptr) log2Mass->conservativeResize(x.rows());
}

Result<Model> makeMixture(const Description& description) {
  const Toy& toy = description.toy;
  return Model{std::make_shared<GaussianMixture>(toy), vocabularyOf(toy), static_cast<double>(toy.clusters.size())};
}

}  // namespace lab

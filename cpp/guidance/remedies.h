#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "guidance/rule.h"

// Remedies for burning. Each wraps another rule. `from` reads its numbers by their names in web/engine/remedies.ts.
namespace lab {

template <class Settings>
class Remedy final : public Rule {
 public:
  Remedy(std::unique_ptr<Rule> inner, Settings settings) : inner_(std::move(inner)), settings_(settings) {}
  void apply(const Batch& x, double sigma, float scale, Prediction& out) override {
    settings_.apply(*inner_, x, sigma, scale, out, kept_);
  }

 private:
  std::unique_ptr<Rule> inner_;
  Settings settings_;
  Batch kept_;  // APG's momentum, or scratch space
};

// Kynkäänniemi and others (2024): the scale applies where low < σ ≤ high, and is 1 elsewhere.
struct Interval {
  double low = 0;
  double high = 0;

  static Interval from(auto dial) { return {dial("0"), dial("1")}; }
  void apply(Rule& inner, const Batch& x, double sigma, float scale, Prediction& out, Batch& kept) const;
};

// Adaptive projected guidance (Sadat and others, 2024). As in the paper it sets out from P, so that the limit on
// the push leaves the prompt's own pull whole. It needs CFG inside it.
struct Apg {
  float eta = 1;   // how much of the push along the prediction itself is kept
  float norm = 0;  // the longest push; 0 for no limit
  float momentum = 0;

  static Apg from(auto dial) {
    return {static_cast<float>(dial("eta")), static_cast<float>(dial("norm")), static_cast<float>(dial("momentum"))};
  }
  void apply(Rule& inner, const Batch& x, double sigma, float scale, Prediction& out, Batch& kept) const;
};

// Lin and others (2023): brings the spread of a sample's numbers back towards that of the prompt's prediction.
struct Rescale {
  float phi = 0;

  static Rescale from(auto dial) { return {static_cast<float>(dial(""))}; }
  void apply(Rule& inner, const Batch& x, double sigma, float scale, Prediction& out, Batch& kept) const;
};

// Dynamic thresholding (Saharia and others, 2022): clips at a quantile of the magnitudes, and divides by it.
struct Threshold {
  double quantile = 1;
  float highest = INFINITY;

  static Threshold from(auto dial) { return {dial("")}; }
  void apply(Rule& inner, const Batch& x, double sigma, float scale, Prediction& out, Batch& kept) const;
};

struct Remedies {
  std::optional<Apg> apg;  // not with Perp-Neg
  std::optional<Interval> interval;
  std::optional<Rescale> rescale;
  std::optional<Threshold> threshold;

  // Visits each with its name in a scene, from the innermost out.
  void each(this auto& self, auto visit) {
    visit("apg", self.apg);
    visit("interval", self.interval);
    visit("rescale", self.rescale);
    visit("threshold", self.threshold);
  }
};

}  // namespace lab

#pragma once

#include <functional>
#include <vector>

#include "numeric/lanes.h"

namespace lab {

constexpr int kPictureSide = 96;
constexpr int kPictureSize = kPictureSide * kPictureSide * 3;

// Red, green and blue within ±1, and a distance from 0 (near) to 1 (the sky), which decides how much fog covers it.
using Paint = Lanes;

constexpr Paint paint(unsigned rgb, float distance) {
  const auto channel = [rgb](unsigned shift) { return static_cast<float>((rgb >> shift) & 255U) / 127.5F - 1; };
  return Paint{channel(16), channel(8), channel(0), distance};
}

inline Paint blend(Paint from, Paint to, float share) { return from + (to - from) * share; }

// One horizontal edge of a shape, in pixels from the top left.
struct Edge {
  float y, left, right;
};

// A small antialiased painter.
class Canvas {
 public:
  // Fills between two edges, shading from one paint at the left to another at the right.
  void band(Edge top, Edge bottom, Paint left, Paint right);

  void box(float left, float top, float right, float bottom, Paint colour) {
    band({top, left, right}, {bottom, left, right}, colour, colour);
  }

  // An ellipse whose rim fades over `softness` of its radius.
  void blob(float x, float y, float wide, float high, float softness, Paint colour, float opacity = 1);

  // Fills below a skyline, fading from one paint at `fadeFrom` to another `fadeOver` pixels further down.
  void land(const std::function<float(float)>& skyline, Paint upper, Paint lower, float fadeFrom, float fadeOver);

  // Turns everything from a row down into water that mirrors what is above it.
  void lake(int shore, Paint water);

  [[nodiscard]] Paint at(int x, int y) const { return pixels_[y * kPictureSide + x]; }

 private:
  void cover(int x, int y, Paint colour, float share);

  std::vector<Paint> pixels_ = std::vector<Paint>(std::size_t{kPictureSide} * kPictureSide);
};

}  // namespace lab

#include "models/castle/canvas.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

float unit(float value) { return value < 0 ? 0 : value > 1 ? 1 : value; }
int firstPixel(float edge) { return std::max(0, static_cast<int>(edge)); }
int endPixel(float edge) { return std::min(kPictureSide, static_cast<int>(edge + 1)); }

// How much of the pixel lies between two coordinates.
float overlap(int pixel, float from, float to) {
  const auto start = static_cast<float>(pixel);
  return unit(to - start) - unit(from - start);
}

float centre(int pixel) { return static_cast<float>(pixel) + 0.5F; }

}  // namespace

void Canvas::cover(int x, int y, Paint colour, float share) {
  Paint& pixel = pixels_[y * kPictureSide + x];
  pixel = blend(pixel, colour, share);
}

void Canvas::band(Edge top, Edge bottom, Paint left, Paint right) {
  for (int y = firstPixel(top.y); y < endPixel(bottom.y); ++y) {
    const float down = unit((centre(y) - top.y) / (bottom.y - top.y));
    const float from = top.left + (bottom.left - top.left) * down;
    const float to = top.right + (bottom.right - top.right) * down;
    const float height = overlap(y, top.y, bottom.y);
    for (int x = firstPixel(from); x < endPixel(to); ++x) {
      const float across = unit((centre(x) - from) / (to - from + 1e-3F));
      cover(x, y, blend(left, right, across * across * (3 - 2 * across)), overlap(x, from, to) * height);
    }
  }
}

void Canvas::blob(float x, float y, float wide, float high, float softness, Paint colour, float opacity) {
  for (int row = firstPixel(y - high); row < endPixel(y + high); ++row) {
    for (int column = firstPixel(x - wide); column < endPixel(x + wide); ++column) {
      const float dx = (centre(column) - x) / wide;
      const float dy = (centre(row) - y) / high;
      const float inside = unit((1 - std::sqrt(dx * dx + dy * dy)) / softness);
      cover(column, row, colour, opacity * inside * inside);
    }
  }
}

void Canvas::land(const std::function<float(float)>& skyline, Paint upper, Paint lower, float fadeFrom,
                  float fadeOver) {
  for (int x = 0; x < kPictureSide; ++x) {
    const float top = skyline(centre(x));
    for (int y = firstPixel(top); y < kPictureSide; ++y) {
      cover(x, y, blend(upper, lower, unit((centre(y) - fadeFrom) / fadeOver)), overlap(y, top, kPictureSide));
    }
  }
}

void Canvas::lake(int shore, Paint water) {
  for (int y = shore; y < kPictureSide; ++y) {
    const int depth = y - shore;
    const int ripple = depth < 2 ? 0 : depth * 7 % 3 - 1;
    for (int x = 0; x < kPictureSide; ++x) {
      // The mirror image is squeezed, so that the towers fit in it.
      const Paint above = at(std::clamp(x + ripple, 0, kPictureSide - 1), std::max(0, shore - 2 - depth * 5 / 2));
      cover(x, y, blend(above, water, depth % 3 == 2 ? 0.55F : 0.42F), 1);
    }
  }
}

}  // namespace lab

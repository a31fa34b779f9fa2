#include "models/castle/scenery.h"

#include <cmath>

#include "models/castle/canvas.h"
#include "numeric/random.h"

// Guidance stretches the difference between a castle and a forest. So the forest's trees stand inside the towers'
// outlines, where they leave no ghost against the sky, and the castle has the warmer light, which is what burns.
namespace lab {
namespace {

struct Light {
  unsigned zenith, horizon, sun, peaks, hills, grass, nearGrass, water, firs, fog;
};

constexpr Light kCastleLight{0x3884e0, 0xf0d8a4, 0xf0e4b8, 0x7074c0, 0x2c6444,
                             0xacc438, 0x407c20, 0x2060b8, 0x205c34, 0xd4d0c8};
constexpr Light kForestLight{0x7090ac, 0x94a8b0, 0xa8b4b4, 0x7c9090, 0x6c8c80,
                             0x5c8468, 0x608468, 0x688484, 0x588470, 0x9ca8b0};

struct Tower {
  float offset, halfWidth, height;  // the first two in pixels from the castle's middle
};

struct Layout {
  float middle, ground, sunX, sunY;
  unsigned roof, stone;
  bool lake;
  std::array<Tower, 5> towers;  // back to front; unused ones have no width
};

constexpr std::array<Layout, kLayouts> kLayoutTable{{
    {50, 72, 16, 22, 0xc8523c, 0xe4d0a0, true, {{{0, 7, 38}, {-11, 4, 29}, {11, 4, 31}, {-23, 5, 20}, {23, 5, 20}}}},
    {42, 76, 80, 26, 0xc4483c, 0xe0d0a8, false, {{{-4, 6, 44}, {7, 5, 33}, {-21, 6, 24}, {21, 5, 21}}}},
    {54, 74, 20, 34, 0xcc6438, 0xe4d4a8, false, {{{-9, 6, 37}, {9, 6, 37}, {-25, 5, 21}, {25, 5, 21}}}},
    {44, 70, 78, 18, 0xc04c40, 0xe0d4ac, true, {{{6, 8, 36}, {-8, 4, 30}, {-22, 6, 20}, {22, 4, 24}}}},
    {48, 78, 14, 16, 0xc85838, 0xe0c894, false, {{{0, 5, 48}, {-10, 5, 36}, {10, 5, 33}, {-21, 5, 23}, {21, 5, 25}}}},
    {56, 71, 24, 28, 0xc04c44, 0xe4cca0, true, {{{10, 6, 40}, {-3, 7, 28}, {-22, 5, 22}, {23, 5, 19}}}},
}};

constexpr float kWallHeight = 15;
constexpr float kSubjectDistance = 0.5F;

Paint shaded(Paint colour, float amount) { return blend(colour, paint(0x34304c, colour[3]), amount); }

// Smooth noise within ±1, with a bump about every unit.
float wobble(float x, std::uint32_t seed) {
  const auto knot = [seed](float at) {
    return static_cast<float>(deriveSeed(seed, static_cast<std::uint32_t>(at)) >> 8U) * 0x1p-23F - 1;
  };
  const float within = x - std::floor(x);
  return knot(x) + (knot(x + 1) - knot(x)) * within * within * (3 - 2 * within);
}

void drawFir(Canvas& canvas, float x, float ground, float height, float halfWidth, Paint green) {
  canvas.box(x - 0.8F, ground - height / 4, x + 0.8F, ground, paint(0x584838, green[3]));
  constexpr int kTiers = 5;
  for (int tier = kTiers; tier > 0; --tier) {
    const float down = static_cast<float>(tier) / kTiers;
    const float top = ground - height + (down - 1.0F / kTiers) * height * 0.72F;
    const float reach = halfWidth * (0.3F + 0.7F * down);
    canvas.band({top, x, x}, {ground - height + down * height * 0.9F, x - reach, x + reach}, green,
                shaded(green, 0.4F));
  }
}

void drawDistance(Canvas& canvas, const Layout& layout, const Light& light, std::uint32_t seed) {
  canvas.land([](float) { return 0.0F; }, paint(light.zenith, 1), paint(light.horizon, 1), 2, layout.ground - 18);
  canvas.blob(layout.sunX, layout.sunY, 26, 26, 1, paint(light.sun, 1), 0.7F);
  canvas.blob(layout.sunX, layout.sunY, 6, 6, 0.25F, paint(light.sun, 1));
  Random random(seed);
  for (const float x : {96 - layout.sunX, layout.sunX + 12, 100 - layout.sunX}) {
    const float y = random.between(8, 38);
    for (const float offset : {-7.0F, 0.0F, 7.0F}) {
      canvas.blob(x + offset, y - (offset == 0 ? 2.0F : 0.0F), random.between(7, 11), offset == 0 ? 4.5F : 3, 0.5F,
                  paint(0xdcdce0, 1), 0.75F);
    }
  }
  const float ground = layout.ground;
  canvas.land([=](float x) { return ground - 25 + 9 * wobble(x / 17, seed) + 2 * wobble(x / 5, seed + 1); },
              paint(light.peaks, 0.9F), blend(paint(light.peaks, 0.9F), paint(light.horizon, 0.9F), 0.55F), ground - 32,
              24);
  canvas.land([=](float x) { return ground - 11 + 4 * wobble(x / 22, seed + 2) + 0.8F * wobble(x / 2, seed + 3); },
              paint(light.hills, 0.72F), shaded(paint(light.hills, 0.72F), 0.2F), ground - 14, 14);
  canvas.land([=](float x) { return ground - 3 + (x - layout.middle) * (x - layout.middle) / 600; },
              paint(light.grass, 0.52F), paint(light.nearGrass, 0.15F), ground, 96 - ground);
}

void drawBattlements(Canvas& canvas, float left, float right, float top, Paint stone) {
  for (int x = static_cast<int>(left); x < static_cast<int>(right); x += 4) {
    canvas.box(static_cast<float>(x), top - 2, static_cast<float>(x + 2), top, stone);
  }
}

void drawArch(Canvas& canvas, float x, float top, float halfWidth, float bottom, Paint colour) {
  canvas.band({top, x - halfWidth / 3, x + halfWidth / 3}, {top + halfWidth, x - halfWidth, x + halfWidth}, colour,
              colour);
  canvas.box(x - halfWidth, top + halfWidth, x + halfWidth, bottom, colour);
}

float roofHeight(const Tower& tower) { return 2 * tower.halfWidth + 3; }

void drawTower(Canvas& canvas, const Layout& layout, const Tower& tower) {
  const Paint stone = paint(layout.stone, kSubjectDistance);
  const Paint roof = paint(layout.roof, kSubjectDistance);
  const float x = layout.middle + tower.offset;
  const float half = tower.halfWidth;
  const float top = layout.ground - tower.height;
  const float tip = top - roofHeight(tower);
  canvas.band({top, x - half, x + half}, {layout.ground, x - half, x + half}, stone, shaded(stone, 0.42F));
  canvas.band({top, x - half, x + half}, {top + 2, x - half, x + half}, shaded(stone, 0.35F), shaded(stone, 0.6F));
  canvas.band({tip, x, x}, {top, x - half - 2, x + half + 2}, roof, shaded(roof, 0.4F));
  canvas.box(x - 0.4F, tip - 5, x + 0.4F, tip + 1, shaded(stone, 0.7F));
  canvas.band({tip - 5, x, x + 5}, {tip - 2, x, x + 2}, roof, roof);
  for (int floor = 0; floor < static_cast<int>(tower.height / 14); ++floor) {
    const float y = top + 5 + 9 * static_cast<float>(floor);
    drawArch(canvas, x, y, 1, y + 4, shaded(stone, 0.85F));
  }
}

void drawCastle(Canvas& canvas, const Layout& layout) {
  const Paint stone = paint(layout.stone, kSubjectDistance);
  const float middle = layout.middle;
  const float top = layout.ground - kWallHeight;
  const auto standsInFront = [](const Tower& tower) { return std::abs(tower.offset) > 16; };
  if (!layout.lake) {
    canvas.band({layout.ground, middle - 3, middle + 3}, {96, middle - 16, middle + 4}, paint(0xc8b080, 0.3F),
                paint(0xb09868, 0.3F));
  }
  for (const Tower& tower : layout.towers) {
    if (tower.halfWidth > 0 && !standsInFront(tower)) drawTower(canvas, layout, tower);
  }
  canvas.box(middle - 21, top - 1, middle + 21, top + 1, shaded(stone, 0.55F));
  canvas.band({top + 1, middle - 21, middle + 21}, {layout.ground, middle - 21, middle + 21}, shaded(stone, 0.06F),
              shaded(stone, 0.2F));
  drawBattlements(canvas, middle - 21, middle + 21, top + 1, shaded(stone, 0.08F));
  drawArch(canvas, middle, layout.ground - 11, 5, layout.ground, shaded(stone, 0.38F));
  drawArch(canvas, middle, layout.ground - 9, 3, layout.ground, paint(0x583c34, kSubjectDistance));
  for (const Tower& tower : layout.towers) {
    if (standsInFront(tower)) drawTower(canvas, layout, tower);
  }
}

void drawForest(Canvas& canvas, const Layout& layout) {
  for (const Tower& tower : layout.towers) {
    if (tower.halfWidth == 0) continue;
    drawFir(canvas, layout.middle + tower.offset, layout.ground, tower.height + roofHeight(tower),
            1.5F * tower.halfWidth + 1, paint(0x48745c, kSubjectDistance));
  }
  for (const float offset : {-15.0F, 14.0F, -5.0F, 5.0F}) {
    drawFir(canvas, layout.middle + offset, layout.ground + 1, kWallHeight + 3, 6, paint(0x588060, kSubjectDistance));
  }
}

void drawForeground(Canvas& canvas, const Layout& layout, const Light& light, std::uint32_t seed) {
  Random random(seed);
  for (const float offset : {-40.0F, 41.0F, -34.0F, 35.0F}) {
    drawFir(canvas, layout.middle + offset, layout.ground + 2, random.between(12, 20), 4.5F, paint(light.firs, 0.5F));
  }
  if (layout.lake) canvas.lake(static_cast<int>(layout.ground) + 4, paint(light.water, 0.4F));
  const float side = layout.middle < 48 ? 1 : -1;
  drawFir(canvas, 48 + 45 * side, 99, random.between(40, 50), 12, paint(light.firs, 0.1F));
  drawFir(canvas, 48 + 34 * side, 101, random.between(22, 28), 8, paint(light.firs, 0.1F));
}

Batch photograph(const Canvas& canvas, const Light& light, bool foggy) {
  Batch values(1, kPictureSize);
  const Paint fog = paint(light.fog, 0);
  float* next = values.data();
  for (int y = 0; y < kPictureSide; ++y) {
    for (int x = 0; x < kPictureSide; ++x) {
      const Paint seen = canvas.at(x, y);
      const Paint colour = foggy ? blend(seen, fog, 0.24F + 0.38F * seen[3]) : seen;
      for (int channel = 0; channel < 3; ++channel) *next++ = colour[channel];
    }
  }
  return values;
}

}  // namespace

std::array<Batch, 4> drawScenes(int layout) {
  std::array<Batch, 4> scenes;
  const Layout& plan = kLayoutTable[layout];
  const auto seed = static_cast<std::uint32_t>(10 * layout);
  for (const bool castle : {true, false}) {
    const Light& light = castle ? kCastleLight : kForestLight;
    Canvas canvas;
    drawDistance(canvas, plan, light, seed);
    (castle ? drawCastle : drawForest)(canvas, plan);
    drawForeground(canvas, plan, light, seed);
    scenes[castle ? 0 : 2] = photograph(canvas, light, false);
    scenes[castle ? 1 : 3] = photograph(canvas, light, true);
  }
  return scenes;
}

}  // namespace lab

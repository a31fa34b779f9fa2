#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "models/wardrobe/conditions.h"

// The wardrobe's layers and the file that holds them, for both the trainer and the page. See docs/formats.md.
namespace lab::wardrobe {

enum class Role : std::uint8_t {
  edge,    // takes in or gives out something other than features
  hidden,  // maps features to features
  table,   // is looked up and never applied
};

// A convolution. A dense layer is one of size 1 on a picture of one pixel.
struct Shape {
  std::string_view name;
  int inputs, outputs, size = 1, stride = 1;
  Role role = Role::edge;
  bool silent = false;  // starts training at zero, so that it adds nothing until it has learned something

  [[nodiscard]] constexpr int depth() const { return size * size * inputs; }
  [[nodiscard]] constexpr int padding() const { return (size - stride + 1) / 2; }
};

constexpr int kFine = 32;    // channels at 14 × 14
constexpr int kCoarse = 64;  // at 7 × 7
constexpr int kPlaces = 7 * 7;
constexpr int kThoughts = 24;
constexpr int kContext = kConditions + kThoughts;
constexpr int kTraits = 4 * 4 * 24;  // what the judge makes of a picture

constexpr auto kDenoiserLayers = std::to_array<Shape>({
    {"conditions", kConditions, 64},
    {"tint", 3, 64, 1, 1, Role::edge, true},
    {"thoughts", 64, kThoughts},
    {"patches", 3, kFine, 6, 2},
    {"fine1.first", kFine, kFine, 3, 1, Role::hidden},
    {"fine1.steer", kContext, 2 * kFine, 1, 1, Role::edge, true},
    {"fine1.second", kFine, kFine, 3, 1, Role::hidden, true},
    {"down", kFine, kCoarse, 2, 2, Role::hidden},
    {"positions", kCoarse, kPlaces, 1, 1, Role::table, true},
    {"coarse1.first", kCoarse, kCoarse, 3, 1, Role::hidden},
    {"coarse1.steer", kContext, 2 * kCoarse, 1, 1, Role::edge, true},
    {"coarse1.across", kPlaces, kPlaces, 1, 1, Role::edge, true},
    {"coarse1.second", kCoarse, kCoarse, 3, 1, Role::hidden, true},
    {"overview", kCoarse, kThoughts},
    {"coarse2.first", kCoarse, kCoarse, 3, 1, Role::hidden},
    {"coarse2.steer", kContext, 2 * kCoarse, 1, 1, Role::edge, true},
    {"coarse2.across", kPlaces, kPlaces, 1, 1, Role::edge, true},
    {"coarse2.second", kCoarse, kCoarse, 3, 1, Role::hidden, true},
    {"up", kCoarse, 4 * kFine, 1, 1, Role::hidden},
    {"fine2.first", kFine, kFine, 3, 1, Role::hidden},
    {"fine2.steer", kContext, 2 * kFine, 1, 1, Role::edge, true},
    {"fine2.second", kFine, kFine, 3, 1, Role::hidden, true},
    {"fine3.first", kFine, kFine, 3, 1, Role::hidden},
    {"fine3.steer", kContext, 2 * kFine, 1, 1, Role::edge, true},
    {"fine3.second", kFine, kFine, 3, 1, Role::hidden, true},
    {"pixels", kFine, 4 * 3, 3, 1, Role::edge, true},
    {"recolour", kContext, 3 * 3, 1, 1, Role::edge, true},
});

constexpr auto kJudgeLayers = std::to_array<Shape>({
    {"judge.1", 3, 24, 4, 2},
    {"judge.colour", 24, kColours},
    {"judge.2", 24, 24, 3, 1, Role::hidden},
    {"judge.3", 24, 32, 3, 2, Role::hidden},
    {"judge.4", 32, 32, 3, 1, Role::hidden},
    {"judge.5", 32, 24, 3, 2, Role::hidden},
    {"judge.garment", 24, kGarments, 4, 4},
});

// What the judge makes of each garment's real photographs: the share taken for each garment, and their mean traits.
constexpr auto kRealLayers = std::to_array<Shape>({
    {"real.seen", kGarments, kGarments, 1, 1, Role::table},
    {"real.traits", kTraits, kGarments, 1, 1, Role::table},
});

constexpr std::array<std::span<const Shape>, 3> kFileOrder{kDenoiserLayers, kJudgeLayers, kRealLayers};

constexpr std::string_view kMagic = "GLNW";
constexpr std::uint32_t kFileVersion = 1;

// FNV-1a.
constexpr std::uint32_t checksum(std::span<const std::uint8_t> bytes) {
  std::uint32_t hash = 2166136261U;
  for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 16777619U;
  return hash;
}

}  // namespace lab::wardrobe

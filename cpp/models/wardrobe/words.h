#pragma once

#include "models/vocabulary.h"
#include "models/wardrobe/conditions.h"

// The wardrobe's data has a cluster for each garment in each colour.
namespace lab::wardrobe {

constexpr std::size_t kClusters = std::size_t{kGarments} * kColours;

constexpr std::size_t clusterOf(std::size_t garment, std::size_t colour) { return garment * kColours + colour; }

Vocabulary vocabulary();

// The garments and colours that occur among these clusters.
Caption captionOf(Selection clusters);

}  // namespace lab::wardrobe

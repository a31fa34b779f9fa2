#pragma once

#include "bindings/convert.h"
#include "sampling/image.h"
#include "sampling/run.h"

namespace lab::bindings {

val toObject(const Image& image, int side);

// Where a run of one picture stands. Part of the way, the noisy values are shrunk as points are.
val toPicture(const Run& run, int side);

}  // namespace lab::bindings

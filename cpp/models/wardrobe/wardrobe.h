#pragma once

#include "models/model.h"

namespace lab {

// The network trained on photographs of garments, from its weights file.
Result<Model> makeWardrobe(const Description& description);

}  // namespace lab

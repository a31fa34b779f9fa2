#include "numeric/lanes.h"

namespace lab {

const Lanes kUnseenZero{};

}  // namespace lab

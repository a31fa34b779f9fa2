#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lab {

bool startsWithHangul(std::string_view text);

// A stem, and the forms that its last syllable takes before endings: 부르 gives 부른, 부를, 부릅, 부러 and so on.
std::vector<std::string> conjugations(std::string_view stem);

}  // namespace lab

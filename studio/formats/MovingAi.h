// The maps of the Moving AI benchmarks.
#pragma once

#include "formats/LineReader.h"
#include "formats/Opened.h"

namespace pathscope {

Result<Opened> readMovingAiMap(LineReader& lines);
std::string movingAiText(const Map& map);

} // namespace pathscope

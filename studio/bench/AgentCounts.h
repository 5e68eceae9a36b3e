// The numbers of agents that a benchmark tries, as users write them.
#pragma once

#include "base/Result.h"

#include <vector>

namespace pathscope {

/// From a list as in a sweep, such as "5,10..100..10". A range may have colons instead. They come
/// in rising order, each once.
Result<std::vector<int>> parseAgentCounts(std::string_view text);
/// The reverse, with ranges where those are shorter.
std::string agentCountsText(const std::vector<int>& counts);

} // namespace pathscope

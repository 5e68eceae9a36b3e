// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <vector>

namespace pathscope {

std::vector<int> childrenOf(int process);

/// Whether all the descendants of a process together hold more memory than this. A page that
/// several of them share counts once.
bool descendantsHoldMoreThan(int process, std::size_t bytes);

} // namespace pathscope

// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Point.h"

namespace pathscope {

/// What is asked of one of many agents.
struct Agent
{
    Point start;
    Point goal;

    friend bool operator==(const Agent&, const Agent&) = default;
};

} // namespace pathscope

#pragma once

#include <functional>

namespace pathscope {

enum class PanelId {
    Tree,
    Search,
    Inspector,
    Agents,
    Frontier,
    Explanation,
    Terrain,
    Layers,
    Runs,
    Checks,
    Events,
    Breakpoints,
    Plots,
    Route,
    Log,
    Source,
    Benchmark
};

/// Brings a panel's dock to the front.
using ShowPanel = std::function<void(PanelId)>;

} // namespace pathscope

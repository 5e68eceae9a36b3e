#pragma once

#include <functional>

namespace pathscope {

enum class PanelId {
    Tree,
    Search,
    Inspector,
    Frontier,
    Terrain,
    Layers,
    Runs,
    Checks,
    Events,
    Breakpoints,
    Plots,
    Route,
    Log,
    Benchmark
};

/// Brings a panel's dock to the front.
using ShowPanel = std::function<void(PanelId)>;

} // namespace pathscope

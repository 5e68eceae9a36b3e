// SPDX-License-Identifier: MIT
// The words of a search for many agents, whose rules are in abi/agents.h. They have a namespace of
// their own, which includes pathscope::graph, so that other plugins keep their Agent or Plan.
#pragma once

#include "graph.hpp"
#include "node_table.hpp"

#include <span>

namespace pathscope::mapf {

using namespace graph;

/// In steps, from 0.
using Time = int;
/// Later than any time, and still safe to add one to.
inline constexpr Time never = 1 << 30;

using Agent = PathscopeAgent;
using Agents = std::span<const Agent>;

/// For each agent, its cell at each time, up to its arrival or beyond. Empty if there is no plan.
using Plan = std::vector<Path>;

/// Where an agent is at a time. After the end of its path, it stays.
inline Cell cellAtTime(const Path& path, Time time)
{
    return time < std::ssize(path) ? path[std::size_t(time)] : path.back();
}

} // namespace pathscope::mapf

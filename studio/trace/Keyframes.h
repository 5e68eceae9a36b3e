#pragma once

#include "trace/SearchState.h"

#include <mutex>

namespace pathscope {

/// States along a run from which a seek can start. Cursors add them as they first pass, on any
/// thread. The tiles that one keeps alive take a fifth of the memory of the events since the last.
class Keyframes
{
public:
    /// Null if there is none.
    std::shared_ptr<const SearchState> lastAtOrBefore(Position position) const
    {
        const std::scoped_lock lock(m_mutex);
        const auto after = std::ranges::upper_bound(m_states, position, {}, &SearchState::position);
        return after == m_states.begin() ? nullptr : *std::prev(after);
    }

    /// Keeps a snapshot of the state if it is far enough past the last keyframe.
    void offer(SearchState& state)
    {
        const std::scoped_lock lock(m_mutex);
        const SearchState* const last = m_states.empty() ? nullptr : m_states.back().get();
        const Position lastPosition = last ? last->position() : 0;
        if (state.position() > lastPosition
            && (state.position() - lastPosition) * sizeof(Event)
                   >= (last ? 5 * state.bytesReplacedSince(*last) : 0))
            m_states.push_back(std::make_shared<const SearchState>(state.snapshot()));
    }

private:
    mutable std::mutex m_mutex;
    std::vector<std::shared_ptr<const SearchState>> m_states;
};

} // namespace pathscope

#pragma once

#include "base/Task.h"
#include "trace/Run.h"

namespace pathscope {

/// A run at one position, ready to be drawn or inspected on any thread.
struct Moment
{
    enum class PathKind { Partial, Solved, Refused };

    RunPointer run;
    std::shared_ptr<const Outcome> outcome;
    SearchState state;
    bool isFornax = false;
    bool isFinal = false;
    std::vector<RealPoint> path;
    PathKind pathKind = PathKind::Partial;
    std::vector<RealPoint> bestPath; ///< the cheapest solution so far, while it is not `path`
    std::vector<RealPoint> plan;     ///< that a robot is following, from where it asked for it

    /// The map as it then truly was.
    const Map& map() const
    {
        return state.walk() ? state.walk()->surroundings().truth() : run->problem().map;
    }
};

using MomentPointer = std::shared_ptr<const Moment>;

/// Moves through a run. Going forward replays events; a jump starts from the nearest keyframe.
/// One thread at a time.
class Cursor
{
public:
    explicit Cursor(RunPointer run);

    const RunPointer& run() const { return m_run; }
    const SearchState& state() const { return m_state; }

    /// A position past the end means the end. If cancelled, it stops short.
    void seekTo(Position position, const Task& task = {});
    MomentPointer moment();
    MomentPointer momentAt(Position position, const Task& task = {});

private:
    RunPointer m_run;
    SearchState m_state;
};

} // namespace pathscope

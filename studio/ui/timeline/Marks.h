// What the timeline marks above its track.
#pragma once

#include "document/Playback.h"
#include "ui/ViewState.h"

namespace pathscope {

struct Mark
{
    enum class Kind { Refusal, Note, Solution, Fault, Bookmark, Replan, Change };

    Kind kind;
    std::uint64_t tick;
    QString text;
    std::function<void()> visit; ///< what a click does, if more than to seek to its tick
};

/// Those of the active run, on the clock that is on show. At most one of a kind lies in every few
/// pixels, however many there are.
std::vector<Mark> findMarks(const Track& track, Playback& playback, ViewState& view,
                            double ticksPerPixel);

} // namespace pathscope

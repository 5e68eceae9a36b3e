#pragma once

#include "document/Playback.h"

namespace pathscope {

/// Moves the clock as a speaker wants it: a beat at a time.
class Clicker
{
public:
    Clicker(const RunList& runs, Playback& playback);

    /// While playing, it only pauses. Runs side by side move by iterations, to stay abreast. A
    /// clicker has no Home key, so a first step forward from the end goes to the beginning.
    void step(Playback::Direction direction);
    void togglePlaying();

private:
    const RunList& m_runs;
    Playback& m_playback;
    bool m_isUnused = true;
};

} // namespace pathscope

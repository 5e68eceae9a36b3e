#pragma once

#include "analysis/Pseudocode.h"
#include "document/AlgorithmLibrary.h"
#include "document/Playback.h"

#include <set>

namespace pathscope {

/// What there is to say of the present step of a run.
struct Narration
{
    QString sentence;
    Node subject = noNode; ///< that the sentence is about
    Pseudocode code;       ///< in the user's language
    std::optional<std::size_t> litLine;
    std::set<std::size_t> earlierLines; ///< of this iteration
};

/// Works that out in the background.
class Narrator
{
public:
    using Listener = std::function<void(const Narration&)>;

    Narrator(const AlgorithmLibrary& library, const Playback& playback, Listener listener);

    /// While playback is too fast for anyone to read, there is no sentence.
    void narrate(const Track& track);

private:
    std::string pseudocodeOf(const Track& track) const;

    const AlgorithmLibrary& m_library;
    const Playback& m_playback;
    Listener m_listener;
    std::shared_ptr<Cursor> m_cursor;
    Job m_job;
};

} // namespace pathscope

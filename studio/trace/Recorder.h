#pragma once

#include "trace/Definitions.h"

namespace pathscope {

/// Sorts what comes from a plugin's ring into a run's events, nodes, shapes, lines and printout.
class Recorder
{
public:
    explicit Recorder(Run& run)
        : m_run(run)
    {}

    Run& run() const { return m_run; }

    /// Between these, only kinds::ofPreparing are kept.
    void beginPreparing() { m_isPreparing = true; }
    Result<> endPreparing();

    /// Keeps the line from which a script has returned, as that of the event after the last.
    Result<> endSearch() { return m_run.listing().tie(m_run.log().size(), m_site); }

    /// What is known to hold no definition is not looked through.
    Result<> take(std::span<const Event> places, bool mayHoldDefinitions);

private:
    Result<> sort(std::span<const Event> places);
    Result<> take(const Definition& definition);
    Result<> add(const Event& event);

    Run& m_run;
    DefinitionReader m_definitions;
    std::vector<Event> m_copy;
    std::vector<Event> m_events;
    Listing::Site m_site = 0;
    bool m_isPreparing = false;
};

} // namespace pathscope

#pragma once

#include "analysis/EventFilter.h"

namespace pathscope {

/// The matches of a filter in pages, since there may be hundreds of millions. It keeps up with a
/// run that is still growing. One thread at a time.
class EventPager
{
public:
    static constexpr std::size_t pageSize = 2000;

    struct Page
    {
        std::size_t number = 0;
        std::uint64_t totalMatches = 0;
        std::vector<Position> events;
    };

    EventPager(RunPointer run, EventFilter filter);

    /// Past the last page is the last.
    Page page(std::size_t number, const Task& task);
    /// The one with the last match before a position, or else the first.
    Page pageBefore(Position position, const Task& task);

private:
    void catchUp(const Task& task);

    RunPointer m_run;
    EventFilter m_filter;
    EventMatcher m_matcher;
    std::vector<Position> m_pageStarts;
    std::uint64_t m_matches = 0;
    Position m_scanned = 0;
    Page m_last;
};

} // namespace pathscope

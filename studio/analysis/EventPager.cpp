#include "analysis/EventPager.h"

namespace pathscope {

EventPager::EventPager(RunPointer run, EventFilter filter)
    : m_run(std::move(run))
    , m_filter(std::move(filter))
    , m_matcher(*m_run, m_filter)
{}

void EventPager::catchUp(const Task& task)
{
    for (const Position end = m_run->log().size(); m_scanned < end && !task.isCancelled();) {
        for (const Event& event : m_run->log().slice(m_scanned, end)) {
            if (m_matcher.matches(event) && m_matches++ % pageSize == 0)
                m_pageStarts.push_back(m_scanned);
            ++m_scanned;
        }
    }
}

EventPager::Page EventPager::page(std::size_t number, const Task& task)
{
    catchUp(task);
    if (m_pageStarts.empty())
        return {};
    number = std::min(number, m_pageStarts.size() - 1);
    const std::size_t size = std::min<std::uint64_t>(pageSize, m_matches - number * pageSize);
    if (m_last.number != number || m_last.events.size() != size)
        m_last = {number, 0, findEvents(*m_run, m_filter, m_pageStarts[number], size, task)};
    m_last.totalMatches = m_matches;
    return m_last;
}

EventPager::Page EventPager::pageBefore(Position position, const Task& task)
{
    catchUp(task);
    const auto begun = std::ranges::lower_bound(m_pageStarts, position) - m_pageStarts.begin();
    return page(std::size_t(std::max<std::ptrdiff_t>(begun, 1) - 1), task);
}

} // namespace pathscope

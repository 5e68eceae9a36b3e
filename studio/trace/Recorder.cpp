#include "trace/Recorder.h"

namespace pathscope {

Result<> Recorder::endPreparing()
{
    m_isPreparing = false;
    const Event prepared = Event::detail(EventKind::Prepared, noNode);
    return m_run.log().size() == 0 ? Result<>() : m_run.log().append({&prepared, 1});
}

Result<> Recorder::take(std::span<const Event> places, bool mayHoldDefinitions)
{
    if (!mayHoldDefinitions && !m_isPreparing)
        return m_run.log().append(places);
    // The plugin could change a length in the ring between its check and its use.
    m_copy.assign(places.begin(), places.end());
    m_events.clear();
    for (places = m_copy; !places.empty();) {
        if (m_definitions.awaitsMore() || places.front().code() == PATHSCOPE_DEFINITION) {
            const auto drawing = m_definitions.read(places);
            if (!drawing) {
                PATHSCOPE_TRY(m_run.log().append(m_events));
                return tl::unexpected(drawing.error());
            }
            if (*drawing)
                m_events.push_back(**drawing);
        } else {
            if (!m_isPreparing || kinds::ofPreparing.contains(places.front().kind()))
                m_events.push_back(places.front());
            places = places.subspan(1);
        }
    }
    return m_run.log().append(m_events);
}

} // namespace pathscope

#include "trace/Recorder.h"

namespace pathscope {

namespace {

/// A node with no point and no label, which is the commonest definition, and whole in itself.
bool isBareNode(const Event& place)
{
    const auto head = std::bit_cast<PathscopeDefinition>(place);
    return place.code() == PATHSCOPE_DEFINITION && head.type == PATHSCOPE_NODE
           && head.point_count == 0 && head.text_size == 0;
}

} // namespace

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
    Result<> sorted = sort(m_copy);
    PATHSCOPE_TRY(m_run.log().append(m_events));
    return sorted;
}

Result<> Recorder::sort(std::span<const Event> places)
{
    while (!places.empty()) {
        if (!m_definitions.awaitsMore() && isBareNode(places.front())) {
            PATHSCOPE_TRY(m_run.nodes().add(places.front().node()));
            places = places.subspan(1);
        } else if (m_definitions.awaitsMore() || places.front().code() == PATHSCOPE_DEFINITION) {
            const auto definition = m_definitions.read(places);
            PATHSCOPE_TRY(definition);
            if (*definition)
                PATHSCOPE_TRY(take(**definition));
        } else {
            if (!m_isPreparing || kinds::ofPreparing.contains(places.front().kind()))
                PATHSCOPE_TRY(add(places.front()));
            places = places.subspan(1);
        }
    }
    return {};
}

Result<> Recorder::take(const Definition& definition)
{
    if (definition.head.type == PATHSCOPE_SOURCE_LINE)
        m_site = definition.head.layer;
    else if (definition.head.type == PATHSCOPE_PRINTED)
        m_run.addOutput(definition.text, m_run.log().size() + m_events.size());
    const auto drawing = definition.addTo(m_run);
    PATHSCOPE_TRY(drawing);
    return *drawing ? add(**drawing) : Result<>();
}

inline Result<> Recorder::add(const Event& event)
{
    m_events.push_back(event);
    return m_site == 0 ? Result<>()
                       : m_run.listing().tie(m_run.log().size() + m_events.size() - 1, m_site);
}

} // namespace pathscope

// SPDX-License-Identifier: MIT
#include "grid/Patch.h"

#include "base/ByteStream.h"

namespace pathscope {

namespace {

/// Then copying the cells, now and at each swap, would save little memory and take long.
bool differWidely(const Map& from, const Map& to)
{
    std::int64_t changed = 0;
    const auto count = [&](const auto& before, const auto& after) {
        for (int y = 0; y < after.height(); ++y) {
            const auto [left, right] = after.changedColumns(before, y);
            changed += right - left;
        }
    };
    forEachLayer(count, from, to);
    return changed > std::max<std::int64_t>(std::int64_t(to.width()) * to.height() / 8, 1 << 20);
}

} // namespace

Patch::Patch(const Problem& from, const Problem& to)
    : m_rules(to.rules)
    , m_start(to.start)
    , m_goal(to.goal)
    , m_sensor(to.sensor)
    , m_timetable(to.timetable)
{
    if (from.agents != to.agents)
        m_agents = to.agents;
    if (!haveSameShape(from.map, to.map) || differWidely(from.map, to.map)) {
        m_wholeMap = to.map;
        return;
    }
    if (to.map.terrain && !(TerrainSettings(*from.map.terrain) == TerrainSettings(*to.map.terrain)))
        m_settings = *to.map.terrain;

    int layer = 0;
    const auto compare = [&](const auto& before, const auto& after) {
        for (int y = 0; y < after.height(); ++y) {
            if (const auto [left, right] = after.changedColumns(before, y); left < right)
                m_spans.push_back(
                    {layer, {left, y}, std::string(bytesOf(&after.row(y)[left], right - left))});
        }
        ++layer;
    };
    forEachLayer(compare, from.map, to.map);
}

void Patch::swapWith(Problem& problem)
{
    std::swap(m_rules, problem.rules);
    std::swap(m_start, problem.start);
    std::swap(m_goal, problem.goal);
    std::swap(m_sensor, problem.sensor);
    std::swap(m_timetable, problem.timetable);
    if (m_agents)
        std::swap(*m_agents, problem.agents);
    if (m_wholeMap)
        std::swap(*m_wholeMap, problem.map);
    if (m_settings)
        std::swap<TerrainSettings>(*m_settings, problem.map.terrain.value());

    int index = 0;
    const auto swapSpans = [&](auto& layer) {
        for (Span& span : m_spans) {
            if (span.layer == index) {
                char* const cells = bufferOf(&layer.mutableRow(span.first.y)[span.first.x]).data();
                std::swap_ranges(span.bytes.begin(), span.bytes.end(), cells);
            }
        }
        ++index;
    };
    forEachLayer(swapSpans, problem.map);
}

} // namespace pathscope

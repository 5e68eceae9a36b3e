// SPDX-License-Identifier: MIT
#include "runner/Host.h"

#include "grid/Plan.h"
#include "grid/Segments.h"

#include <thread>

namespace pathscope {

using protocol::Reply;
using protocol::SharedTrace;

Host::Host(const Descriptor& output, SharedTrace& shared)
    : m_output(output)
    , m_shared(shared)
{
    current = this;
}

const void* Host::findExtension(const char* id)
{
    static constexpr PathscopeMeasures measures{&findMeasure};
    static constexpr PathscopeAnswers answers{&improve, &conclude};
    static constexpr PathscopeSpace space{[](PathscopeRealPoint from, PathscopeRealPoint to) {
        if (!current->m_grid)
            return infiniteCost;
        const LineGround lines{&groundAt, current->m_place ? &*current->m_place : nullptr,
                               current->m_grid->geometry().height()};
        return segmentCost(lines, {from.x, from.y}, {to.x, to.y});
    }};
    static constexpr PathscopeGround ground{
        [] { return arrayOf(current->m_groundCosts, &groundAt); },
        [] {
            return arrayOf(current->m_heights, [](Point cell) {
                return current->m_place ? double(current->m_terrainHeights.at(cell)) : 0;
            });
        }};
    static constexpr PathscopePrefetch prefetch{[](Cell cell) {
        if (current->m_grid)
            current->m_grid->prefetch(cell);
    }};
    static constexpr PathscopeSources sources{&addSource};
    static constexpr PathscopePseudocode pseudocode{
        [](const char* text) { current->m_pseudocode = text ? text : ""; }};
    const std::pair<std::string_view, const void*> extensions[] = {
        {PATHSCOPE_NODES, &current->m_nodes}, {PATHSCOPE_MEASURES, &measures},
        {PATHSCOPE_ANSWERS, &answers},        {PATHSCOPE_SPACE, &space},
        {PATHSCOPE_GROUND, &ground},          {PATHSCOPE_SOURCES, &sources},
        {PATHSCOPE_PSEUDOCODE, &pseudocode},  {PATHSCOPE_PREFETCH, &prefetch}};
    for (const auto& [name, extension] : extensions) {
        if (id && name == id)
            return extension;
    }
    return nullptr;
}

void Host::beginPhase(bool records)
{
    // The studio has zeroed the counters, and is already watching them.
    PathscopeTrace& trace = m_shared.trace;
    trace.size = sizeof(PathscopeTrace);
    trace.ring_mask = SharedTrace::ringSize - 1;
    trace.ring = records ? m_shared.ring : nullptr;
    trace.limit = SharedTrace::batchSize;
    trace.flush = &flush;
    trace.text = &internText;
    for (protocol::Measure& measure : m_shared.measures)
        measure.value = 0;
    m_pausedSeconds = 0;
    m_stopwatch = {};
}

void Host::setMap(const Map& map, const SearchGrid& grid)
{
    m_grid = &grid;
    if (map.terrain) {
        m_place = map.terrain->georeference;
        m_terrainHeights = map.terrain->heights;
    }
}

void Host::noteChange(Point cell)
{
    if (!m_groundCosts.empty())
        m_groundCosts[std::size_t(cell.y) * m_grid->geometry().width() + cell.x] =
            float(groundAt(cell));
}

void Host::beginPreparing(bool records)
{
    if (m_bytesBeforePreparing == 0)
        m_bytesBeforePreparing = m_memory.presentBytes();
    if (!m_idsGoOn || m_next.node == 0)
        m_next = {PathscopeNode(m_grid->geometry().cellCount())};
    beginPhase(records);
    for (protocol::Measure& measure : m_shared.measures)
        measure.value = protocol::Measure::untaken;
}

protocol::Preparation Host::endPreparing(std::uint32_t traits)
{
    m_afterPreparing = m_next;
    return {seconds(), traits, m_bytesBeforePreparing, m_memory.presentBytes()};
}

PathscopeTrace& Host::beginSearch(std::optional<Cell> goal, bool records)
{
    m_next = m_idsGoOn ? m_next : m_afterPreparing;
    m_goal = goal;
    m_improvementCount = 0;
    m_conclusion.reset();
    m_memory.resetPeak();
    beginPhase(records);
    return m_shared.trace;
}

Result<> Host::endSearch(const PathscopeResult& result)
{
    const double at = seconds();
    m_goal.reset();
    if (result.error)
        return fail(result.error);
    const PathscopeAnswer plain{result.path_length, result.path, nullptr, graph::unstated};
    const auto bytes = m_conclusion ? *m_conclusion : encode(plain, at, graph::unstated);
    PATHSCOPE_TRY(bytes);
    return sendReply(m_output, Reply::Searched, *bytes);
}

Result<> Host::endSearch(const PathscopePlan& plan)
{
    const protocol::Answer head{.seconds = seconds(), .peakBytes = m_memory.peakBytes()};
    if (plan.error)
        return fail(plan.error);
    if (plan.path_count > 0 && !plan.paths)
        return fail("paths or path_count is nonsense");
    std::string bytes;
    const ByteSink append = [&](std::string_view more) {
        bytes += more;
        return Result<>();
    };
    for (std::uint32_t agent = 0; agent < plan.path_count; ++agent) {
        const auto [length, cells] = plan.paths[agent];
        if (length == 0 || !cells)
            return fail(fmt::format("the path of agent {} is empty", agent));
        PATHSCOPE_TRY(Plan::checkSize(plan.path_count, length - 1));
        PATHSCOPE_TRY(writeBlock(append, bytesOf(cells, length)));
    }
    return sendReply(m_output, Reply::Searched, bytesOf(&head), bytes);
}

Result<std::string> Host::encode(const PathscopeAnswer& answer, double at, double bound) const
{
    // A search that waits, or that has states of its own, may pass a cell many times.
    const std::size_t longest = std::max<std::size_t>(2 * m_grid->geometry().cellCount(), 1 << 20);
    if (answer.length > longest || (answer.length > 0 && !answer.cells && !answer.points))
        return fail("path or path_length is nonsense");
    const auto& counts = m_shared.trace.counts;
    const protocol::Answer head{at,
                                answer.cost,
                                bound,
                                counts[PATHSCOPE_EXPAND] + counts[PATHSCOPE_EXPAND_BACKWARD]
                                    + counts[PATHSCOPE_PATH_PUSH],
                                answer.points ? 1U : 0U,
                                m_memory.peakBytes()};
    return std::string(bytesOf(&head))
        .append(answer.points ? bytesOf(answer.points, answer.length)
                              : bytesOf(answer.cells, answer.length));
}

void Host::improve(const PathscopeAnswer* answer, double bound)
{
    Host& host = *current;
    if (!host.m_goal || answer->length == 0)
        return;
    const double at = host.seconds();
    const auto bytes = host.encode(*answer, at, bound);
    std::ignore = bytes ? sendReply(host.m_output, Reply::Improved, *bytes)
                        : sendReply(host.m_output, Reply::Failed, bytes.error().cause);
    pathscope_report(&host.m_shared.trace, PATHSCOPE_SOLUTION, *host.m_goal,
                     ++host.m_improvementCount, graph::unstated, 0);
    host.m_pausedSeconds += host.seconds() - at;
}

void Host::conclude(const PathscopeAnswer* answer)
{
    if (current->m_goal)
        current->m_conclusion = current->encode(*answer, current->seconds(), graph::unstated);
}

std::uint32_t Host::addSource(const char* path, const char* text, std::uint32_t size)
{
    if (current->m_sourceCount == PATHSCOPE_MOST_SOURCES)
        return 0;
    std::ignore =
        sendReply(current->m_output, Reply::Source, std::string(path) + '\0', {text, size});
    return ++current->m_sourceCount;
}

const float* Host::arrayOf(std::vector<float>& array, double (*valueAt)(Point))
{
    if (current->m_grid && array.empty()) {
        const Geometry& geometry = current->m_grid->geometry();
        array.reserve(std::size_t(geometry.width()) * std::size_t(geometry.height()));
        Area{0, 0, geometry.width(), geometry.height()}.forEach(
            [&](Point cell) { array.push_back(float(valueAt(cell))); });
    }
    return array.data();
}

double* Host::findMeasure(const char* name)
{
    const std::string_view wanted = name ? name : "";
    if (wanted.empty() || wanted.size() > PATHSCOPE_LONGEST_MEASURE_NAME)
        return nullptr;
    for (protocol::Measure& measure : current->m_shared.measures) {
        if (measure.name.front() == 0)
            wanted.copy(measure.name.data(), wanted.size());
        if (wanted == measure.name.data())
            return &measure.value;
    }
    return nullptr;
}

void Host::flush(PathscopeTrace* trace)
{
    std::ignore = sendReply(current->m_output, Reply::Events);
    trace->limit = trace->written + SharedTrace::batchSize;
    while (trace->limit - current->m_shared.consumed > SharedTrace::ringSize)
        std::this_thread::sleep_for(std::chrono::microseconds(50));
}

std::uint32_t Host::internText(PathscopeTrace* trace, const char* text)
{
    constexpr std::uint32_t noText = ~0U;
    if (!trace->ring || !text)
        return noText;
    const std::string key(text, strnlen(text, PATHSCOPE_LONGEST_TEXT));
    if (const auto known = current->m_textIds.find(key); known != current->m_textIds.end())
        return known->second;
    current->m_textBytes += key.size() + protocol::extraBytesOfText;
    if (current->m_textBytes > protocol::mostTextBytes)
        return noText;
    std::ignore = sendReply(current->m_output, Reply::Text, key);
    return current->m_textIds.emplace(key, std::uint32_t(current->m_textIds.size())).first->second;
}

} // namespace pathscope

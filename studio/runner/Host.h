// SPDX-License-Identifier: MIT
#pragma once

#include "base/Stopwatch.h"
#include "grid/SearchGrid.h"
#include "platform/MemoryGauge.h"
#include "runner/Replies.h"

#include <unordered_map>

namespace pathscope {

/// All that a plugin can call back: the trace's functions, and the extensions.
class Host
{
public:
    Host(const Descriptor& output, protocol::SharedTrace& shared);

    static const void* findExtension(const char* id);
    const std::string& pseudocode() const { return m_pseudocode; }

    /// The grid must last for as long as the plugin runs. Most of the map is not kept.
    void setMap(const Map& map, const SearchGrid& grid);
    void noteChange(Point cell);
    /// Whether new nodes and shapes follow those of the search before, instead of replacing them.
    void setIdsGoOn(bool goOn) { m_idsGoOn = goOn; }

    /// Each starts the clock. A search for agents has no goal, and a flood has noCell.
    void beginPreparing(bool records);
    PathscopeTrace& beginSearch(std::optional<Cell> goal, bool records);
    protocol::Preparation endPreparing(std::uint32_t traits);
    /// Sends the answer.
    Result<> endSearch(const PathscopeResult& result);
    Result<> endSearch(const PathscopePlan& plan);

private:
    /// What ids come next.
    struct Counters
    {
        PathscopeNode node = 0;
        std::uint32_t shape = 0;
    };

    void beginPhase(bool records);
    double seconds() const { return m_stopwatch.seconds() - m_pausedSeconds; }
    Result<std::string> encode(const PathscopeAnswer& answer, double at, double bound) const;

    static double groundAt(Point cell) { return current->m_grid->groundAt(cell); }
    static void flush(PathscopeTrace* trace);
    static std::uint32_t internText(PathscopeTrace* trace, const char* text);
    static std::uint32_t addSource(const char* path, const char* text, std::uint32_t size);
    static const float* arrayOf(std::vector<float>& array, double (*valueAt)(Point));
    static double* findMeasure(const char* name);
    static void improve(const PathscopeAnswer* answer, double bound);
    static void conclude(const PathscopeAnswer* answer);

    /// The callbacks have no other way to find it, and a process has only one.
    static inline Host* current = nullptr;

    const Descriptor& m_output;
    protocol::SharedTrace& m_shared;
    const SearchGrid* m_grid = nullptr;
    std::optional<Georeference> m_place; ///< of a terrain
    Layer<float> m_terrainHeights;
    std::vector<float> m_groundCosts;
    std::vector<float> m_heights;
    std::string m_pseudocode;
    std::uint32_t m_sourceCount = 0;
    Counters m_next;
    Counters m_afterPreparing;
    bool m_idsGoOn = false;
    PathscopeNodes m_nodes{&m_shared.trace, &m_next.node, &m_next.shape};
    std::unordered_map<std::string, std::uint32_t> m_textIds;
    std::size_t m_textBytes = 0;
    MemoryGauge m_memory;
    std::uint64_t m_bytesBeforePreparing = 0;
    Stopwatch m_stopwatch;
    double m_pausedSeconds = 0;
    std::optional<Cell> m_goal; ///< during a search for one path
    std::uint32_t m_improvementCount = 0;
    std::optional<Result<std::string>> m_conclusion;
};

} // namespace pathscope

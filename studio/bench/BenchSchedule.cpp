#include "bench/BenchSchedule.h"

namespace pathscope {

BenchSchedule::BenchSchedule(std::vector<Cell> cells, int repeat, bool countsEvents)
    : m_cells(std::move(cells))
    , m_repeat(repeat)
    , m_rounds(repeat + (countsEvents ? 1 : 0))
    , m_round(m_rounds - 1)
{
    std::ranges::sort(m_cells);
}

void BenchSchedule::beginRound()
{
    m_round = (m_round + 1) % m_rounds;
    if (m_round == 0) {
        m_mapBegin = m_mapEnd;
        while (m_mapEnd < m_cells.size() && m_cells[m_mapEnd].map == m_cells[m_mapBegin].map)
            ++m_mapEnd;
    } else {
        const std::span cells(&m_cells[m_mapBegin], m_mapEnd - m_mapBegin);
        std::ranges::rotate(cells, std::ranges::find_if(cells, [&](const Cell& cell) {
                                return cell.contender != cells.front().contender;
                            }));
    }
    m_next = m_mapBegin;
}

std::optional<BenchSchedule::Attempt> BenchSchedule::dealOne()
{
    const Attempt attempt{m_cells[m_next++], m_round, m_round == m_repeat};
    const auto runs = m_unfinished.find(attempt.cell);
    if (runs == m_unfinished.end() || !runs->second.isSettled)
        return attempt;
    std::ignore = take(attempt, {});
    return std::nullopt;
}

std::optional<BenchSchedule::Attempt> BenchSchedule::next()
{
    while (m_next < m_cells.size() || m_round < m_rounds - 1) {
        if (m_next == m_mapEnd)
            beginRound();
        if (const auto attempt = dealOne())
            return attempt;
    }
    return std::nullopt;
}

std::optional<BenchSchedule::Attempt> BenchSchedule::nextOfTurn(std::size_t endQuery)
{
    while (m_next < m_mapEnd && m_cells[m_next].contender == m_cells[m_next - 1].contender
           && m_cells[m_next].query < endQuery) {
        if (const auto attempt = dealOne())
            return attempt;
    }
    return std::nullopt;
}

std::optional<BenchRow> BenchSchedule::take(const Attempt& attempt, BenchRow run)
{
    ++m_finished;
    Runs& runs = m_unfinished[attempt.cell];
    const bool isLast = ++runs.received == m_rounds;
    // Another try would not mend it, and may well take the whole time limit again.
    const bool isBad = !attempt.counts && run.verdict >= Verdict::Wrong;
    std::optional<BenchRow> row;
    if (!runs.isSettled) {
        if (attempt.counts)
            runs.counted = std::move(run);
        else
            runs.timed.push_back(std::move(run));
        runs.isSettled = isLast || isBad;
        if (runs.isSettled)
            row = medianOf(std::move(runs.timed));
    }
    if (row && runs.counted) {
        row->reExpansions = runs.counted->reExpansions;
        row->peakFrontier = runs.counted->peakFrontier;
    }
    if (isLast)
        m_unfinished.erase(attempt.cell);
    return row;
}

} // namespace pathscope

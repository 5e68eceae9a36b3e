#pragma once

#include "bench/BenchRow.h"

#include <map>

namespace pathscope {

/// The order of a benchmark's searches, and the rows that they add up to. Map by map, each
/// contender takes a turn at all the queries. That is repeated in rounds, each of which the next
/// contender begins, so that a drift in the machine's speed falls on all alike. One thread at a
/// time.
class BenchSchedule
{
public:
    /// A row that is wanted.
    struct Cell
    {
        std::size_t map = 0;
        std::size_t contender = 0;
        std::size_t query = 0;

        auto operator<=>(const Cell&) const = default;
    };

    struct Attempt
    {
        Cell cell;
        int round = 0;
        bool counts = false; ///< its events, instead of being timed
    };

    BenchSchedule(std::vector<Cell> cells, int repeat, bool countsEvents);

    std::optional<Attempt> next();
    /// The same, but only from the turn that the last attempt was of, and before that query.
    std::optional<Attempt> nextOfTurn(std::size_t endQuery);
    /// Gives the cell's row, once it has all its runs or one has failed.
    std::optional<BenchRow> take(const Attempt& attempt, BenchRow run);

    double progress() const { return double(m_finished) / (double(m_cells.size()) * m_rounds); }

private:
    struct Runs
    {
        std::vector<BenchRow> timed;
        std::optional<BenchRow> counted;
        int received = 0;
        bool isSettled = false;
    };

    void beginRound();
    /// Nothing if the next cell has its row already.
    std::optional<Attempt> dealOne();

    std::vector<Cell> m_cells;
    int m_repeat;
    int m_rounds;
    std::size_t m_mapBegin = 0; ///< the present map's cells, which are rotated for each round
    std::size_t m_mapEnd = 0;
    std::size_t m_next = 0;
    int m_round;
    std::size_t m_finished = 0;
    std::map<Cell, Runs> m_unfinished;
};

} // namespace pathscope

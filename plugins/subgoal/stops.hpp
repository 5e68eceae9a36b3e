// SPDX-License-Identifier: MIT
#pragma once

#include "subgoals.hpp"

#include <cstring>

/// One bit for each cell, set at walls and subgoals. The bits are laid out along one straight
/// direction, so that a single load looks 56 cells ahead, and a whole map stays in the cache.
class Stops
{
public:
    Stops(const Grid& grid, const Subgoals& subgoals, int direction)
        : m_bytes(grid.cellCount() / 8 + 2 * sizeof(std::uint64_t), 0xFF)
    {
        const Point step = offsetOf(direction);
        const int sign = step.x + step.y;
        m_perColumn = sign * (step.x == 0 ? grid.height() + 2 : 1);
        m_perRow = sign * (step.x == 0 ? 1 : grid.stride());
        m_origin = (sign < 0 ? int(grid.cellCount()) - 1 : 0) + m_perColumn + m_perRow;
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            if (grid.moves(cell) != 0 && !subgoals.has(cell)) {
                const unsigned index = indexOf(grid.pointOf(cell));
                m_bytes[index / 8] &= std::uint8_t(~(1U << index % 8));
            }
        }
    }

    bool isStop(Point point) const { return (bitsFrom(indexOf(point)) & 1U) != 0; }

    /// How many cells lie between `point` and the next stop, or `limit` if that is less.
    int clearance(Point point, int limit = std::numeric_limits<int>::max()) const
    {
        const unsigned next = indexOf(point) + 1;
        for (int count = 0;; count += bitsPerLoad) {
            const int ahead = std::countr_zero(bitsFrom(next + unsigned(count))
                                               | std::uint64_t{1} << bitsPerLoad);
            if (const int found = std::min(count + ahead, limit); found < count + bitsPerLoad)
                return found;
        }
    }

private:
    static constexpr int bitsPerLoad = 56;

    unsigned indexOf(Point point) const
    {
        return unsigned(m_origin + point.x * m_perColumn + point.y * m_perRow);
    }

    std::uint64_t bitsFrom(unsigned index) const
    {
        static_assert(std::endian::native == std::endian::little);
        std::uint64_t word = 0;
        std::memcpy(&word, &m_bytes[index / 8], sizeof word);
        return word >> index % 8;
    }

    std::vector<std::uint8_t> m_bytes;
    int m_perColumn = 0;
    int m_perRow = 0;
    int m_origin = 0;
};

// SPDX-License-Identifier: MIT
#pragma once

#include "dogleg.hpp"

#include <cstring>

/// One bit for each cell and for the border. They are laid out in lanes along one direction, so
/// that a single load looks 56 steps ahead, and a whole map stays in the cache.
class Lanes
{
public:
    static constexpr int bitsPerLoad = 56;

    Lanes() = default;
    Lanes(const Grid& grid, int direction, auto isSet)
    {
        // A cell's place in its lane is its column or its row: for a diagonal, whichever has fewer.
        // Its lane is the other of the two, less what steps to that place have added to it.
        const Point step = offsetOf(direction);
        const Point size{grid.stride(), grid.height() + 2};
        const int slant = step.x * step.y;
        if (step.y == 0 || (step.x != 0 && size.x < size.y))
            m_perStep = {step.x - slant * size.x, size.x};
        else
            m_perStep = {size.y, step.y - slant * size.y};

        const Point span{m_perStep.x * (size.x - 1), m_perStep.y * (size.y - 1)};
        m_origin = m_perStep.x + m_perStep.y - std::min(span.x, 0) - std::min(span.y, 0);
        m_bytes.resize(std::size_t(std::abs(span.x) + std::abs(span.y)) / 8
                       + 2 * sizeof(std::uint64_t));
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            if (isSet(cell)) {
                const unsigned index = indexOf(grid.pointOf(cell));
                m_bytes[index / 8] |= std::uint8_t(1U << index % 8);
            }
        }
    }

    /// Bit n is that of the cell `steps` + n steps from `point`.
    std::uint64_t bitsFrom(Point point, int steps) const
    {
        static_assert(std::endian::native == std::endian::little);
        const unsigned index = indexOf(point) + unsigned(steps);
        std::uint64_t word = 0;
        std::memcpy(&word, &m_bytes[index / 8], sizeof word);
        return word >> index % 8;
    }

    /// How many cells lie between `point` and the next whose bit is set, or `limit` if that is
    /// less.
    int clearance(Point point, int limit = std::numeric_limits<int>::max()) const
    {
        for (int count = 0;; count += bitsPerLoad) {
            const int ahead =
                std::countr_zero(bitsFrom(point, count + 1) | std::uint64_t{1} << bitsPerLoad);
            if (const int found = std::min(count + ahead, limit); found < count + bitsPerLoad)
                return found;
        }
    }

private:
    unsigned indexOf(Point point) const
    {
        return unsigned(m_origin + point.x * m_perStep.x + point.y * m_perStep.y);
    }

    std::vector<std::uint8_t> m_bytes;
    Point m_perStep; ///< what a step east, and one south, adds to the index of a bit
    int m_origin = 0;
};

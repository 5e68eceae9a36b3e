// SPDX-License-Identifier: MIT
// Which way an edge leaves a subgoal, and which ways a shortest path may go on from there.
#pragma once

#include "dogleg.hpp"

/// One of the 16 points of the compass, clockwise from north. Some are the direction of a move.
/// An edge whose steps mix two directions may begin with either, and has the point between them.
using Heading = unsigned;
inline constexpr int headingBits = 4;
inline constexpr Heading headingCount = 1U << headingBits;
inline constexpr Heading quarterTurn = headingCount / 4;

constexpr Heading headingOf(int direction)
{
    return Heading(direction) % 4 * quarterTurn + (direction < 4 ? 0 : quarterTurn / 2);
}

constexpr Heading reversed(Heading heading)
{
    return heading ^ 2 * quarterTurn;
}

/// Halfway between two that are at most a quarter turn apart.
constexpr Heading between(Heading first, Heading second)
{
    const bool straddlesNorth = std::max(first, second) - std::min(first, second) > quarterTurn;
    return straddlesNorth ? reversed((first + second) / 2) : (first + second) / 2;
}

/// The headings from `first` clockwise to `last`. By default, all.
struct Fan
{
    std::uint8_t first = 0;
    std::uint8_t last = headingCount - 1;

    /// A quarter turn, with this heading in its middle.
    static Fan around(Heading heading)
    {
        return of(heading - quarterTurn / 2, heading + quarterTurn / 2);
    }

    /// Of headings that may have gone past north.
    static Fan of(Heading first, Heading last)
    {
        return {std::uint8_t(first % headingCount), std::uint8_t(last % headingCount)};
    }

    bool contains(Heading heading) const
    {
        return (heading - first) % headingCount <= Heading(last - first) % headingCount;
    }
};

/// A shortest path is taut, like a pulled string: at a cell it turns by 45 degrees at most, or by
/// 90 between two straight steps that no diagonal one could replace. Most pairs of edges at a
/// subgoal turn by more, so neither preparing nor a search has to look at them.
class TautTurns
{
public:
    explicit TautTurns(bool hasDiagonals)
    {
        const Heading spacing = hasDiagonals ? quarterTurn / 2 : quarterTurn;
        for (unsigned diagonals = 0; diagonals < m_fans.size(); ++diagonals) {
            // The least angle from a step to the next, past the diagonal of one quadrant.
            const auto leastAngle = [&](Heading step, Heading quadrant) {
                const bool isAtCorner = step % quarterTurn == 0 && (diagonals >> quadrant & 1) == 0;
                return isAtCorner ? quarterTurn : quarterTurn * 3 / 2;
            };
            for (Heading back = 0; back < headingCount; ++back) {
                // The path may have come by either of these steps, and must be taut after both.
                const Heading left = back - back % spacing;
                const Heading right = (back + back % spacing) % headingCount;
                const Heading first = right + leastAngle(right, right / quarterTurn);
                const Heading last = left - leastAngle(left, (left / quarterTurn + 3) % 4);
                m_fans[diagonals][back] = Fan::of(first, last);
            }
        }
    }

    /// The ways on from a cell with these legal moves, when the way back has the heading `back`.
    Fan onward(unsigned moves, Heading back) const { return m_fans[moves >> 4][back]; }

private:
    std::array<std::array<Fan, headingCount>, 16> m_fans{}; ///< for each set of diagonal moves
};

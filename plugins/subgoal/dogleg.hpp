// SPDX-License-Identifier: MIT
// Lengths and shapes of paths across open ground.
#pragma once

#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

/// A whole number, so that equal paths tie and a length can share a word with other things.
using Length = std::uint64_t;

/// 8119 / 5741 is the square root of 2 to one part in 100 million, as the map's own costs are.
inline constexpr Length straightLength = 5741;
inline constexpr Length diagonalLength = 8119;

/// Longer than a path through every cell of the largest map.
inline constexpr int lengthBits = 41;
inline constexpr Length noLength = (Length{1} << lengthBits) - 1;

inline Cost costOf(Length length)
{
    return Cost(length) / straightLength;
}

/// A shortest path across open ground: some steps one way, and then some another. With 8 moves the
/// first run is diagonal, and with 4 it is vertical. Either may have no steps.
struct Dogleg
{
    struct Run
    {
        Point step;
        int count = 0;
    };

    Dogleg(Point offset, bool hasDiagonals)
    {
        const int across = std::abs(offset.x);
        const int down = std::abs(offset.y);
        const Point sign{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
        // Multiplied in, because a branch on this would be mispredicted half the time.
        const int isWide = int(across > down);
        if (hasDiagonals)
            runs = {Run{sign, std::min(across, down)},
                    Run{{sign.x * isWide, sign.y * (1 - isWide)}, std::abs(across - down)}};
        else
            runs = {Run{{0, sign.y}, down}, Run{{sign.x, 0}, across}};
    }

    Length length() const
    {
        return Length(runs[0].count) * (runs[0].step.x == 0 ? straightLength : diagonalLength)
               + Length(runs[1].count) * straightLength;
    }

    std::array<Run, 2> runs;
};

inline Dogleg doglegOf(const Grid& grid, Cell from, Cell to)
{
    return {grid.pointOf(to) - grid.pointOf(from), grid.has(PATHSCOPE_DIAGONALS)};
}

inline bool isFree(const Grid& grid, Cell from, const Dogleg& dogleg)
{
    for (const auto& [step, count] : dogleg.runs) {
        const int direction = directionOf(step);
        for (int taken = 0; taken < count; ++taken, from = grid.neighbour(from, direction)) {
            if (!grid.canMove(from, direction))
                return false;
        }
    }
    return true;
}

/// Every cell of a path of this length that goes by a Dogleg from each waypoint to the next.
inline Path pathThrough(const Grid& grid, std::span<const Cell> waypoints, Length length)
{
    // Cells are written a batch at a time, and the next run overwrites any too many. So a short
    // run, as most are in a maze, takes no branch that depends on its length.
    constexpr int batch = 8;
    Path path(length / straightLength + 1 + batch);
    Cell* end = path.data();
    Cell cell = *end++ = waypoints.front();
    for (std::size_t index = 1; index < waypoints.size(); ++index) {
        const Dogleg dogleg = doglegOf(grid, waypoints[index - 1], waypoints[index]);
        for (const auto& [step, count] : dogleg.runs) {
            const auto stride = Cell(step.y * grid.stride() + step.x);
            std::array<Cell, batch> cells{};
            for (int place = 0; place < batch; ++place)
                cells[place] = cell + stride * Cell(place + 1);
            for (int written = 0; written == 0 || written < count; written += batch) {
                for (int place = 0; place < batch; ++place)
                    end[written + place] = cells[place] + stride * Cell(written);
            }
            end += count;
            cell += stride * Cell(count);
        }
    }
    path.resize(std::size_t(end - path.data()));
    return path;
}

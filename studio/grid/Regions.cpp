// SPDX-License-Identifier: MIT
#include "grid/Regions.h"

#include <queue>

namespace pathscope {

namespace {

Region floodRegion(const sdk::Grid& grid, Cell from, std::vector<bool>& seen)
{
    Region region{0, grid.pointOf(from), grid.pointOf(from)};
    std::queue<Cell> queue;
    seen[from] = true;
    for (queue.push(from); !queue.empty(); queue.pop()) {
        const Cell cell = queue.front();
        const Point point = grid.pointOf(cell);
        ++region.size;
        if (point.x + point.y < region.topLeft.x + region.topLeft.y)
            region.topLeft = point;
        if (point.x + point.y > region.bottomRight.x + region.bottomRight.y)
            region.bottomRight = point;
        for (unsigned moves = grid.moves(cell); moves != 0; moves &= moves - 1) {
            const Cell next = grid.neighbour(cell, std::countr_zero(moves));
            if (!seen[next]) {
                seen[next] = true;
                queue.push(next);
            }
        }
    }
    return region;
}

} // namespace

Region regionAround(const SearchGrid& grid, Point from)
{
    std::vector<bool> seen(grid.view().cellCount());
    return floodRegion(grid.view(), grid.view().cellAt(from), seen);
}

std::optional<Region> largestRegion(const SearchGrid& grid)
{
    const sdk::Grid view = grid.view();
    std::vector<bool> seen(view.cellCount());
    std::optional<Region> largest;
    for (Cell cell = 0; cell < seen.size(); ++cell) {
        if (view.moves(cell) == 0 || seen[cell])
            continue;
        const Region region = floodRegion(view, cell, seen);
        if (!largest || region.size > largest->size)
            largest = region;
    }
    return largest;
}

std::vector<Point> cellsAround(const SearchGrid& grid, Point from)
{
    const sdk::Grid view = grid.view();
    std::vector<bool> seen(view.cellCount());
    floodRegion(view, view.cellAt(from), seen);
    std::vector<Point> cells;
    for (Cell cell = 0; cell < seen.size(); ++cell) {
        if (seen[cell])
            cells.push_back(view.pointOf(cell));
    }
    return cells;
}

bool canReach(const SearchGrid& grid, Point from, Point to)
{
    std::vector<bool> seen(grid.view().cellCount());
    floodRegion(grid.view(), grid.view().cellAt(from), seen);
    return seen[grid.view().cellAt(to)];
}

Connections::Connections(const SearchGrid& grid)
    : m_grid(grid.view())
    , m_labels(m_grid.cellCount())
{}

std::optional<bool> Connections::connect(Point from, Point to)
{
    const Cell start = m_grid.cellAt(from);
    if (m_labels[start] == 0)
        labelAround(start);
    const bool areJoined = m_labels[start] == m_labels[m_grid.cellAt(to)];
    return areJoined || !m_hasExit[m_labels[start]] ? std::optional(areJoined) : std::nullopt;
}

void Connections::labelAround(Cell from)
{
    const auto label = std::uint32_t(m_hasExit.size());
    bool hasExit = false;
    std::queue<Cell> queue;
    m_labels[from] = label;
    for (queue.push(from); !queue.empty(); queue.pop()) {
        for (unsigned moves = m_grid.moves(queue.front()); moves != 0; moves &= moves - 1) {
            const int direction = std::countr_zero(moves);
            const Cell next = m_grid.neighbour(queue.front(), direction);
            if (!m_grid.canMove(next, sdk::opposite(direction)))
                hasExit = true;
            else if (std::exchange(m_labels[next], label) == 0)
                queue.push(next);
        }
    }
    m_hasExit.push_back(hasExit);
}

} // namespace pathscope

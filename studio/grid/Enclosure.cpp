// SPDX-License-Identifier: MIT
#include "grid/Enclosure.h"

#include "base/Strings.h"
#include "grid/CostModel.h"
#include "grid/Footing.h"

#include <map>
#include <queue>

namespace pathscope {

namespace {

/// Spreads a cell at a time: along the steps from the start, or against those to the goal.
class Spread
{
public:
    Spread(const CostModel& model, Point end, bool isStart)
        : m_model(model)
        , m_geometry(model.map().geometry())
        , m_isInside(m_geometry.cellCount())
        , m_enclosure{isStart, end}
    {
        add(end);
    }

    bool isDone() const { return m_waiting.empty(); }
    bool holds(Point cell) const
    {
        return m_geometry.contains(cell) && m_isInside[m_geometry.cellAt(cell)];
    }

    /// Returns the cell that it spread from.
    Point advance()
    {
        const Point cell = m_waiting.front();
        m_waiting.pop();
        bool isOnRim = false;
        for (int direction = 0; direction < 8; ++direction) {
            const Point next = cell + sdk::offsetOf(direction);
            if (holds(next))
                continue;
            if (stepAcross(cell, direction).total() != infiniteCost)
                add(next);
            else
                isOnRim = isOnRim || direction < 4;
        }
        if (isOnRim)
            m_rim.push_back(m_geometry.cellAt(cell));
        return cell;
    }

    Enclosure enclosure() const
    {
        std::map<std::string, std::size_t> sides;
        for (const Cell cell : m_rim) {
            const Point inside = m_geometry.pointOf(cell);
            for (int direction = 0; direction < 4; ++direction) {
                if (!holds(inside + sdk::offsetOf(direction)))
                    ++sides[barrierBeside(inside, direction)];
            }
        }
        Enclosure enclosure = m_enclosure;
        for (const auto& [name, count] : sides)
            enclosure.barriers.push_back({name, count});
        std::ranges::stable_sort(enclosure.barriers, std::greater(), &Enclosure::Barrier::sides);
        return enclosure;
    }

private:
    void add(Point cell)
    {
        m_isInside[m_geometry.cellAt(cell)] = true;
        m_waiting.push(cell);
        ++m_enclosure.size;
    }

    StepCost stepAcross(Point inside, int direction) const
    {
        return m_enclosure.holdsStart
                   ? m_model.step(inside, direction)
                   : m_model.step(inside + sdk::offsetOf(direction), sdk::opposite(direction));
    }

    std::string barrierBeside(Point inside, int direction) const
    {
        const Map& map = m_model.map();
        const Point outside = inside + sdk::offsetOf(direction);
        if (const auto obstacle = obstacleAt(map, outside))
            return nameOf(*obstacle);
        if (stepAcross(inside, direction).edge != infiniteCost)
            return Text::tr("slopes over the limit");
        if (map.tiles.at(outside) == Tile::Water)
            return Text::tr("water");
        return map.tiles.at(inside) == Tile::Water
                   ? Text::tr("land from which water cannot be entered")
                   : Text::tr("the sides of a tunnel");
    }

    std::string nameOf(const Obstacle& obstacle) const
    {
        switch (obstacle.kind) {
        case Obstacle::Kind::Edge:
            return m_edgeName;
        case Obstacle::Kind::Wall:
            return m_wallName;
        case Obstacle::Kind::NoData:
            return m_noDataName;
        case Obstacle::Kind::Class:
            break;
        }
        return obstacle.className;
    }

    const CostModel& m_model;
    Geometry m_geometry;
    std::vector<bool> m_isInside;
    std::queue<Point> m_waiting;
    std::vector<Cell> m_rim; ///< the cells that were stopped on a side
    Enclosure m_enclosure;
    // Translated once, since a maze has about as many sides as cells.
    std::string m_edgeName = Text::tr("the edge of the map");
    std::string m_wallName = Text::tr("walls");
    std::string m_noDataName = Text::tr("cells with no data");
};

} // namespace

std::string Enclosure::description() const
{
    std::size_t allSides = 0;
    for (const Barrier& barrier : barriers)
        allSides += barrier.sides;
    std::vector<std::string> names;
    for (const Barrier& barrier : barriers) {
        const double share = 100.0 * double(barrier.sides) / double(allSides);
        const std::string percent = share < 1 ? "<1" : fmt::format("{:.0f}", share);
        names.push_back(barriers.size() == 1 ? barrier.name
                                             : fmt::format("{} ({}%)", barrier.name, percent));
    }
    const std::string who =
        holdsStart ? Text::tr("the start {0}", toText(end)) : Text::tr("the goal {0}", toText(end));
    return size == 1 ? Text::tr("{0} is enclosed in its own cell by {1}", who, joined(names))
                     : Text::tr("{0} is enclosed in {1} cells by {2}", who, size, joined(names));
}

std::optional<Enclosure> enclosureOf(const Problem& problem, const Task& task)
{
    Map map = problem.map;
    if (map.terrain) // What they see is slow to work out, and blocks nothing.
        map.terrain->observers.clear();
    const CostModel model(std::move(map), problem.rules);
    std::array spreads{Spread(model, problem.start.value(), true),
                       Spread(model, problem.goal.value(), false)};
    // They take turns, so that the smaller is done before the larger has cost more.
    for (std::size_t turn = 0; !task.isCancelled(); turn = 1 - turn) {
        if (spreads[1 - turn].holds(spreads[turn].advance()))
            return std::nullopt;
        if (spreads[turn].isDone())
            return spreads[turn].enclosure();
    }
    return std::nullopt;
}

} // namespace pathscope

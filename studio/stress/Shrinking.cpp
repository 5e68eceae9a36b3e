#include "stress/Shrinking.h"

#include "grid/Edits.h"
#include "stress/FirstThat.h"

namespace pathscope {

namespace {

/// None makes a problem less simple, so shrinking comes to an end.
using Simplification = std::function<void(Problem&)>;
using Simplifications = std::vector<Simplification>;

using Changes = std::vector<MapChange>;

void editChanges(Problem& problem, const std::function<void(Changes&)>& edit)
{
    Changes changes(problem.timetable.changes().begin(), problem.timetable.changes().end());
    edit(changes);
    problem.timetable = Timetable(std::move(changes));
}

/// The start and any goal, or those of each agent.
std::vector<Point*> endsOf(Problem& problem)
{
    std::vector<Point*> ends;
    for (std::optional<Point>* end : {&problem.start, &problem.goal}) {
        if (*end)
            ends.push_back(&**end);
    }
    for (Agent& agent : problem.agents)
        ends.insert(ends.end(), {&agent.start, &agent.goal});
    return ends;
}

/// All of so many things, then each half, and so on down to each one.
void forEachStretch(int all, const std::function<void(int first, int end)>& visit)
{
    for (int count = int(std::bit_ceil(unsigned(all))); count > 0; count /= 2) {
        for (int first = 0; first < all; first += count)
            visit(first, std::min(first + count, all));
    }
}

Map blankLike(const Map& map, int width, int height)
{
    Map blank(width, height);
    if (map.terrain)
        blank.terrain.emplace(width, height, *map.terrain);
    return blank;
}

/// Takes out `count` columns or rows. An end or a change among them moves to the next that
/// stays.
void deleteLines(Problem& problem, int Point::* axis, int first, int count)
{
    Point size{problem.map.width(), problem.map.height()};
    size.*axis -= count;
    Map map = blankLike(problem.map, size.x, size.y);
    const auto copy = [&](const auto& from, auto& to) {
        map.area().forEach([&](Point cell) {
            Point source = cell;
            source.*axis += cell.*axis >= first ? count : 0;
            to.set(cell, from.at(source));
        });
    };
    forEachLayer(copy, problem.map, map);
    const auto move = [&](Point& cell) {
        int& line = cell.*axis;
        line = std::min(line < first ? line : std::max(line - count, first), size.*axis - 1);
    };
    editChanges(problem, [&](Changes& changes) {
        for (MapChange& change : changes)
            move(change.cell);
    });
    for (Point* end : endsOf(problem)) {
        move(*end);
        if (isWall(map.tiles.at(*end)))
            map.tiles.set(*end, Tile::Floor);
    }
    problem.map = map;
}

/// Half of the lines, then a quarter, and so on down to two, which keeps a maze's lattice, and one.
Simplifications deletionsOf(const Problem& problem)
{
    Simplifications steps;
    const Point size{problem.map.width(), problem.map.height()};
    for (int count = int(std::bit_floor(unsigned(std::max(size.x, size.y)))); count > 0;
         count /= 2) {
        for (int Point::* axis : {&Point::x, &Point::y}) {
            const int stride = count > 2 ? count : 1;
            for (int first = 0; count < size.*axis && first < size.*axis; first += stride) {
                steps.emplace_back([=](Problem& smaller) {
                    deleteLines(smaller, axis, first, std::min(count, size.*axis - first));
                });
            }
        }
    }
    return steps;
}

/// A fault that needs a long corridor may need only a short room. These trade a line of the longer
/// side for one of the shorter.
Simplifications squaringsOf(const Problem& problem)
{
    constexpr int shortEnough = 6;
    const Area whole = problem.map.area();
    const bool isWide = whole.right > whole.bottom;
    const int longer = std::max(whole.right, whole.bottom);
    Simplifications steps;
    if (longer <= shortEnough || std::abs(whole.right - whole.bottom) < 2)
        return steps;
    for (const int line : {0, longer / 2, longer - 1}) {
        steps.emplace_back([=](Problem& squarer) {
            reframe(squarer,
                    {0, 0, whole.right + (isWide ? 0 : 1), whole.bottom + (isWide ? 1 : 0)});
            deleteLines(squarer, isWide ? &Point::x : &Point::y, line, 1);
        });
    }
    return steps;
}

template <typename Value>
Simplification blanking(Layer<Value> Terrain::* layer)
{
    return [layer](Problem& problem) {
        Map& map = problem.map;
        map.terrain.value().*layer = Terrain(map.width(), map.height(), *map.terrain).*layer;
    };
}

Simplifications plainerRulesOf(const Problem& problem)
{
    Simplifications steps{[](Problem& plainer) { plainer.rules = {}; },
                          [](Problem& plainer) { plainer.rules.cutsCorners = false; }};
    if (problem.map.terrain)
        steps.insert(steps.end(),
                     {[](Problem& plainer) { plainer.map.terrain.reset(); },
                      blanking(&Terrain::sight), blanking(&Terrain::roads),
                      blanking(&Terrain::cover), blanking(&Terrain::heights),
                      [](Problem& plainer) {
                          plainer.map.terrain.value().setProfile(readyProfiles().front());
                      }});
    return steps;
}

/// The whole map, then ever smaller squares of it.
Simplifications clearingsOf(const Problem& problem, Simpler aim)
{
    Simplifications steps;
    const Area whole = problem.map.area();
    for (int side = int(std::bit_ceil(unsigned(std::max(whole.right, whole.bottom)))); side > 0;
         side /= 2) {
        whole.forEach([&](Point corner) {
            if (corner.x % side != 0 || corner.y % side != 0)
                return;
            const Area area =
                whole.intersected({corner.x, corner.y, corner.x + side, corner.y + side});
            steps.emplace_back([=](Problem& plainer) {
                if (aim == Simpler::FewerOpenCells)
                    fillArea(plainer, area, Tile::Wall);
                else
                    stamp(plainer, blankLike(plainer.map, area.width(), area.height()), corner);
            });
        });
    }
    return steps;
}

Simplifications lighterWeightsOf(const Problem& problem)
{
    Simplifications steps;
    problem.map.area().forEach([&](Point cell) {
        const int weight = weightOf(problem.map.tiles.at(cell));
        for (const int lighter : {1, 2, weight / 2, weight - 1}) {
            if (lighter > 0 && lighter < weight)
                steps.emplace_back(
                    [=](Problem& plainer) { plainer.map.tiles.set(cell, Tile(lighter)); });
        }
    });
    return steps;
}

/// The start of a flood moves towards the top left.
Simplifications closerEndsOf(Problem problem)
{
    Simplifications steps;
    const std::vector<Point*> ends = endsOf(problem);
    for (std::size_t end = 0; end < ends.size(); ++end) {
        const Point from = *ends[end];
        const Point way = (ends.size() > 1 ? *ends[end ^ 1] : Point{0, 0}) - from;
        const Point unit{std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
        for (const Point move :
             {Point{way.x / 2, way.y / 2}, unit, Point{unit.x, 0}, Point{0, unit.y}})
            steps.emplace_back([=](Problem& closer) { *endsOf(closer)[end] = from + move; });
    }
    return steps;
}

Simplifications fewerAgentsOf(const Problem& problem)
{
    Simplifications steps;
    forEachStretch(int(problem.agents.size()), [&](int first, int end) {
        steps.emplace_back([=](Problem& plainer) {
            plainer.agents.erase(plainer.agents.begin() + first, plainer.agents.begin() + end);
        });
    });
    return steps;
}

Simplifications shorterSightOf(const Problem& problem)
{
    Simplifications steps{[](Problem& plainer) { plainer.sensor.reset(); }};
    const double range = problem.sensor.value_or(0);
    for (const double shorter : {1.0, range - 1}) {
        if (shorter >= 1 && shorter < range)
            steps.emplace_back([=](Problem& plainer) { plainer.sensor = shorter; });
    }
    return steps;
}

/// Drops all the changes, then half, and so on. Then each is made a part of the map, or plainer, or
/// comes sooner, alone or with all that follow it.
Simplifications fewerChangesOf(const Problem& problem)
{
    Simplifications steps;
    const auto add = [&](const std::function<void(Changes&)>& edit) {
        steps.emplace_back([=](Problem& plainer) { editChanges(plainer, edit); });
    };
    const int all = int(problem.timetable.changes().size());
    forEachStretch(all, [&](int first, int end) {
        add([=](Changes& changes) {
            changes.erase(changes.begin() + first, changes.begin() + end);
        });
    });
    for (int index = 0; index < all; ++index) {
        const MapChange change = problem.timetable.changes()[index];
        steps.emplace_back([=](Problem& plainer) {
            plainer.map.tiles.set(change.cell, change.tile);
            editChanges(plainer, [=](Changes& changes) { changes.erase(changes.begin() + index); });
        });
        if (!isWall(change.tile))
            add([=](Changes& changes) { changes[index].tile = Tile::Floor; });
        if (change.time <= 1)
            continue;
        add([=](Changes& changes) {
            for (MapChange& later : std::span(changes).subspan(index))
                --later.time;
        });
        add([=](Changes& changes) { --changes[index].time; });
    }
    return steps;
}

/// A map with fewer lines takes fewer steps to cross, so its changes may have to come sooner.
Simplifications hastenedDeletionsOf(const Problem& problem)
{
    Simplifications steps = problem.timetable.isEmpty() ? Simplifications() : deletionsOf(problem);
    for (Simplification& step : steps)
        step = [deletion = step](Problem& smaller) {
            deletion(smaller);
            editChanges(smaller, [](Changes& changes) {
                for (MapChange& change : changes)
                    change.time -= change.time > 1 ? 1 : 0;
            });
        };
    return steps;
}

} // namespace

Problem shrink(Problem problem, Simpler aim, const std::function<bool(const Problem&)>& stillFails,
               const Task& task)
{
    using Pass = std::function<Simplifications(const Problem&)>;
    const std::array<Pass, 10> passes{fewerAgentsOf,
                                      plainerRulesOf,
                                      shorterSightOf,
                                      fewerChangesOf,
                                      deletionsOf,
                                      hastenedDeletionsOf,
                                      [aim](const Problem& now) { return clearingsOf(now, aim); },
                                      lighterWeightsOf,
                                      closerEndsOf,
                                      squaringsOf};
    // Takes the first step from `next` on that keeps the failure. Those before it have just been
    // refused, so they wait for the next round.
    const auto advance = [&](const Simplifications& steps, int& next) {
        next = firstThat(next, int(steps.size()), task, [&](int index) {
            Problem simpler = problem;
            steps[index](simpler);
            return simpler != problem && simpler.checkEnds() && stillFails(simpler);
        });
        if (next == int(steps.size()))
            return false;
        steps[next](problem);
        return true;
    };
    for (bool hasShrunk = true; std::exchange(hasShrunk, false);) {
        for (const Pass& pass : passes) {
            for (int next = 0; advance(pass(problem), next);)
                hasShrunk = true;
        }
    }
    return problem;
}

} // namespace pathscope

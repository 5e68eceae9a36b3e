#include "render/Scene.h"

#include "analysis/Queries.h"
#include "render/PlanHeat.h"

namespace pathscope {

namespace {

Series::Range heatRangeOf(const SceneStyle& style, const Series& series)
{
    switch (style.heatMap) {
    case HeatMap::G:
        return series.rangeOf(Quantity::G);
    case HeatMap::H:
        return series.rangeOf(Quantity::H);
    case HeatMap::F:
        return series.rangeOf(Quantity::F);
    case HeatMap::Order:
        return {1, float(series.lastIteration)};
    case HeatMap::Expansions:
        return {1, float(std::max(series.mostExpansionsOfACell, 2U))};
    case HeatMap::Field:
        if (const Series::Field* const field = series.fieldNamed(style.heatField))
            return field->overall;
        break;
    case HeatMap::Traffic:
    case HeatMap::Waiting:
    case HeatMap::None:
        break;
    }
    return {};
}

void addOnce(std::vector<std::string>& names, const std::string& name)
{
    if (std::ranges::count(names, name) == 0)
        names.push_back(name);
}

} // namespace

void Scene::takeIn(const Series& series)
{
    heatRange.add(heatRangeOf(style, series));
    hasUnheatedRuns |= heatRangeOf(style, series).isEmpty();
    addLayerNames(layerNames, series);
    hasDroppedNodes |= series.hasDroppedNodes;
    hasPartlyClosedCells |= series.hasPartlyClosedCells;
}

void Scene::takeIn(const PlanStudy& study)
{
    if (const PlanStudy::Tally* const tally = tallyOf(study, style.heatMap))
        heatRange.add({1, float(std::max(tally->most, 2U))});
}

const SearchState* Scene::state() const
{
    return moment && !crowd && moment->run->problem().map.area() == problem.map.area()
               ? &moment->state
               : nullptr;
}

bool Scene::showsCurrent() const
{
    return showsSearch() && style.pathSoFar && !moment->isFinal
           && (!walk() || walk()->isSearching());
}

bool Scene::hasBusyGround() const
{
    return problem.map.terrain || (style.heatMap != HeatMap::None && !hasRealNodes());
}

bool Scene::hasCells() const
{
    return !state() || pathscope::hasCells(*moment->run);
}

std::vector<const Moment*> Scene::walks() const
{
    std::vector<const Moment*> found;
    for (const Moment* one : {other.get(), moment.get()}) {
        if (one && state() && one->state.walk() && one->map().area() == problem.map.area())
            found.push_back(one);
    }
    return found;
}

bool Scene::hasFog() const
{
    return walk() && !style.isRouteOnly && std::ranges::all_of(walks(), [](const Moment* one) {
               return one->run->problem().sensor.has_value();
           });
}

Map Scene::mapNow() const
{
    if (!walk())
        return problem.map;
    const Moment& latest =
        *std::ranges::max(walks(), {}, [](const Moment* one) { return one->state.walk()->time(); });
    Map map = problem.map;
    if (const Problem& walked = latest.run->problem();
        walked.map.tiles == map.tiles && walked.timetable == problem.timetable) {
        map.tiles = latest.map().tiles;
        return map;
    }
    // An edit shows at once, before the robot has walked again.
    for (const MapChange& change : problem.timetable.changes()) {
        if (change.time > latest.state.walk()->time())
            break;
        if (map.contains(change.cell))
            map.tiles.set(change.cell, change.tile);
    }
    return map;
}

std::optional<QRgb> Scene::colourOfLayer(std::uint32_t textId) const
{
    const std::string name = moment->run->text(textId);
    if (other || !style.shows(name))
        return std::nullopt;
    return style.colourOf(name, layerNames);
}

std::vector<RealPoint> Scene::waits() const
{
    return state() && !other && !walk() && moment->pathKind == Moment::PathKind::Solved
               ? waitsOn(moment->path, *moment->outcome)
               : std::vector<RealPoint>();
}

std::vector<RealPoint> waitsOn(const std::vector<RealPoint>& path, const Outcome& outcome)
{
    std::vector<RealPoint> waits;
    for (std::size_t index = 1; index < path.size() && outcome.has(PATHSCOPE_WAITS); ++index) {
        if (path[index] == path[index - 1] && (waits.empty() || waits.back() != path[index]))
            waits.push_back(path[index]);
    }
    return waits;
}

bool needsSeries(const SceneStyle& style, const Run& run)
{
    const EventCounts counts = run.log().countsBefore(run.log().size());
    return style.heatMap != HeatMap::None || run.nodes().ownCount() > 0
           || counts.of(kinds::removing | KindSet{EventKind::Paint, EventKind::Draw}) > 0;
}

void addLayerNames(std::vector<std::string>& names, const Series& series)
{
    for (const std::string& name : series.layers)
        addOnce(names, name);
}

void addHeatIds(std::vector<std::string>& ids, const Series& series)
{
    for (const Series::Field& field : series.fields) {
        if (!field.overall.isEmpty())
            addOnce(ids, heatIdOf(field.name));
    }
}

} // namespace pathscope

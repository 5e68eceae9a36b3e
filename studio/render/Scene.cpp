#include "render/Scene.h"

namespace pathscope {

std::string nameOf(HeatMap heatMap)
{
    return std::array<std::string, 6>{Text::tr("No heat map"),     Text::tr("Cost so far, g"),
                                      Text::tr("Estimate, h"),     Text::tr("Total, f"),
                                      Text::tr("Expansion order"), Text::tr("Times expanded")}
        [std::size_t(heatMap)];
}

std::string nameOf(MapLayer layer)
{
    return std::array{Text::tr("Relief"),       Text::tr("Contours"), Text::tr("Land cover"),
                      Text::tr("Roads"),        Text::tr("In sight"), Text::tr("Too steep"),
                      Text::tr("Plugin layers")}[std::size_t(layer)];
}

const SearchState* Scene::state() const
{
    return moment && moment->run->problem().map.area() == problem.map.area() ? &moment->state
                                                                             : nullptr;
}

double Scene::heatOf(Look look, const NodeRecord& record) const
{
    const double scale = moment->run->info().costScale;
    const bool isExpanded = record.expansions > 0 && !isOpen(look);
    switch (style.heatMap) {
    case HeatMap::G:
        return record.g / scale;
    case HeatMap::H:
        return record.h / scale;
    case HeatMap::F:
        return (record.g + record.h) / scale;
    case HeatMap::Order:
        return isExpanded ? double(record.order) : NAN;
    case HeatMap::Expansions:
        return isExpanded ? double(record.expansions) : NAN;
    case HeatMap::None:
        break;
    }
    return NAN;
}

Series::Range heatRangeOf(HeatMap heatMap, const Series& series)
{
    switch (heatMap) {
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
    case HeatMap::None:
        break;
    }
    return {};
}

} // namespace pathscope

// A run's results in the forms that a GIS reads.
#pragma once

#include "base/ByteStream.h"
#include "trace/Run.h"

namespace pathscope {

struct RoutePoint
{
    Point cell;
    double distance = 0; ///< from the start, as is the cost
    double height = 0;
    double cost = 0;
};

std::vector<RoutePoint> profileOf(const Problem& problem, const Route& route);

Result<> writeRouteCsv(const Run& run, const ByteSink& sink);
Result<> writeRouteGeoJson(const Run& run, const ByteSink& sink);

} // namespace pathscope

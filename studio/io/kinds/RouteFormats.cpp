#include "io/RouteExport.h"
#include "io/kinds/Kinds.h"

namespace pathscope {

namespace {

class RouteCsvFormat : public FileFormat
{
public:
    RouteCsvFormat()
        : FileFormat({"route-csv", Text::tr("Route as CSV"), Content::Route, {}, {".csv"}})
    {}

protected:
    Result<> write(const Project& project, const ByteSink& sink, const Task&) const override
    {
        return writeRouteCsv(*project.runs.front().run, sink);
    }
};

class RouteGeoJsonFormat : public FileFormat
{
public:
    RouteGeoJsonFormat()
        : FileFormat(
              {"route-geojson", Text::tr("Route as GeoJSON"), Content::Route, {}, {".geojson"}})
    {}

    bool suits(const Problem& problem) const override { return problem.map.terrain.has_value(); }

protected:
    Result<> write(const Project& project, const ByteSink& sink, const Task&) const override
    {
        return writeRouteGeoJson(*project.runs.front().run, sink);
    }
};

} // namespace

void addRouteFormats(FormatList& list)
{
    list.push_back(std::make_unique<RouteCsvFormat>());
    list.push_back(std::make_unique<RouteGeoJsonFormat>());
}

} // namespace pathscope

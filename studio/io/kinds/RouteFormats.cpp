#include "io/Places.h"
#include "io/RouteExport.h"
#include "io/kinds/Kinds.h"

namespace pathscope {

namespace {

class RouteFormat : public FileFormat
{
public:
    using Writer = Result<> (*)(const Run&, const ByteSink&);

    RouteFormat(const std::string& id, const std::string& name, const std::string& suffix,
                Writer writer)
        : FileFormat({id, name, Content::Route, {}, {suffix}})
        , m_writer(writer)
    {}

protected:
    Result<> write(const Project& project, const ByteSink& sink, const Task&) const override
    {
        return m_writer(*project.runs.front().run, sink);
    }

private:
    Writer m_writer;
};

/// One in longitudes and latitudes.
class GeographicRouteFormat : public RouteFormat
{
public:
    using RouteFormat::RouteFormat;

    bool suits(const Problem& problem) const override { return roundTrip(problem).has_value(); }

    Result<Problem> roundTrip(const Problem& problem) const override
    {
        return checkHasLonLat(problem.map).map([&] { return problem; });
    }
};

} // namespace

void addRouteFormats(FormatList& list)
{
    list.push_back(std::make_unique<RouteFormat>("route-csv", Text::tr("Route as CSV"), ".csv",
                                                 writeRouteCsv));
    list.push_back(std::make_unique<GeographicRouteFormat>(
        "route-geojson", Text::tr("Route as GeoJSON"), ".geojson", writeRouteGeoJson));
    list.push_back(std::make_unique<GeographicRouteFormat>("route-gpx", Text::tr("Route as GPX"),
                                                           ".gpx", writeRouteGpx));
}

} // namespace pathscope

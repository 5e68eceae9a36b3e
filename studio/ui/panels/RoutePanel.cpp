#include "io/RouteExport.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/Plot.h"

namespace pathscope {

namespace {

/// Height and cost along the route. Pointing at either it or the canvas marks the place in the
/// other.
class RoutePanel : public RunPanel
{
public:
    RoutePanel(RunList& runs, ViewState& view, Notices& notices)
        : RunPanel(runs, PanelId::Route, "route", Ui::tr("Route"), 120)
        , m_view(view)
    {
        setContents(nullptr, m_plot);
        connect(m_plot, &Plot::failed, &notices, &Notices::complain);
        connect(m_plot, &Plot::hovered, this, [this](std::optional<double> distance) {
            const auto point =
                std::ranges::lower_bound(m_points, distance.value_or(0), {}, &RoutePoint::distance);
            m_view.hover(distance && point != m_points.end() ? std::optional(point->cell)
                                                             : std::nullopt);
        });
        connect(&m_view, &ViewState::pointerChanged, this, [this] {
            const auto cell = m_view.inspectedCell();
            if (!isVisible())
                return;
            const auto point =
                std::ranges::find(m_points, cell.value_or(Point{-1, -1}), &RoutePoint::cell);
            m_plot->setMarker(point != m_points.end() ? std::optional(point->distance)
                                                      : std::nullopt);
        });
        refreshOn(&runs, &RunList::analysisChanged);
    }

private:
    void refresh() override
    {
        const RunPointer run = track().run();
        const auto work = [run](const Task&) {
            const auto outcome = run ? run->outcome() : nullptr;
            return outcome && outcome->route ? profileOf(run->problem(), *outcome->route)
                                             : std::vector<RoutePoint>();
        };
        m_job.restart(work, [this, run](std::vector<RoutePoint> points) {
            m_points = std::move(points);
            m_plot->setData(m_points.empty() ? PlotData() : plotOf(run->problem().map));
        });
    }

    PlotData plotOf(const Map& map) const
    {
        const bool hasHeights = map.terrain && !map.terrain->hasCostRaster;
        const bool hasUnits =
            map.terrain && map.terrain->georeference.unit != Georeference::Unit::Cells;
        PlotData::Curve heights{Ui::tr("Height (m)"), seriesColour(0)};
        PlotData::Curve costs{Ui::tr("Cost so far"), seriesColour(1), {}, {}, false, hasHeights};
        for (const RoutePoint& point : m_points) {
            heights.x << point.distance;
            heights.y << point.height;
            costs.y << point.cost;
        }
        costs.x = heights.x;
        const QString distance = hasUnits ? Ui::tr("Distance (m)") : Ui::tr("Distance (cells)");
        if (hasHeights)
            return {.xLabel = distance,
                    .yLabel = heights.name,
                    .rightLabel = costs.name,
                    .curves = {heights, costs}};
        return {.xLabel = distance, .yLabel = costs.name, .curves = {costs}};
    }

    ViewState& m_view;
    Plot* m_plot = new Plot("route-profile", Ui::tr("Route"),
                            Ui::tr("Find a path to see its height and cost profile."));
    std::vector<RoutePoint> m_points;
    Job m_job;
};

} // namespace

Panel* makeRoutePanel(RunList& runs, ViewState& view, Notices& notices)
{
    return new RoutePanel(runs, view, notices);
}

} // namespace pathscope

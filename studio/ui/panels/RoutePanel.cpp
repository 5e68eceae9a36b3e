#include "ui/panels/Panels.h"
#include "ui/widgets/Plot.h"
#include "ui/widgets/RouteSummaryView.h"

namespace pathscope {

namespace {

struct CostAxis
{
    QString name;
    double unit = 1;
};

CostAxis costAxisOf(const RouteSummary& summary, double total)
{
    if (summary.costUnit.empty())
        return {Ui::tr("Cost so far")};
    if (total >= 2 * 3600)
        return {Ui::tr("Time (h)"), 3600};
    return total >= 2 * 60 ? CostAxis{Ui::tr("Time (min)"), 60} : CostAxis{Ui::tr("Time (s)")};
}

QString whyNoRoute(const Outcome* outcome)
{
    if (!outcome || outcome->status != Status::Solved)
        return Ui::tr("Find a path to see its height and cost profile.");
    return outcome->route ? Ui::tr("This trace has no map, so its solution cannot be measured.")
                          : Ui::tr("This solution has no route on the map to measure.");
}

/// A route's summary, beside the height and cost along it. Pointing at either the plot or the
/// canvas marks the place in the other.
class RoutePanel : public RunPanel
{
public:
    RoutePanel(RunList& runs, ViewState& view, Notices& notices)
        : RunPanel(runs, PanelId::Route, "route", Ui::tr("Route"), 120)
        , m_view(view)
    {
        QHBoxLayout* const row = makeRow({m_summary, m_plot});
        row->setContentsMargins({});
        row->setSpacing(0);
        row->setStretchFactor(m_plot, 1);
        setLayout(row);
        m_summary->hide();
        m_plot->setMinimumWidth(240);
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
        using Answer = std::pair<std::vector<RoutePoint>, RouteSummary>;
        const RunPointer run = track().run();
        const auto outcome = run ? run->outcome() : nullptr;
        // On a stand-in, another tool's nodes lie wherever they fit, so lengths would mean nothing.
        const bool hasRoute = outcome && outcome->route
                              && !(run->lacksMap() && (outcome->traits & foreignNodesTrait) != 0);
        const auto work = [=](const Task&) {
            return hasRoute ? Answer(profileOf(run->problem(), *outcome, &run->log()),
                                     summaryOf(run->problem(), *outcome, &run->log()))
                            : Answer();
        };
        m_job.restart(work, [=, this](Answer answer) {
            m_points = std::move(answer.first);
            m_plot->setPlaceholder(whyNoRoute(outcome.get()));
            m_plot->setData(hasRoute ? plotOf(answer.second) : PlotData());
            if (hasRoute)
                m_summary->setSummary(answer.second, outcome->route.value());
            m_summary->setVisible(hasRoute);
        });
    }

    PlotData plotOf(const RouteSummary& summary) const
    {
        const bool hasHeights = summary.ascent.has_value();
        PlotData::Curve heights{Ui::tr("Height (m)"), seriesColour(0)};
        const CostAxis axis = costAxisOf(summary, m_points.empty() ? 0 : m_points.back().cost);
        PlotData::Curve costs{axis.name, seriesColour(1), {}, {}, false, hasHeights};
        for (const RoutePoint& point : m_points) {
            heights.x << point.distance;
            heights.y << point.height;
            costs.y << point.cost / axis.unit;
        }
        costs.x = heights.x;
        // Own costs are known only as a sum.
        if (const RunPointer& run = track().run(); run && run->outcome()->has(PATHSCOPE_OWN_COSTS))
            costs.name = Ui::tr("%1, by the map").arg(costs.name);
        const QString distance =
            summary.isInMetres ? Ui::tr("Distance (m)") : Ui::tr("Distance (cells)");
        if (hasHeights)
            return {.x = {distance},
                    .y = {heights.name},
                    .right = {costs.name},
                    .curves = {heights, costs}};
        return {.x = {distance}, .y = {costs.name}, .curves = {costs}};
    }

    ViewState& m_view;
    RouteSummaryView* m_summary = new RouteSummaryView;
    Plot* m_plot = new Plot("route-profile", Ui::tr("Route"), whyNoRoute(nullptr));
    std::vector<RoutePoint> m_points;
    Job m_job;
};

} // namespace

Panel* makeRoutePanel(RunList& runs, ViewState& view, Notices& notices)
{
    return new RoutePanel(runs, view, notices);
}

} // namespace pathscope

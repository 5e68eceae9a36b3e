#include "analysis/CostOverTime.h"
#include "analysis/Queries.h"
#include "ui/panels/Panels.h"
#include "ui/timeline/CurveKey.h"
#include "ui/widgets/Plot.h"

namespace pathscope {

namespace {

class PlotsPanel : public RunPanel
{
public:
    PlotsPanel(RunList& runs, Playback& playback, Notices& notices)
        : RunPanel(runs, PanelId::Plots, "plots", Ui::tr("Plots"), 200)
        , m_playback(playback)
    {
        m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        auto* const row = new QHBoxLayout(this);
        row->setContentsMargins(6, 4, 0, 0);
        row->addWidget(m_choice, 0, Qt::AlignTop);
        row->addWidget(m_plot, 1);

        connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
            m_wanted = chosen();
            refresh();
        });
        connect(m_plot, &Plot::failed, &notices, &Notices::complain);
        connect(m_plot, &Plot::sought, this, &PlotsPanel::seekTo);
        connect(&runs, &RunList::momentChanged, this, &PlotsPanel::placeMarker);
        m_playback.whenShownClockChanges(this, [this] {
            placeMarker();
            if (m_isAligned != m_playback.alignsByProgress())
                scheduleRefresh();
        });
        refreshOn(&runs, &RunList::analysisChanged);
        refreshOn(&playback.plans(), &PlanClock::showChanged);
    }

private:
    /// Names that no curve has.
    static constexpr std::string_view allCosts = "\1costs";
    static constexpr std::string_view solutions = "\1solutions";

    std::string chosen() const { return m_choice->currentData().toString().toStdString(); }

    bool showsPlans() const { return m_playback.plans().isOnShow(); }

    /// Keys, fields and solutions are offered only for runs that have them.
    static Choices choicesOfSearches(const std::vector<Track*>& tracks)
    {
        Choices choices;
        for (const std::string& name : curveNamesOf(tracks))
            choices.emplace_back(toQt(titleOfCurve(name)), toQt(name));
        choices.emplace(choices.begin() + int(Quantity::Key), Ui::tr("f, g and h"), toQt(allCosts));
        if (std::ranges::any_of(tracks, [](const Track* shown) {
                return shown->run() && shown->run()->improvement(1);
            }))
            choices.emplace_back(Ui::tr("Cost against time"), toQt(solutions));
        return choices;
    }

    void offerChoices(const std::vector<Track*>& tracks)
    {
        Choices ofPlans;
        for (const std::string& name : planCurveNamesOf(tracks))
            ofPlans.emplace_back(toQt(titleOfPlanCurve(name)), toQt(name));
        offer(*m_choice, showsPlans() ? ofPlans : choicesOfSearches(tracks));
        const QSignalBlocker blocker(m_choice);
        m_choice->setCurrentIndex(std::max(m_choice->findData(toQt(m_wanted)), 0));
    }

    /// The cheapest so far as a staircase, and what the bounds prove of the cheapest of all.
    static PlotData plotOfSolutions(const std::vector<Track*>& tracks)
    {
        PlotData plotted{.x = {Ui::tr("Time (ms)")}, .y = {Ui::tr("Cost")}};
        for (std::size_t index = 0; index < tracks.size(); ++index) {
            const RunPointer& run = tracks[index]->run();
            PlotData::Curve best{
                .name = tracks[index]->caption(), .colour = seriesColour(index), .isStairs = true};
            PlotData::Curve proven{.name = Ui::tr("%1, lower bound").arg(best.name),
                                   .colour = best.colour,
                                   .isStairs = true,
                                   .isDashed = true};
            if (!run)
                continue;
            const CostOverTime costs(*run);
            for (const auto& [curve, steps] :
                 {std::tie(best, costs.best), std::tie(proven, costs.proven)}) {
                for (const CostOverTime::Step& step : steps) {
                    curve.x << step.milliseconds;
                    curve.y << step.cost;
                }
                if (!steps.empty())
                    plotted.curves.push_back(curve);
            }
        }
        Series::Range times;
        for (const PlotData::Curve& curve : plotted.curves)
            times.add({float(curve.x.front()), float(curve.x.back())});
        plotted.x.isLog = needsLogarithmicAxis(times.least, times.most);
        return plotted;
    }

    void seekTo(double x)
    {
        const RunPointer& run = track().run();
        if (chosen() != solutions) {
            m_playback.onShow().seekTo(std::llround(std::max(x, 0.0)));
        } else if (run && run->improvement(1)) {
            const Improvements improvements = run->improvements();
            const auto nearest =
                std::ranges::min_element(improvements.all(), {}, [x](const Improvement& one) {
                    return std::abs(one.seconds * 1e3 - x);
                });
            if (const auto event = eventOfImprovement(
                    run->log(), std::uint32_t(nearest - improvements.all().begin() + 1)))
                m_playback.seekToEvent(*event);
        }
    }

    void placeMarker()
    {
        if (chosen() != solutions) {
            m_plot->setMarker(double(m_playback.onShow().tick()));
            return;
        }
        const MomentPointer& moment = track().moment();
        const auto last =
            moment ? moment->run->improvement(moment->state.improvementCount()) : std::nullopt;
        m_plot->setMarker(last ? std::optional(last->seconds * 1e3) : std::nullopt);
    }

    PlotData::Curve curveOf(const Track& shown, const Series& series,
                            const Series::Curve& source) const
    {
        const double stretch = showsPlans()
                                   ? 1
                                   : double(m_playback.toClock(shown, series.lastIteration))
                                         / double(std::max<std::uint64_t>(series.lastIteration, 1));
        const auto xOf = [&](double iteration) {
            return m_playback.keepsWalksInStep()
                       ? double(m_playback.toClock(shown, std::uint64_t(iteration)))
                       : iteration * stretch;
        };
        PlotData::Curve curve;
        for (std::size_t index = 0; index < source.buckets.size(); ++index) {
            const Series::Range range = source.buckets[index];
            if (range.isEmpty())
                continue;
            // Both extremes of a bucket, so that no spike is lost.
            curve.x << xOf(double(index * series.iterationsPerBucket));
            curve.y << range.least;
            if (range.most != range.least) {
                curve.x << xOf((double(index) + 0.5) * double(series.iterationsPerBucket));
                curve.y << range.most;
            }
        }
        return curve;
    }

    PlotData plotOfCurves(const std::vector<Track*>& tracks) const
    {
        const bool showsAll = chosen() == allCosts;
        PlotData plotted{.x = {showsPlans() ? Ui::tr("Time step") : Ui::tr("Iteration")},
                         .y = {showsAll ? Ui::tr("Cost") : m_choice->currentText()}};
        for (const Track* shown : tracks) {
            const Series* const series = timelineCurveOf(*shown, showsPlans()).series;
            for (const std::string& name :
                 showsAll ? std::vector<std::string>{"f", "g", "h"} : std::vector{chosen()}) {
                const Series::Curve* const source = series ? series->curveNamed(name) : nullptr;
                if (!source)
                    continue;
                PlotData::Curve& curve =
                    plotted.curves.emplace_back(curveOf(*shown, *series, *source));
                curve.name = showsAll
                                 ? toQt(name) + (tracks.size() > 1 ? ", " + shown->caption() : "")
                                 : shown->caption();
                curve.colour = seriesColour(plotted.curves.size() - 1);
            }
        }
        return plotted;
    }

    void refresh() override
    {
        m_isAligned = m_playback.alignsByProgress();
        const std::vector<Track*> tracks = runs().shown();
        offerChoices(tracks);
        m_plot->setData(chosen() == solutions ? plotOfSolutions(tracks) : plotOfCurves(tracks));
        placeMarker();
    }

    Playback& m_playback;
    QComboBox* m_choice = makeChoice("plot.measure", Ui::tr("What to plot"), {});
    Plot* m_plot = new Plot("plot", Ui::tr("Plot"), Ui::tr("Run a search to plot it."));
    std::string m_wanted{solutions}; ///< shown whenever it is on offer
    bool m_isAligned = false;
};

} // namespace

Panel* makePlotsPanel(RunList& runs, Playback& playback, Notices& notices)
{
    return new PlotsPanel(runs, playback, notices);
}

} // namespace pathscope

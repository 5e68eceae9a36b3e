#include "ui/panels/Panels.h"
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
        connect(m_plot, &Plot::sought, this,
                [this](double x) { m_playback.seekTo(std::llround(std::max(x, 0.0))); });
        connect(&m_playback, &Playback::changed, this, [this] {
            m_plot->setMarker(double(m_playback.iteration()));
            if (m_isAligned != m_playback.alignsByProgress())
                scheduleRefresh();
        });
        refreshOn(&runs, &RunList::analysisChanged);
    }

private:
    /// Names that no curve has.
    static constexpr std::string_view allCosts = "\1costs";
    static constexpr std::string_view solutions = "\1solutions";

    std::string chosen() const { return m_choice->currentData().toString().toStdString(); }

    /// Keys, fields and solutions are offered only for runs that have them.
    void offerChoices(const std::vector<Track*>& tracks)
    {
        std::vector<std::string> names = curveNamesOf(tracks);
        names.emplace(names.begin() + int(Quantity::Key), allCosts);
        if (std::ranges::any_of(tracks, [](const Track* shown) {
                return shown->run() && shown->run()->improvement(1);
            }))
            names.emplace_back(solutions);
        if (names == m_names)
            return;
        const bool areSolutionsNew =
            names.back() == solutions && !std::ranges::count(m_names, solutions);
        m_names = names;
        const QSignalBlocker blocker(m_choice);
        m_choice->clear();
        for (const std::string& name : names) {
            m_choice->addItem(name == allCosts    ? Ui::tr("f, g and h")
                              : name == solutions ? Ui::tr("Cost against time")
                                                  : toQt(titleOfCurve(name)),
                              toQt(name));
        }
        const std::string wanted =
            m_wanted.empty() && areSolutionsNew ? std::string(solutions) : m_wanted;
        m_choice->setCurrentIndex(std::max(m_choice->findData(toQt(wanted)), 0));
    }

    PlotData::Curve curveOf(const Track& shown, const Series::Curve& source) const
    {
        const Series& series = *shown.series();
        const double stretch = double(m_playback.toClock(shown, series.lastIteration))
                               / double(std::max<std::uint64_t>(series.lastIteration, 1));
        PlotData::Curve curve;
        for (std::size_t index = 0; index < source.buckets.size(); ++index) {
            const Series::Range range = source.buckets[index];
            if (range.isEmpty())
                continue;
            // Both extremes of a bucket, so that no spike is lost.
            curve.x << double(index * series.iterationsPerBucket) * stretch;
            curve.y << range.least;
            if (range.most != range.least) {
                curve.x << (double(index) + 0.5) * double(series.iterationsPerBucket) * stretch;
                curve.y << range.most;
            }
        }
        return curve;
    }

    PlotData plotOfCurves(const std::vector<Track*>& tracks) const
    {
        const bool showsAll = chosen() == allCosts;
        PlotData plotted{.xLabel = Ui::tr("Iteration"),
                         .yLabel = showsAll ? Ui::tr("Cost") : m_choice->currentText()};
        for (const Track* shown : tracks) {
            for (const std::string& name :
                 showsAll ? std::vector<std::string>{"f", "g", "h"} : std::vector{chosen()}) {
                const Series::Curve* const source =
                    shown->series() ? shown->series()->curveNamed(name) : nullptr;
                if (!source)
                    continue;
                PlotData::Curve& curve = plotted.curves.emplace_back(curveOf(*shown, *source));
                curve.name = showsAll ? toQt(name) + (tracks.size() > 1 ? ", " + shown->name() : "")
                                      : shown->name();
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
        m_plot->setData(plotOfCurves(tracks));
    }

    Playback& m_playback;
    QComboBox* m_choice = makeChoice("plot.measure", Ui::tr("What to plot"), {});
    Plot* m_plot = new Plot("plot", Ui::tr("Plot"), Ui::tr("Run a search to plot it."));
    std::vector<std::string> m_names;
    std::string m_wanted; ///< the last that the user chose
    bool m_isAligned = false;
};

} // namespace

Panel* makePlotsPanel(RunList& runs, Playback& playback, Notices& notices)
{
    return new PlotsPanel(runs, playback, notices);
}

} // namespace pathscope

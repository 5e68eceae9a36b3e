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
        for (std::size_t measure = 0; measure < measureCount; ++measure)
            m_measure->addItem(toQt(nameOf(Measure(measure))));
        m_measure->addItem(Ui::tr("f, g and h"));
        auto* const row = new QHBoxLayout(this);
        row->setContentsMargins(6, 4, 0, 0);
        row->addWidget(m_measure, 0, Qt::AlignTop);
        row->addWidget(m_plot, 1);

        connect(m_measure, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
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
    PlotData::Curve curveOf(const Track& shown, Measure measure) const
    {
        const Series& series = *shown.series();
        const double stretch = double(m_playback.toClock(shown, series.lastIteration))
                               / double(std::max<std::uint64_t>(series.lastIteration, 1));
        PlotData::Curve curve;
        for (std::size_t index = 0; index < series.buckets.size(); ++index) {
            const Series::Range range = series.buckets[index][std::size_t(measure)];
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

    void refresh() override
    {
        m_isAligned = m_playback.alignsByProgress();
        const bool showsAll = m_measure->currentIndex() == int(measureCount);
        const std::vector<Track*> tracks = runs().shown();
        PlotData plotted{.xLabel = Ui::tr("Iteration"),
                         .yLabel = showsAll ? Ui::tr("Cost") : m_measure->currentText()};
        for (const Track* shown : tracks) {
            for (const Measure measure : showsAll
                                             ? std::vector{Measure::F, Measure::G, Measure::H}
                                             : std::vector{Measure(m_measure->currentIndex())}) {
                if (!shown->series())
                    continue;
                PlotData::Curve& curve = plotted.curves.emplace_back(curveOf(*shown, measure));
                curve.name = showsAll ? toQt(nameOf(measure))
                                            + (tracks.size() > 1 ? ", " + shown->name() : "")
                                      : shown->name();
                curve.colour = seriesColour(plotted.curves.size() - 1);
            }
        }
        m_plot->setData(plotted);
    }

    Playback& m_playback;
    QComboBox* m_measure = makeChoice("plot.measure", Ui::tr("What to plot"), {});
    Plot* m_plot = new Plot("plot", Ui::tr("Plot"), Ui::tr("Run a search to plot it."));
    bool m_isAligned = false;
};

} // namespace

Panel* makePlotsPanel(RunList& runs, Playback& playback, Notices& notices)
{
    return new PlotsPanel(runs, playback, notices);
}

} // namespace pathscope

#include "analysis/Queries.h"
#include "ui/panels/Panel.h"
#include "ui/widgets/TextTable.h"

namespace pathscope {

namespace {

QString statusTextOf(const Track& track)
{
    switch (track.state()) {
    case Track::State::Loading:
        return Ui::tr("Loading");
    case Track::State::Unread:
        return Ui::tr("Partly read");
    default:
        if (track.run())
            return toQt(nameOf(track.run()->outcome()->status));
        return track.remark().isEmpty() ? valueText(NAN) : Ui::tr("Cannot search");
    }
}

TextTable::Row rowOfTrack(const Track& track)
{
    TextTable::Entry name(track.isLive() ? track.name() : Ui::tr("%1 (kept)").arg(track.name()));
    name.isChecked = track.isShown();
    name.tip = track.remark();
    const auto outcome = track.run() ? track.run()->outcome() : std::make_shared<const Outcome>();
    const EventCounts counts =
        track.run() ? track.run()->log().countsBefore(EventLog::mostEvents) : EventCounts();
    const double cost = outcome->route ? outcome->route->cost : NAN;
    const double optimum = track.report() ? track.report()->optimum.value_or(NAN) : NAN;
    const double gap = std::abs(cost - optimum) <= 1e-7 * optimum ? 0 : (cost / optimum - 1) * 100;
    const auto count = [](std::optional<std::uint64_t> value) {
        return TextTable::Entry(value ? countText(*value) : valueText(NAN), 0);
    };
    const Series* const series = track.series().get();
    return {name,
            statusTextOf(track),
            {valueText(cost, 7), 0},
            {valueText(gap, 3) + (std::isnan(gap) ? "" : " %"), 0},
            count(counts.of(kinds::expanding)),
            count(counts.of(kinds::generating)),
            count(series ? std::optional(series->reExpansions) : std::nullopt),
            count(series ? std::optional(std::uint64_t(series->rangeOf(Measure::Frontier).most))
                         : std::nullopt),
            {outcome->searchSeconds ? secondsText(*outcome->searchSeconds) : valueText(NAN), 0},
            count(track.report() ? std::optional(track.report()->total) : std::nullopt)};
}

/// The list of runs, and the commands that compare them.
class RunsPanel : public Panel
{
public:
    explicit RunsPanel(Studio& studio)
        : Panel(studio, "runs", Ui::tr("Runs"))
    {
        addActions();
        const Actions& actions = studio.actions;
        setContents(makeRow({makeToolButton(actions["compare.with"], true),
                             makeToolButton(actions["compare.keep"]),
                             makeToolButton(actions["compare.remove"]), nullptr,
                             makeToolButton(actions["compare.difference"], true),
                             makeToolButton(actions["compare.align"], true),
                             makeToolButton(actions["compare.divergence"], true)}),
                    m_table);
        connect(m_table, &TextTable::rowChosen, this,
                [this](int row) { runs().activate(m_ids.at(row)); });
        connect(m_table, &TextTable::rowChecked, this,
                [this](int row, bool isOn) { runs().setShown(m_ids.at(row), isOn); });
        // At once, so that the highlighted run is always the one that the commands act on.
        connect(&runs(), &RunList::changed, this, [this] { refresh(); });
        connect(&runs(), &RunList::runChanged, this, [this] { enableActions(); });
        connect(&studio.view, &ViewState::styleChanged, this, [this] { enableActions(); });
        connect(&studio.playback, &Playback::changed, this, [this] {
            this->studio().actions["compare.align"]->setChecked(
                this->studio().playback.alignsByProgress());
        });
        refreshOn(&studio.document.runs(), &RunList::runChanged, &RunList::analysisChanged);
    }

private:
    RunList& runs() const { return document().runs(); }

    void addActions()
    {
        Actions& actions = studio().actions;
        auto* const menu = new QMenu(this);
        actions.adopt(
            "compare.with",
            {Ui::tr("Compare &With"), Ui::tr("Run another algorithm side by side"), "layout-split"},
            menu->menuAction());
        connect(&studio().library, &AlgorithmLibrary::changed, menu, [this, menu] {
            menu->clear();
            for (const Algorithm& algorithm : studio().library.algorithms())
                menu->addAction(menuText(translatedName(algorithm.name)), this,
                                [this, algorithm] { document().runs().compareWith(algorithm); })
                    ->setObjectName("compare.with." + toQt(algorithm.id));
        });
        actions.add("compare.keep",
                    {Ui::tr("&Keep This Run"),
                     Ui::tr("Keep a copy of this run, which edits and rebuilds leave alone"),
                     "pin-angle", Qt::CTRL | Qt::Key_K},
                    [this] { runs().keep(track().id()); });
        actions.add("compare.remove", {Ui::tr("&Remove This Run"), {}, "trash3"},
                    [this] { runs().remove(track().id()); });
        actions.add("compare.next", {Ui::tr("&Next Run"), {}, {}, Qt::CTRL | Qt::Key_Tab}, [this] {
            const std::size_t index = std::ranges::find(m_ids, track().id()) - m_ids.begin();
            runs().activate(m_ids[(index + 1) % m_ids.size()]);
        });
        actions.addToggle("compare.difference",
                          {Ui::tr("&Difference"),
                           Ui::tr("Show the cells that only one of two runs has expanded"),
                           "subtract", Qt::CTRL | Qt::Key_D},
                          false, [this](bool isOn) { studio().view.setShowsDifference(isOn); });
        actions.addToggle(
            "compare.align",
            {Ui::tr("Align by &Progress"),
             Ui::tr("Keep runs at the same share of their length, not at the same iteration"),
             "percent"},
            false, [this](bool isOn) { studio().playback.setAlignsByProgress(isOn); });
        actions.add("compare.divergence",
                    {Ui::tr("&First Divergence"),
                     Ui::tr("Jump to the first iteration in which two runs differ"), "shuffle",
                     Qt::CTRL | Qt::Key_J},
                    [this] { jumpToDivergence(); });
    }

    void enableActions()
    {
        const bool compares = document().runs().shown().size() > 1;
        for (const char* id : {"compare.difference", "compare.align", "compare.divergence"})
            studio().actions[id]->setEnabled(compares);
        studio().actions["compare.difference"]->setChecked(studio().view.showsDifference());
        studio().actions["compare.keep"]->setEnabled(track().isLive()
                                                     && track().state() == Track::State::Done);
        studio().actions["compare.remove"]->setEnabled(runs().all().size() > 1
                                                       || !track().isLive());
    }

    void jumpToDivergence()
    {
        std::vector<Track*> others = document().runs().shown();
        std::erase(others, &track());
        if (others.empty() || !track().run() || !others.front()->run())
            return;
        m_job.restart([first = track().run(), second = others.front()->run()](
                          const Task& task) { return firstDivergence(*first, *second, task); },
                      [this](std::optional<std::uint64_t> iteration) {
                          studio().actions["compare.align"]->setChecked(false);
                          iteration ? studio().playback.seekTo(*iteration)
                                    : studio().notices.inform(Ui::tr(
                                          "The two runs expand the same cells in the same order."));
                      });
    }

    void refresh() override
    {
        std::vector<TextTable::Row> rows;
        m_ids.clear();
        for (const Track* listed : runs().all()) {
            rows.push_back(rowOfTrack(*listed));
            m_ids.push_back(listed->id());
        }
        m_table->setRows(rows);
        m_table->highlight(int(std::ranges::find(m_ids, track().id()) - m_ids.begin()));
        enableActions();
    }

    TextTable* m_table =
        new TextTable("runs.table", Ui::tr("Runs"),
                      {Ui::tr("Run"), Ui::tr("Status"), Ui::tr("Cost"), Ui::tr("Gap"),
                       Ui::tr("Expanded"), Ui::tr("Generated"), Ui::tr("Re-expanded"),
                       Ui::tr("Peak frontier"), Ui::tr("Time"), Ui::tr("Faults")});
    std::vector<RunId> m_ids; ///< of the rows
    Job m_job;
};

} // namespace

Panel* makeRunsPanel(Studio& studio)
{
    return new RunsPanel(studio);
}

} // namespace pathscope

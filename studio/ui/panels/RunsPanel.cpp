#include "analysis/Queries.h"
#include "ui/panels/Panel.h"
#include "ui/widgets/TextTable.h"

namespace pathscope {

namespace {

TextTable::Row rowOfTrack(const Track& track, bool isActive, const QPalette& palette)
{
    TextTable::Entry name(track.isLive() ? track.name() : Ui::tr("%1 (kept)").arg(track.name()));
    name.isChecked = track.isShown;
    name.colour = isActive ? palette.color(QPalette::Link) : QColor();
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
            track.run() ? toQt(nameOf(outcome->status)) : valueText(NAN),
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
        const auto withTrack = [this](int row, const std::function<void(Track&)>& use) {
            if (row < int(document().tracks().size()))
                use(*document().tracks()[row]);
        };
        connect(m_table, &TextTable::rowChosen, this, [=, this](int row) {
            withTrack(row, [this](Track& chosen) { document().activate(chosen); });
        });
        connect(m_table, &TextTable::rowChecked, this, [=, this](int row, bool isOn) {
            withTrack(row, [=, this](Track& chosen) { document().setShown(chosen, isOn); });
        });
        connect(&studio.document, &Document::tracksChanged, this, [this] { enableActions(); });
        refreshOn(&studio.document, &Document::runChanged, &Document::analysisChanged);
        refreshOn(&studio.view, &ViewState::styleChanged);
    }

private:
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
                                [this, algorithm] { document().compareWith(algorithm); })
                    ->setObjectName("compare.with." + toQt(algorithm.id));
        });
        actions.add("compare.keep",
                    {Ui::tr("&Keep This Run"),
                     Ui::tr("Keep a copy of this run, which edits and rebuilds leave alone"),
                     "pin-angle", Qt::CTRL | Qt::Key_K},
                    [this] {
                        if (track().run() && track().isLive() && !track().isRunning()) {
                            document().addRuns({{track().run(), track().bookmarks}});
                            document().markModified();
                        }
                    });
        actions.add("compare.remove", {Ui::tr("&Remove This Run"), {}, "trash3"},
                    [this] { document().remove(track()); });
        actions.add("compare.next", {Ui::tr("&Next Run"), {}, {}, Qt::CTRL | Qt::Key_Tab}, [this] {
            const auto& tracks = document().tracks();
            const std::size_t index =
                std::ranges::find(tracks, &track(), &std::unique_ptr<Track>::get) - tracks.begin();
            document().activate(*tracks[(index + 1) % tracks.size()]);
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
        const bool compares = document().shownTracks().size() > 1;
        for (const char* id : {"compare.difference", "compare.align", "compare.divergence"})
            studio().actions[id]->setEnabled(compares);
        if (!compares)
            studio().actions["compare.difference"]->setChecked(false);
    }

    void jumpToDivergence()
    {
        std::vector<Track*> others = document().shownTracks();
        std::erase(others, &track());
        if (others.empty() || !track().run() || !others.front()->run())
            return;
        m_job.restart([first = track().run(), second = others.front()->run()](
                          const Task& task) { return firstDivergence(*first, *second, task); },
                      [this](std::optional<std::uint64_t> iteration) {
                          studio().actions["compare.align"]->setChecked(false);
                          iteration ? studio().playback.seekTo(*iteration)
                                    : studio().inform(Ui::tr(
                                          "The two runs expand the same cells in the same order."));
                      });
    }

    void refresh() override
    {
        std::vector<TextTable::Row> rows;
        for (const auto& listed : document().tracks())
            rows.push_back(rowOfTrack(*listed, listed.get() == &track(), palette()));
        m_table->setRows(rows);
    }

    TextTable* m_table =
        new TextTable("runs.table", Ui::tr("Runs"),
                      {Ui::tr("Run"), Ui::tr("Status"), Ui::tr("Cost"), Ui::tr("Gap"),
                       Ui::tr("Expanded"), Ui::tr("Generated"), Ui::tr("Re-expanded"),
                       Ui::tr("Peak frontier"), Ui::tr("Time"), Ui::tr("Faults")});
    Job m_job;
};

} // namespace

Panel* makeRunsPanel(Studio& studio)
{
    return new RunsPanel(studio);
}

} // namespace pathscope

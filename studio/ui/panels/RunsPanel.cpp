#include "ui/commands/CompareCommands.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/TextTable.h"

namespace pathscope {

namespace {

std::shared_ptr<const Outcome> outcomeOf(const Track& track)
{
    return track.run() ? track.run()->outcome() : std::make_shared<const Outcome>();
}

TextTable::Row rowOfTrack(const Track& track, bool isOfOtherProblem, bool isAmongPlans)
{
    TextTable::Entry name(isOfOtherProblem ? (isAmongPlans ? Ui::tr("%1 (kept, another instance)")
                                                           : Ui::tr("%1 (kept, another map)"))
                                                 .arg(track.name())
                                           : track.caption());
    name.isChecked = track.isShown();
    name.tip = track.remark();
    const auto outcome = outcomeOf(track);
    const auto eventsOf = [&](KindSet set) {
        return track.run()
                   ? std::optional(track.run()->log().countsBefore(EventLog::mostEvents).of(set))
                   : std::nullopt;
    };
    const bool hasSum = outcome->plan && !outcome->plan->isLifelong();
    const double cost =
        hasSum ? double(outcome->plan->sumOfCosts()) : outcome->cost().value_or(NAN);
    double optimum = track.report() ? track.report()->optimum.value_or(NAN) : NAN;
    if (const auto bound = track.lowerBound(); bound && outcome->cost())
        optimum = double(*bound);
    const double gap = std::abs(cost - optimum) <= 1e-7 * optimum ? 0 : (cost / optimum - 1) * 100;
    const auto count = [](std::optional<std::uint64_t> value) {
        return TextTable::Entry(value ? countText(*value) : valueText(NAN), 0);
    };
    TextTable::Row row{name,
                       track.statusText(),
                       {valueText(cost, 7), 0},
                       {valueText(gap, 3) + (std::isnan(gap) ? "" : " %"), 0}};
    if (const Series* const series = track.series().get(); isAmongPlans) {
        const auto plan = track.run() ? track.run()->plan() : nullptr;
        row.insert(row.end(), {count(track.lowerBound()),
                               count(plan ? std::optional(plan->makespan()) : std::nullopt),
                               count(eventsOf(kinds::expanding))});
    } else {
        row.insert(
            row.end(),
            {count(eventsOf(kinds::expanding)), count(eventsOf(kinds::generating)),
             count(series ? std::optional(series->reExpansions) : std::nullopt),
             count(series ? std::optional(std::uint64_t(series->rangeOf(Quantity::Frontier).most))
                          : std::nullopt)});
    }
    row.emplace_back(outcome->searchSeconds ? secondsText(*outcome->searchSeconds) : valueText(NAN),
                     0);
    row.push_back(count(track.report() ? std::optional(track.report()->total) : std::nullopt));
    return row;
}

/// Those that any of the runs has, each once.
std::vector<std::string> measureNamesOf(const std::vector<Track*>& tracks)
{
    std::vector<std::string> names;
    for (const Track* track : tracks) {
        const auto outcome = outcomeOf(*track);
        for (const Measurement& measure : outcome->measures) {
            if (std::ranges::count(names, measure.name) == 0)
                names.push_back(measure.name);
        }
    }
    return names;
}

TextTable::Entry measureEntry(const Track& track, const std::string& name)
{
    const auto outcome = outcomeOf(track);
    const auto found = std::ranges::find(outcome->measures, name, &Measurement::name);
    return {valueText(found == outcome->measures.end() ? NAN : found->value), 0};
}

class RunsPanel : public RunPanel
{
public:
    RunsPanel(RunList& runs, const CompareCommands& commands)
        : RunPanel(runs, PanelId::Runs, "runs", Ui::tr("Runs"))
    {
        setContents(makeRow({makeToolButton(commands.with, true), makeToolButton(commands.keep),
                             makeToolButton(commands.remove), nullptr,
                             makeToolButton(commands.difference, true),
                             makeToolButton(commands.align, true),
                             makeToolButton(commands.divergence, true)}),
                    m_table);
        connect(m_table, &TextTable::rowChosen, this,
                [this, &runs](int row) { runs.activate(m_ids.at(row)); });
        connect(m_table, &TextTable::rowOpened, commands.rename, &QAction::trigger);
        connect(m_table, &TextTable::rowChecked, this,
                [this, &runs](int row, bool isOn) { runs.setShown(m_ids.at(row), isOn); });
        // At once, so that the highlighted run is always the one that the commands act on.
        connect(&runs, &RunList::changed, this, [this] {
            m_table->narrowColumns();
            refresh();
        });
        refreshOn(&runs, &RunList::runChanged, &RunList::analysisChanged);
    }

private:
    void refresh() override
    {
        std::vector<TextTable::Row> rows;
        const std::size_t countBefore = std::exchange(m_ids, {}).size();
        const std::vector<std::string> measures = measureNamesOf(runs().all());
        const bool areOfPlans = std::ranges::all_of(runs().all(), [this](const Track* listed) {
            return listed->run() ? listed->run()->problem().hasAgents()
                                 : runs().asked() == Algorithm::Asked::Plan;
        });
        for (const Track* listed : runs().all()) {
            rows.push_back(rowOfTrack(*listed, runs().isOfOtherProblem(*listed), areOfPlans));
            for (const std::string& name : measures)
                rows.back().push_back(measureEntry(*listed, name));
            m_ids.push_back(listed->id());
        }
        QStringList headers{Ui::tr("Run"), Ui::tr("Status"), Ui::tr("Cost"), Ui::tr("Gap")};
        headers << (areOfPlans
                        ? QStringList{Ui::tr("Lower bound"), Ui::tr("Makespan"), Ui::tr("Expanded")}
                        : QStringList{Ui::tr("Expanded"), Ui::tr("Generated"),
                                      Ui::tr("Re-expanded"), Ui::tr("Peak frontier")})
                << Ui::tr("Time") << Ui::tr("Faults");
        std::ranges::transform(measures, std::back_inserter(headers), toQt);
        m_table->setHeaders(headers);
        m_table->setRows(rows);
        m_table->highlight(int(std::ranges::find(m_ids, track().id()) - m_ids.begin()));
        if (m_ids.size() > std::max<std::size_t>(countBefore, 1))
            emit roomWanted(layout()->itemAt(0)->sizeHint().height() + m_table->heightOfRows());
    }

    TextTable* m_table = new TextTable("runs.table", Ui::tr("Runs"), {});
    std::vector<RunId> m_ids; ///< of the rows
};

} // namespace

Panel* makeRunsPanel(RunList& runs, const CompareCommands& commands)
{
    return new RunsPanel(runs, commands);
}

} // namespace pathscope

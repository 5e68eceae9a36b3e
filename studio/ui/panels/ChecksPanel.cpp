#include "analysis/Checks.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/EventTexts.h"

#include <map>

namespace pathscope {

namespace {

TextTable::Entry faultEntry(const Run& run, const Fault& fault, int column)
{
    switch (column) {
    case 0:
        return countText(run.log().iterationAt(fault.event + 1));
    case 1:
        return countText(run.numberOfEvent(fault.event));
    case 2:
        return toQt(idOf(fault.kind));
    case 3:
        if (run.nodes().isOwn(fault.node))
            return nodeText(run, fault.node);
        return fault.cell ? toQt(toText(*fault.cell)) : QString();
    default:
        const auto line = lineOf(fault, run);
        return toQt((line ? line->name() + ": " : "") + fault.message);
    }
}

TextTable::Entry planFaultEntry(const Fault& fault, int column)
{
    switch (column) {
    case 0:
        return fault.time ? countText(*fault.time) : QString();
    case 1:
        return toQt(idOf(fault.kind));
    case 2:
        return fault.cell ? toQt(toText(*fault.cell)) : QString();
    default:
        return toQt(fault.message);
    }
}

class ChecksPanel : public RunPanel
{
public:
    ChecksPanel(RunList& runs, Playback& playback, ViewState& view)
        : RunPanel(runs, PanelId::Checks, "checks", Ui::tr("Checks"))
    {
        m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_filterRow->setLayout(makeRow({m_kind, nullptr}));
        m_filterRow->layout()->setContentsMargins(6, 3, 6, 3);
        m_filterRow->hide();
        setContents(nullptr, m_table);
        static_cast<QBoxLayout*>(layout())->insertWidget(0, m_filterRow);
        connect(m_table, &TextTable::rowChosen, this, [this, &playback, &view](int row) {
            const Fault fault = *m_listed.at(row);
            playback.seekToFault(fault);
            view.zoomTo(fault);
        });
        connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        refreshOn(&runs, &RunList::analysisChanged, &RunList::runChanged);
    }

private:
    bool isOfAgents() const { return track().run() && track().run()->problem().hasAgents(); }

    QString placeholder() const
    {
        if (m_report && isOfAgents())
            return track().run()->plan()
                       ? Ui::tr("No faults: every move is legal, and no two agents collide.")
                       : Ui::tr("There is no plan to check.");
        if (m_report && track().run() && track().run()->problem().isWalk())
            return Ui::tr("No faults: every answer of %1 suits the map that the robot believed in.")
                .arg(track().name());
        if (m_report)
            return Ui::tr("No faults: every event agrees with the map, and with what %1 declares.")
                .arg(track().name());
        if (!track().checkFailure().isEmpty())
            return Ui::tr("This run could not be checked: %1").arg(track().checkFailure());
        return track().run() ? Ui::tr("The run is checked as soon as it ends.")
                             : Ui::tr("Run a search, and its faults are listed here.");
    }

    void offerKinds(std::span<const Fault> faults)
    {
        std::map<FaultKind, std::size_t> counts;
        for (const Fault& fault : faults)
            ++counts[fault.kind];
        Choices choices{{Ui::tr("All kinds") + " (" + countText(m_report->total) + ')', -1}};
        for (const auto& [kind, count] : counts) {
            const char* const more =
                count >= CheckReport::mostListedOfAKind && faults.size() < m_report->total ? "+"
                                                                                           : "";
            choices.emplace_back(toQt(idOf(kind)) + " (" + countText(count) + more + ')',
                                 int(kind));
        }
        offer(*m_kind, choices);
    }

    void refresh() override
    {
        m_report = track().report();
        m_table->setPlaceholder(placeholder());
        m_listed.clear();
        // Until there is a report the choice stays, so that it outlasts a rebuild.
        if (m_report) {
            offerKinds(m_report->faults);
            const int kind = m_kind->currentData().toInt();
            for (const Fault& fault : m_report->faults) {
                if (kind < 0 || fault.kind == FaultKind(kind))
                    m_listed.push_back(&fault);
            }
        }
        m_filterRow->setVisible(m_report && m_kind->count() > 2);
        m_table->setHeaders(isOfAgents()
                                ? QStringList{Ui::tr("Time step"), Ui::tr("Kind"), Ui::tr("Cell"),
                                              Ui::tr("What happens")}
                                : QStringList{Ui::tr("Iteration"), Ui::tr("Event"), Ui::tr("Kind"),
                                              nodeHeading(track().run().get()),
                                              Ui::tr("Expected and found")});
        m_table->growTo(int(m_listed.size()), [report = m_report, listed = m_listed,
                                               run = track().run()](int row, int column) {
            const Fault& fault = *listed[row];
            return run->problem().hasAgents() ? planFaultEntry(fault, column)
                                              : faultEntry(*run, fault, column);
        });
    }

    QWidget* m_filterRow = new QWidget;
    QComboBox* m_kind = makeChoice("faults.kind", Ui::tr("Kind"), {});
    TextTable* m_table = new TextTable("faults", Ui::tr("Faults"), {});
    std::shared_ptr<const CheckReport> m_report;
    std::vector<const Fault*> m_listed; ///< within the report
};

} // namespace

Panel* makeChecksPanel(RunList& runs, Playback& playback, ViewState& view)
{
    return new ChecksPanel(runs, playback, view);
}

} // namespace pathscope

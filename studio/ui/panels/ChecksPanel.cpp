#include "ui/panels/Panels.h"
#include "ui/widgets/TextTable.h"

namespace pathscope {

namespace {

class ChecksPanel : public RunPanel
{
public:
    ChecksPanel(RunList& runs, Playback& playback, ViewState& view)
        : RunPanel(runs, PanelId::Checks, "checks", Ui::tr("Checks"))
        , m_playback(playback)
        , m_view(view)
    {
        setContents(nullptr, m_table);
        connect(m_table, &TextTable::rowChosen, this, [this](int row) {
            const Fault fault = m_report->faults.at(row);
            m_playback.seekToEvent(fault.event);
            m_view.pin(fault.cell);
            if (fault.cell)
                emit m_view.revealed(*fault.cell);
        });
        refreshOn(&runs, &RunList::analysisChanged, &RunList::runChanged);
    }

private:
    void refresh() override
    {
        m_report = track().report();
        if (m_report)
            m_table->setPlaceholder(
                Ui::tr("No faults: every event agrees with the map, and with what %1 declares.")
                    .arg(track().name()));
        else if (!track().checkFailure().isEmpty())
            m_table->setPlaceholder(
                Ui::tr("This run could not be checked: %1").arg(track().checkFailure()));
        else
            m_table->setPlaceholder(track().run()
                                        ? Ui::tr("The run is checked as soon as it ends.")
                                        : Ui::tr("Run a search, and its faults are listed here."));
        m_table->growTo(
            m_report ? int(m_report->faults.size()) : 0,
            [report = m_report, run = track().run()](int row, int column) -> TextTable::Entry {
                const Fault& fault = report->faults[row];
                switch (column) {
                case 0:
                    return countText(run->log().iterationAt(fault.event + 1));
                case 1:
                    return countText(fault.event);
                case 2:
                    return toQt(idOf(fault.kind));
                case 3:
                    return fault.cell ? toQt(toText(*fault.cell)) : QString();
                default:
                    return toQt(fault.message);
                }
            });
    }

    Playback& m_playback;
    ViewState& m_view;
    TextTable* m_table = new TextTable("faults", Ui::tr("Faults"),
                                       {Ui::tr("Iteration"), Ui::tr("Event"), Ui::tr("Kind"),
                                        Ui::tr("Cell"), Ui::tr("Expected and found")});
    std::shared_ptr<const CheckReport> m_report;
};

} // namespace

Panel* makeChecksPanel(RunList& runs, Playback& playback, ViewState& view)
{
    return new ChecksPanel(runs, playback, view);
}

} // namespace pathscope

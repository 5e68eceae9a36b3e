#include "analysis/Queries.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/TextTable.h"

namespace pathscope {

namespace {

class FrontierPanel : public RunPanel
{
public:
    FrontierPanel(RunList& runs, ViewState& view)
        : RunPanel(runs, PanelId::Frontier, "frontier", Ui::tr("Open List"))
        , m_view(view)
    {
        m_table->setPlaceholder(Ui::tr(
            "No cell is waiting at this iteration. Step forward to see the open list, in order."));
        setContents(makeRow({m_count}), m_table);
        connect(m_table, &TextTable::rowChosen, this, [this](int row) {
            m_view.pin(m_entries.at(row).cell);
            emit m_view.revealed(m_entries.at(row).cell);
        });
        refreshOn(&runs, &RunList::momentChanged);
    }

private:
    void refresh() override
    {
        constexpr std::size_t mostListed = 5000;
        const MomentPointer moment = track().moment();
        m_job.enqueue(
            [moment](const Task&) {
                return moment ? frontierOf(*moment, mostListed) : std::vector<FrontierEntry>();
            },
            [this, moment](std::vector<FrontierEntry> entries) {
                m_entries = std::move(entries);
                m_count->setText(Ui::tr("Cells waiting, the next first: %1")
                                     .arg(countText(moment ? moment->state.frontierSize() : 0)));
                const double scale = moment ? moment->run->info().costScale : 1;
                m_table->growTo(
                    int(m_entries.size()),
                    [listed = m_entries, scale](int row, int column) -> TextTable::Entry {
                        const SearchState::Known& known = listed[row].known;
                        if (column == 0)
                            return toQt(toText(listed[row].cell))
                                   + (known.side == SearchState::Backward ? " ←" : "");
                        const double value = std::array{known.record.g + known.record.h,
                                                        known.record.g, known.record.h}[column - 1]
                                             / scale;
                        return {valueText(value), value};
                    });
            });
    }

    ViewState& m_view;
    QLabel* m_count = makeParagraph();
    TextTable* m_table =
        new TextTable("openList", Ui::tr("Open List"), {Ui::tr("Cell"), "f", "g", "h"});
    std::vector<FrontierEntry> m_entries;
    Job m_job;
};

} // namespace

Panel* makeFrontierPanel(RunList& runs, ViewState& view)
{
    return new FrontierPanel(runs, view);
}

} // namespace pathscope

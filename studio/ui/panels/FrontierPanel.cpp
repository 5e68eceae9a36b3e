#include "analysis/Queries.h"
#include "ui/panels/Panel.h"
#include "ui/widgets/TextTable.h"

namespace pathscope {

namespace {

class FrontierPanel : public Panel
{
public:
    explicit FrontierPanel(Studio& studio)
        : Panel(studio, "frontier", Ui::tr("Open List"))
    {
        m_table->setPlaceholder(Ui::tr(
            "No cell is waiting at this iteration. Step forward to see the open list, in order."));
        setContents(makeRow({m_count}), m_table);
        connect(m_table, &TextTable::rowChosen, this, [this](int row) {
            this->studio().view.pin(m_entries.at(row).cell);
            emit this->studio().view.revealed(m_entries.at(row).cell);
        });
        refreshOn(&studio.document.runs(), &RunList::momentChanged);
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

    QLabel* m_count = makeParagraph();
    TextTable* m_table =
        new TextTable("openList", Ui::tr("Open List"), {Ui::tr("Cell"), "f", "g", "h"});
    std::vector<FrontierEntry> m_entries;
    Job m_job;
};

} // namespace

Panel* makeFrontierPanel(Studio& studio)
{
    return new FrontierPanel(studio);
}

} // namespace pathscope

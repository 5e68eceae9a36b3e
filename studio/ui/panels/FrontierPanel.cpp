#include "analysis/Queries.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/EventTexts.h"

namespace pathscope {

namespace {

/// The frontier as a table: the node, its key if any has one, f, g and h, and then each field.
struct FrontierListing
{
    MomentPointer moment;
    std::vector<FrontierEntry> entries;
    bool hasKeys = false;

    QStringList headers() const
    {
        QStringList names{nodeHeading(moment ? moment->run.get() : nullptr), "f", "g", "h"};
        if (hasKeys)
            names.insert(1, Ui::tr("Key"));
        for (std::size_t field = 0; moment && field < moment->state.fields().size(); ++field)
            names << translatedName(moment->run->text(moment->state.fields()[field].textId));
        return names;
    }

    TextTable::Entry entryAt(int row, int column) const
    {
        const Run& run = *moment->run;
        const auto& [known, key] = entries[row];
        if (column == 0)
            return nodeText(run, known.node) + (known.side == SearchState::Backward ? " ←" : "");
        if (hasKeys && column-- == 1)
            return {key ? keyText(*key, 5) : QString(), key ? key->first : 0};
        const std::array costs{known.record.g + known.record.h, known.record.g, known.record.h};
        if (const auto index = std::size_t(column - 1); index >= costs.size())
            return fieldEntry(
                run, moment->state.fields()[index - costs.size()].values.of(known.node, run.log()));
        const double value = costs[column - 1] / run.info().costScale;
        return {valueText(value, 5), value};
    }
};

class FrontierPanel : public RunPanel
{
public:
    FrontierPanel(RunList& runs, ViewState& view)
        : RunPanel(runs, PanelId::Frontier, "frontier", Ui::tr("Open List"))
    {
        m_table->setPlaceholder(Ui::tr(
            "Nothing is waiting at this iteration. Step forward to see the open list, in order."));
        m_table->makeCompact();
        m_count->setContentsMargins(6, 3, 6, 3);
        setContents(makeRow({m_count}), m_table);
        connect(m_table, &TextTable::rowChosen, this,
                [this, &view](int row) { view.choose(m_listing->entries.at(row).known.node); });
        refreshOn(&runs, &RunList::momentChanged);
    }

private:
    void refresh() override
    {
        m_job.enqueue(
            [moment = track().moment()](const Task&) {
                constexpr std::size_t mostListed = 5000;
                FrontierListing listing{moment, moment ? frontierOf(*moment, mostListed)
                                                       : std::vector<FrontierEntry>()};
                listing.hasKeys =
                    moment
                    && moment->run->log().countsBefore(EventLog::mostEvents).of(kinds::keying) > 0;
                return std::make_shared<const FrontierListing>(std::move(listing));
            },
            [this](std::shared_ptr<const FrontierListing> listing) {
                m_listing = std::move(listing);
                const MomentPointer& moment = m_listing->moment;
                m_count->setText(Ui::tr("%1 waiting. The top row is next.")
                                     .arg(countText(moment ? moment->state.frontierSize() : 0)));
                m_count->setVisible(!m_listing->entries.empty());
                m_table->setHeaders(m_listing->headers());
                m_table->growTo(int(m_listing->entries.size()),
                                [shown = m_listing](int row, int column) {
                                    return shown->entryAt(row, column);
                                });
            });
    }

    QLabel* m_count = makeParagraph();
    TextTable* m_table =
        new TextTable("openList", Ui::tr("Open List"), FrontierListing().headers());
    std::shared_ptr<const FrontierListing> m_listing;
    Job m_job;
};

} // namespace

Panel* makeFrontierPanel(RunList& runs, ViewState& view)
{
    return new FrontierPanel(runs, view);
}

} // namespace pathscope

#include "analysis/Queries.h"
#include "analysis/WalkQueries.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/EventTexts.h"

namespace pathscope {

namespace {

/// The frontier as a table: the node, its key if any has one, f, g and h, and then each field.
/// A search that repairs its work has g and rhs in place of f, g and h.
struct FrontierListing
{
    MomentPointer moment;
    std::vector<FrontierEntry> entries;
    bool hasKeys = false;
    bool hasEstimates = false;
    std::vector<const FieldColumn*> fields; ///< the others, within the moment

    QStringList headers() const
    {
        QStringList names = hasEstimates ? QStringList{"g", "rhs"} : QStringList{"f", "g", "h"};
        names.prepend(nodeHeading(moment ? moment->run.get() : nullptr));
        if (hasKeys)
            names.insert(1, Ui::tr("Key"));
        for (const FieldColumn* field : fields)
            names << translatedName(moment->run->text(field->textId));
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
        const double g = known.record.g / run.info().costScale;
        const double h = known.record.h / run.info().costScale;
        const auto estimates = estimatesOf(run, moment->state, known.node);
        const auto costs =
            estimates ? std::vector{estimates->g, estimates->rhs} : std::vector{g + h, g, h};
        if (const auto index = std::size_t(column - 1); index >= costs.size())
            return fieldEntry(run, fields[index - costs.size()]->values.of(known.node, run.log()));
        const double value = costs[column - 1];
        return {valueText(value, 5), value};
    }
};

FrontierListing listingOf(const MomentPointer& moment)
{
    constexpr std::size_t mostListed = 5000;
    const Run& run = *moment->run;
    FrontierListing listing{moment, frontierOf(*moment, mostListed),
                            run.log().countsBefore(EventLog::mostEvents).of(kinds::keying) > 0,
                            estimatesOf(run, moment->state, noNode).has_value()};
    for (const FieldColumn& field : moment->state.fields()) {
        const bool isInUse = std::ranges::any_of(listing.entries, [&](const FrontierEntry& entry) {
            return field.values.of(entry.known.node, run.log()) != nullptr;
        });
        if (isInUse && (!listing.hasEstimates || !Estimates::isField(run.text(field.textId))))
            listing.fields.push_back(&field);
    }
    return listing;
}

QString countSentence(const FrontierListing& listing)
{
    if (!listing.moment)
        return {};
    const auto& walk = listing.moment->state.walk();
    const bool isIdle = walk && !walk->isSearching();
    QString pattern = isIdle ? Ui::tr("%1 left waiting by the last search.")
                             : Ui::tr("%1 waiting. The top row is next.");
    if (listing.hasEstimates)
        pattern = isIdle ? Ui::tr("%1 left inconsistent by the last search.")
                         : Ui::tr("%1 inconsistent. The top row is next.");
    return pattern.arg(countText(listing.moment->state.frontierSize()));
}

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
                return std::make_shared<const FrontierListing>(moment ? listingOf(moment)
                                                                      : FrontierListing());
            },
            [this](std::shared_ptr<const FrontierListing> listing) {
                m_listing = std::move(listing);
                m_count->setText(countSentence(*m_listing));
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

#include "analysis/EventPager.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/EventTexts.h"

#include <QLineEdit>

namespace pathscope {

namespace {

TextTable::Entry eventEntry(const Run& run, Position index, int column)
{
    const Event& event = run.log()[index];
    const auto number = [](double value) {
        return TextTable::Entry(std::isnan(value) ? QString() : valueText(value), value);
    };
    switch (column) {
    case 0:
        return {countText(run.numberOfEvent(index)), 0};
    case 1:
        return {countText(run.log().iterationAt(index + 1)), 0};
    case 2:
        return toQt(nameOf(event.kind()));
    case 3:
        return nodeText(run, event.node());
    case 4:
        return nodeText(run, kinds::withParent.contains(event.kind()) ? event.parent() : noNode);
    case 5:
        return number(trueGOf(run, event));
    case 6:
        return number(kinds::generating.contains(event.kind()) ? event.h() / run.info().costScale
                                                               : NAN);
    default:
        const auto line = run.listing().lineOf(index);
        return ((line ? toQt(line->name()) + "   " : "") + detailText(run, event)).trimmed();
    }
}

/// The raw log, a page at a time. It follows the clock until the user turns a page.
class EventsPanel : public RunPanel
{
public:
    EventsPanel(RunList& runs, Playback& playback, ViewState& view)
        : RunPanel(runs, PanelId::Events, "events", Ui::tr("Events"), 100)
    {
        for (QComboBox* choice : {m_kind, m_field})
            choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_value->setPlaceholderText(m_value->accessibleName());
        m_value->setMaximumWidth(90);
        m_node->setMaximumWidth(130);
        m_node->setClearButtonEnabled(true);
        m_count->setObjectName("events.count");
        m_earlier = makeButton("events.earlier", Ui::tr("Earlier"), [this] { turnPage(-1); });
        m_later = makeButton("events.later", Ui::tr("Later"), [this] { turnPage(1); });
        setContents(makeRow({m_kind, m_node, m_field, m_relation, m_value, nullptr, m_count,
                             m_earlier, m_later}),
                    m_table);

        for (const QComboBox* choice : {m_kind, m_field, m_relation})
            refreshOn(choice, &QComboBox::currentIndexChanged);
        for (const QLineEdit* line : {m_node, m_value})
            refreshOn(line, &QLineEdit::textChanged);
        connect(m_table, &TextTable::rowChosen, this, [this, &playback, &view](int row) {
            const Position index = m_page.events.at(row);
            playback.seekToEvent(index);
            view.choose(m_listedRun->log()[index].node());
        });
        connect(&playback, &Playback::changed, this, [this] { m_turnedTo.reset(); });
        refreshOn(&runs, &RunList::momentChanged, &RunList::runChanged, &RunList::analysisChanged);
    }

private:
    void turnPage(int step)
    {
        m_turnedTo = m_page.number + step;
        refresh();
    }

    /// Only what the run has.
    void offerChoices(const Run* run)
    {
        const EventCounts counts =
            run ? run->log().countsBefore(EventLog::mostEvents) : EventCounts();
        Choices kindChoices{{Ui::tr("All kinds"), -1}};
        for (const EventKind kind : namedKinds()) {
            if (counts.of(kindsNamedLike(kind)) > 0)
                kindChoices.emplace_back(toQt(nameOf(kind)), int(kind));
        }
        offer(*m_kind, kindChoices);

        Choices fieldChoices{{Ui::tr("Any value"), ""}, {"g", "g"}, {"h", "h"}, {"f", "f"}};
        for (const std::string& name : fieldNamesOf(track()))
            fieldChoices.emplace_back(translatedName(name), toQt(name));
        offer(*m_field, fieldChoices);
        m_node->setPlaceholderText(run && run->nodes().ownCount() > 0 ? Ui::tr("Node, or X,Y")
                                                                      : Ui::tr("Cell, as X,Y"));
        m_relation->setVisible(m_field->currentIndex() > 0);
        m_value->setVisible(m_field->currentIndex() > 0);
    }

    EventFilter filter() const
    {
        const int kind = m_kind->currentData().toInt();
        const std::string value = plainNumberOrText(m_value->text());
        return {.kind = kind >= 0 ? std::optional(EventKind(kind)) : std::nullopt,
                .nodeName = m_node->text().toStdString(),
                .field = m_field->currentData().toString().toStdString(),
                .relation = value.empty() ? EventFilter::Relation::Any
                                          : EventFilter::Relation(m_relation->currentIndex() + 1),
                .value = value};
    }

    void refresh() override
    {
        const MomentPointer moment = track().moment();
        const RunPointer run = moment ? moment->run : nullptr;
        offerChoices(run.get());
        if (const auto wanted = std::pair(run, filter()); wanted != m_paged) {
            m_paged = wanted;
            m_job.abandon();
            m_turnedTo.reset();
            m_pager =
                run ? freedInBackground(std::make_shared<EventPager>(run, wanted.second)) : nullptr;
        }
        if (!m_pager) {
            showPage(nullptr, {}, 0);
            return;
        }
        const Position position = moment->state.position();
        m_job.enqueue(
            [pager = m_pager, turnedTo = m_turnedTo, position](const Task& task) {
                return turnedTo ? pager->page(*turnedTo, task) : pager->pageBefore(position, task);
            },
            [this, run, position](EventPager::Page page) {
                showPage(run, std::move(page), position);
            });
    }

    void showPage(const RunPointer& run, EventPager::Page page, Position position)
    {
        m_listedRun = run;
        m_page = std::move(page);
        const std::uint64_t first = m_page.number * EventPager::pageSize;
        const std::uint64_t end = first + m_page.events.size();
        const bool hasPages = m_page.totalMatches > EventPager::pageSize;
        m_count->setText(hasPages ? Ui::tr("%1 to %2 of %3")
                                        .arg(countText(first + 1), countText(end),
                                             countText(m_page.totalMatches))
                                  : Ui::tr("Events: %1").arg(countText(m_page.totalMatches)));
        m_earlier->setVisible(hasPages);
        m_later->setVisible(hasPages);
        m_earlier->setEnabled(first > 0);
        m_later->setEnabled(end < m_page.totalMatches);
        m_table->setPlaceholder(
            run ? Ui::tr("No event matches.")
                : Ui::tr("Run a search, and all that it reports is listed here."));
        m_table->setHeaders({Ui::tr("Event"), Ui::tr("Iteration"), Ui::tr("Kind"),
                             nodeHeading(run.get()), Ui::tr("Parent"), "g", "h",
                             Ui::tr("Details")});
        const QColor toCome = palette().color(QPalette::PlaceholderText);
        m_table->growTo(int(m_page.events.size()),
                        [run, events = m_page.events, position, toCome](int row, int column) {
                            TextTable::Entry entry = eventEntry(*run, events[row], column);
                            entry.colour = events[row] < position ? QColor() : toCome;
                            return entry;
                        });
        const auto happened =
            std::ranges::lower_bound(m_page.events, position) - m_page.events.begin();
        m_table->highlight(m_turnedTo ? -1 : int(happened) - 1);
    }

    QComboBox* m_kind = makeChoice("events.kind", Ui::tr("Kind"), {});
    QLineEdit* m_node = described(new QLineEdit, "events.node", Ui::tr("Cell or node"));
    QComboBox* m_field = makeChoice("events.field", Ui::tr("Field"), {});
    QComboBox* m_relation = makeChoice("events.relation", Ui::tr("Comparison"), {"≥", "≤", "="});
    QLineEdit* m_value = described(new QLineEdit, "events.value", Ui::tr("Value"));
    QLabel* m_count = makeLabel({}, "muted");
    QPushButton* m_earlier = nullptr;
    QPushButton* m_later = nullptr;
    TextTable* m_table = new TextTable("events.table", Ui::tr("Events"), {});

    std::pair<RunPointer, EventFilter> m_paged;
    std::shared_ptr<EventPager> m_pager;
    std::optional<std::size_t> m_turnedTo;
    RunPointer m_listedRun;
    EventPager::Page m_page;
    Job m_job;
};

} // namespace

Panel* makeEventsPanel(RunList& runs, Playback& playback, ViewState& view)
{
    return new EventsPanel(runs, playback, view);
}

} // namespace pathscope

#include "analysis/WalkQueries.h"
#include "ui/panels/InspectorTexts.h"
#include "ui/panels/Panels.h"

#include <QHeaderView>
#include <QSplitter>

namespace pathscope {

namespace {

TextTable::Entry numberEntry(double value)
{
    return {valueText(value, 5), value};
}

QString stepHint()
{
    return Ui::tr("Step through the search to see what becomes of each neighbour.");
}

/// In a trace, the fields that come with an event are not events of their own.
Position lastEventBefore(const Run& run, Position position)
{
    Position index = position - 1;
    while (index > 0 && position - index < 200
           && run.numberOfEvent(index - 1) == run.numberOfEvent(index))
        --index;
    return index;
}

/// Its column is narrow.
QString historyText(const Run& run, const Event& event)
{
    const EventKind kind = event.kind();
    if (kinds::settingAField.contains(kind))
        return detailText(run, event);
    if (kind == EventKind::KeyBackward)
        return Ui::tr("key") + ": " + keyText(event.key(), 4);
    return kinds::ofTheWalk.contains(kind) && kind != EventKind::MapChange ? toQt(nameOf(kind))
                                                                           : eventText(run, event);
}

QStringList neighbourHeaders(const Run* run)
{
    return {nodeHeading(run), Ui::tr("Fate"), Ui::tr("Step"), "g", "f"};
}

/// Explains the present iteration, and the cell under the pointer or the chosen node.
class InspectorPanel : public RunPanel
{
public:
    InspectorPanel(Document& document, Playback& playback, ViewState& view)
        : RunPanel(document.runs(), PanelId::Inspector, "inspector", Ui::tr("Inspector"))
        , m_document(document)
        , m_playback(playback)
        , m_view(view)
    {
        m_stepTitle->setObjectName("inspector.step");
        m_stepText->setObjectName("inspector.event");
        m_cellText->setObjectName("inspector.cell");
        m_history->setPlaceholder(Ui::tr("No event names it."));
        m_history->makeCompact();
        m_cellHint->setContentsMargins(12, 6, 8, 6);
        // Five columns in a narrow dock: where they do not fit, a word is cut rather than a number.
        m_neighbours->makeCompact();
        m_history->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
        auto* const splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(section({m_stepTitle, m_stepText}, m_neighbours));
        m_cellSection = section({m_cellTitle, m_cellText}, m_history);
        splitter->addWidget(m_cellSection);
        splitter->setChildrenCollapsible(false);
        // Eight neighbours come before a long history.
        splitter->setSizes({17 * fontMetrics().height(), 1});
        splitter->setStretchFactor(1, 1);
        setContents(nullptr, splitter);
        layout()->addWidget(m_cellHint);

        connect(m_neighbours, &TextTable::rowChosen, this,
                [this](int row) { m_view.choose(m_fates.at(row).node); });
        connect(m_history, &TextTable::rowChosen, this,
                [this](int row) { m_playback.seekToEvent(m_historyEvents.at(row)); });
        refreshOn(&runs(), &RunList::momentChanged);
        refreshOn(&m_document, &Document::problemChanged);
        refreshOn(&m_view, &ViewState::pointerChanged);
    }

private:
    struct StepAnswer
    {
        std::vector<NeighbourFate> fates;
        std::optional<StepCost> intoCell;
    };

    static QWidget* section(std::initializer_list<QLabel*> labels, QWidget* table)
    {
        auto* const widget = new QWidget;
        auto* const layout = new QVBoxLayout(widget);
        layout->setContentsMargins(0, 6, 0, 0);
        layout->setSpacing(2);
        for (QLabel* label : labels) {
            label->setContentsMargins(12, 0, 8, 0);
            layout->addWidget(label);
        }
        table->setMinimumHeight(44);
        layout->addSpacing(3);
        layout->addWidget(table, 1);
        return widget;
    }

    void refresh() override
    {
        const MomentPointer moment = m_view.sceneOf(track()).state() ? track().moment() : nullptr;
        const Map& map =
            moment && moment->state.walk() ? moment->map() : m_document.problemOf(track()).map;
        auto cell = m_view.inspectedCell();
        cell = cell && map.contains(*cell) ? cell : std::nullopt;
        const Node node = moment ? m_view.inspectedNode(moment->state) : noNode;
        const bool isOwn = moment && moment->state.nodes().isOwn(node);
        if (isOwn)
            m_cellTitle->setText(Ui::tr("Node %1").arg(nodeText(*moment->run, node)));
        else if (cell)
            m_cellTitle->setText(
                Ui::tr("Cell %1: %2").arg(toQt(toText(*cell)), groundText(map, *cell)));
        m_cellSection->setVisible(isOwn || cell);
        m_cellHint->setVisible(!isOwn && !cell);
        m_cellText->setVisible(node != noNode);
        // A cell shows one of its nodes, and the history of them all.
        showHistory(
            node != noNode ? moment->run : nullptr,
            isOwn && (m_view.isChosen(node) || !cell || moment->state.nodes().realPointOf(node))
                ? EventFilter{.node = node}
                : EventFilter{.nodeName = toText(cell.value_or(Point()))});
        if (!moment) {
            m_cursor = nullptr;
            m_stepJob.abandon();
            m_stepTitle->setText(Ui::tr("Iteration"));
            m_stepText->clear();
            m_neighbours->setPlaceholder(stepHint());
            m_neighbours->setRows({});
            return;
        }
        if (!m_cursor || m_cursor->run() != moment->run)
            m_cursor = freedInBackground(std::make_shared<Cursor>(moment->run));
        m_stepJob.enqueue(
            [cursor = m_cursor, moment, node](const Task& task) {
                return examine(*cursor, *moment, node, task);
            },
            [this, moment, node](const StepAnswer& answer) {
                showStep(*moment, answer.fates);
                m_cellText->setText(
                    node != noNode
                        ? valuesText(*moment, node)
                              + (answer.intoCell ? '\n' + termsText(*answer.intoCell) : "")
                        : "");
            });
    }

    static StepAnswer examine(Cursor& cursor, const Moment& moment, Node node, const Task& task)
    {
        const Problem& problem = moment.run->problem();
        const CostModel model(searchedMap(*moment.run, moment.state), problem.rules);
        cursor.seekTo(
            moment.run->log().endOf(std::max<std::uint64_t>(moment.state.iteration(), 1) - 1),
            task);
        StepAnswer answer{neighbourFates(moment, cursor.state(), model)};
        const Nodes& nodes = moment.state.nodes();
        const auto cell = nodes.cellUnder(node);
        if (const auto known =
                cell && problem.map.terrain ? moment.state.known(node) : std::nullopt) {
            const Point parent = nodes.geometry().pointOf(nodes.cellOf(known->record.parent));
            const int direction = sdk::directionOf(*cell - parent);
            if (problem.map.contains(parent) && direction >= 0
                && parent + sdk::offsetOf(direction) == cell)
                answer.intoCell = known->side == SearchState::Forward
                                      ? model.step(parent, direction)
                                      : model.step(*cell, sdk::opposite(direction));
        }
        return answer;
    }

    void showStep(const Moment& moment, const std::vector<NeighbourFate>& fates)
    {
        const SearchState& state = moment.state;
        const auto describe = [&](const Event& event) { return eventSummary(*moment.run, event); };
        const QString atFirst = moment.run->log().endOf(0) > 0
                                    ? Ui::tr("Iteration 0: the map, prepared")
                                    : Ui::tr("Iteration 0: the bare map");
        m_stepTitle->setText(state.iteration() == 0 ? atFirst
                                                    : Ui::tr("Iteration %1: %2")
                                                          .arg(countText(state.iteration()),
                                                               describe(state.current())));
        m_stepText->setText(
            state.position() == 0
                ? QString()
                : Ui::tr("Last event, %1: %2")
                      .arg(countText(moment.run->numberOfEvent(state.position() - 1)),
                           describe(
                               moment.run->log()[lastEventBefore(*moment.run, state.position())])));
        if (const QString ending = endingText(moment, fates); !ending.isEmpty())
            m_stepText->setText(m_stepText->text() + '\n' + ending);

        m_neighbours->setPlaceholder(
            state.iteration() == 0 ? stepHint() : Ui::tr("This iteration names no other node."));
        m_fates = fates;
        const double scale = moment.run->info().costScale;
        std::vector<TextTable::Row> rows;
        for (const NeighbourFate& fate : fates) {
            const double g = fate.record ? fate.record->g / scale : NAN;
            TextTable::Entry step = numberEntry(fate.cost);
            step.tip = fate.step ? termsText(*fate.step) : QString();
            TextTable::Entry outcome = fateEntry(fate);
            if (fate.kind <= NeighbourFate::Kind::Improved && fate.record
                && fate.record->parent != state.current().node()
                && state.nodes().contains(fate.record->parent))
                outcome.text = Ui::tr("%1, from %2")
                                   .arg(outcome.text, nodeText(*moment.run, fate.record->parent));
            outcome.colour = palette().color(fate.kind <= NeighbourFate::Kind::Removed
                                                 ? QPalette::Link
                                                 : QPalette::PlaceholderText);
            rows.push_back({nodeText(*moment.run, fate.node), outcome, step, numberEntry(g),
                            numberEntry(fate.record ? g + fate.record->h / scale : NAN)});
        }
        QStringList headers = neighbourHeaders(moment.run.get());
        if (estimatesOf(*moment.run, state, noNode))
            headers.replace(headers.indexOf("g"), "rhs");
        m_neighbours->setHeaders(headers);
        m_neighbours->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
        if (std::exchange(m_listedRun, moment.run).lock() != moment.run)
            m_neighbours->narrowColumns();
        m_neighbours->setRows(rows);
    }

    void showHistory(const RunPointer& run, const EventFilter& filter)
    {
        const auto wanted = std::tuple(run, filter, run && run->isFinished());
        if (std::exchange(m_historyOf, wanted) == wanted)
            return;
        if (!run) {
            m_historyJob.abandon();
            m_history->setRows({});
            return;
        }
        const auto entryOf = [run, namesNodes = !filter.node](Position index,
                                                              int column) -> TextTable::Entry {
            const Event& event = run->log()[index];
            if (column == 0)
                return countText(run->log().iterationAt(index + 1));
            if (column == 2)
                return numberEntry(trueGOf(*run, event));
            const bool isNamed = namesNodes && run->nodes().isOwn(event.node());
            return (isNamed ? nodeText(*run, event.node()) + ": " : "") + historyText(*run, event);
        };
        m_historyJob.restart(
            [run, filter](const Task& task) { return findEvents(*run, filter, 0, 2000, task); },
            [this, entryOf](const std::vector<Position>& events) {
                m_historyEvents = events;
                m_history->growTo(int(events.size()), [entryOf, events](int row, int column) {
                    return entryOf(events[row], column);
                });
            });
    }

    Document& m_document;
    Playback& m_playback;
    ViewState& m_view;
    QLabel* m_stepTitle = makeParagraph({}, "strong");
    QLabel* m_stepText = makeParagraph();
    TextTable* m_neighbours =
        new TextTable("neighbours", Ui::tr("Neighbours"), neighbourHeaders(nullptr));
    std::weak_ptr<const Run> m_listedRun;
    QLabel* m_cellHint =
        makeParagraph(Ui::tr("Point at a cell to see its history. Click it to keep it here."));
    QWidget* m_cellSection = nullptr;
    QLabel* m_cellTitle = makeParagraph({}, "strong");
    QLabel* m_cellText = makeParagraph({}, nullptr);
    TextTable* m_history =
        new TextTable("history", Ui::tr("History"), {Ui::tr("Iteration"), Ui::tr("Event"), "g"});
    std::vector<NeighbourFate> m_fates;
    std::vector<Position> m_historyEvents;
    std::tuple<RunPointer, EventFilter, bool> m_historyOf;
    std::shared_ptr<Cursor> m_cursor;
    Job m_stepJob;
    Job m_historyJob;
};

} // namespace

Panel* makeInspectorPanel(Document& document, Playback& playback, ViewState& view)
{
    return new InspectorPanel(document, playback, view);
}

} // namespace pathscope

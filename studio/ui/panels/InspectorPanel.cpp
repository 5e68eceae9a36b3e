#include "analysis/Queries.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/TextTable.h"

#include <QHeaderView>
#include <QSplitter>

namespace pathscope {

namespace {

TextTable::Entry numberEntry(double value)
{
    return {valueText(value, 5), value};
}

TextTable::Entry fateEntry(NeighbourFate::Kind kind)
{
    const std::array<std::pair<QString, QString>, 8> words{{
        {Ui::tr("added"), Ui::tr("Reached for the first time, and put on the frontier")},
        {Ui::tr("improved"), Ui::tr("Reached before, but this way takes the earlier one's place")},
        {Ui::tr("no better"), Ui::tr("On the frontier already, by a way that costs no more")},
        {Ui::tr("closed"), Ui::tr("Expanded already, so it is left alone")},
        {Ui::tr("blocked"),
         Ui::tr("It cannot be entered from here, or the step would cut a corner")},
        {Ui::tr("too steep"), Ui::tr("The step is over the profile's limit on slopes")},
        {Ui::tr("skipped"),
         Ui::tr("The step is legal, but the algorithm has not taken it, or not yet")},
        {Ui::tr("unused"), Ui::tr("The search stops here, and looks at no neighbour")},
    }};
    const auto& [name, meaning] = words.at(std::size_t(kind));
    TextTable::Entry entry(name);
    entry.tip = name + ": " + meaning;
    return entry;
}

/// Empty unless the search ends in this iteration.
QString endingText(const Moment& moment, const std::vector<NeighbourFate>& fates)
{
    if (std::ranges::count(fates, NeighbourFate::Kind::NotNeeded, &NeighbourFate::kind) == 0)
        return {};
    const Point cell = moment.state.geometry().pointOf(moment.state.current().node());
    return cell == moment.run->problem().goal ? Ui::tr("The goal is reached, so the search stops.")
                                              : Ui::tr("A path is found, so the search stops.");
}

QString termsText(const StepCost& cost)
{
    return Ui::tr("Step cost %1 = edge %2 + road %3 + slope %4 + terrain %5 + visibility %6")
        .arg(valueText(cost.total(), 5), valueText(cost.edge, 4), valueText(cost.road, 4),
             valueText(cost.slope, 4), valueText(cost.terrain, 4), valueText(cost.visibility, 4));
}

QString groundText(const Map& map, Point cell)
{
    const Tile tile = map.tiles.at(cell);
    if (isWall(tile))
        return Ui::tr("wall");
    if (!map.terrain)
        return tile == Tile::Water ? translatedName("water")
                                   : Ui::tr("weight %1").arg(weightOf(tile));
    const Road road = map.terrain->usableRoad(cell);
    const QString kind =
        road < Road::None
            ? Ui::tr("road")
            : translatedName(map.terrain->coverClass(map.terrain->cover.at(cell)).name);
    return Ui::tr("%1, ground cost %2").arg(kind, valueText(groundCost(map, cell), 4));
}

QString valuesText(const Moment& moment, Point cell)
{
    const auto known = moment.state.knownAt(cell);
    if (!known)
        return Ui::tr("Not reached yet.");
    const NodeRecord& record = known->record;
    const double scale = moment.run->info().costScale;
    QStringList lines{isOpen(known->look)
                          ? Ui::tr("On the frontier")
                          : Ui::tr("Expanded in iteration %1").arg(countText(record.order))};
    if (const Geometry& geometry = moment.state.geometry(); geometry.contains(Cell(record.parent)))
        lines[0] =
            Ui::tr("%1, parent %2").arg(lines[0], toQt(toText(geometry.pointOf(record.parent))));
    if (!std::isnan(record.g))
        lines << QString("g %1  +  h %2  =  f %3")
                     .arg(valueText(record.g / scale), valueText(record.h / scale),
                          valueText((record.g + record.h) / scale));
    for (const PaintLayer& layer : moment.state.paintLayers()) {
        if (!std::isnan(layer.valueAt(cell)))
            lines << toQt(moment.run->text(layer.textId)) + ": " + valueText(layer.valueAt(cell));
    }
    return lines.join('\n');
}

QString eventText(const Run& run, const Event& event)
{
    const QString kind = toQt(nameOf(event.kind()));
    return kinds::withText.contains(event.kind()) ? kind + ": " + toQt(run.text(event.textId()))
                                                  : kind;
}

/// Explains the present iteration, and the cell under the pointer.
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
        m_history->setPlaceholder(
            Ui::tr("Point at a cell to see its history. Click it to keep it here."));
        m_neighbours->setPlaceholder(
            Ui::tr("Step through the search to see what becomes of each neighbour."));
        // Five columns in a narrow dock: where they do not fit, a word is cut rather than a number.
        m_neighbours->setStyleSheet("QTableView::item { padding: 0 1px; } "
                                    "QHeaderView::section { padding: 2px 3px; }");
        m_neighbours->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
        auto* const splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(section({m_stepTitle, m_stepText}, m_neighbours));
        splitter->addWidget(section({m_cellTitle, m_cellText}, m_history));
        splitter->setStretchFactor(0, 1);
        splitter->setStretchFactor(1, 1);
        setContents(nullptr, splitter);

        connect(m_neighbours, &TextTable::rowChosen, this,
                [this](int row) { m_view.pin(m_fates.at(row).cell); });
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
        layout->addWidget(table, 1);
        return widget;
    }

    void refresh() override
    {
        const MomentPointer moment = m_view.sceneOf(track()).state() ? track().moment() : nullptr;
        const Map& map = m_document.problemOf(track()).map;
        auto cell = m_view.inspectedCell();
        cell = cell && map.contains(*cell) ? cell : std::nullopt;
        m_cellTitle->setText(
            cell ? Ui::tr("Cell %1: %2").arg(toQt(toText(*cell)), groundText(map, *cell))
                 : Ui::tr("Cell"));
        m_cellText->setVisible(cell && moment);
        showHistory(moment ? moment->run : nullptr, cell);
        if (!moment) {
            m_cursor = nullptr;
            m_stepJob.abandon();
            m_stepTitle->setText(Ui::tr("Iteration"));
            m_stepText->clear();
            m_neighbours->setRows({});
            return;
        }
        if (!m_cursor || m_cursor->run() != moment->run)
            m_cursor = freedInBackground(std::make_shared<Cursor>(moment->run));
        m_stepJob.enqueue(
            [cursor = m_cursor, moment, cell](const Task& task) {
                return examine(*cursor, *moment, cell, task);
            },
            [this, moment, cell](const StepAnswer& answer) {
                showStep(*moment, answer.fates);
                m_cellText->setText(
                    cell ? valuesText(*moment, *cell)
                               + (answer.intoCell ? '\n' + termsText(*answer.intoCell) : "")
                         : "");
            });
    }

    static StepAnswer examine(Cursor& cursor, const Moment& moment, std::optional<Point> cell,
                              const Task& task)
    {
        const Problem& problem = moment.run->problem();
        const CostModel model(problem.map, problem.rules);
        cursor.seekTo(
            moment.run->log().endOf(std::max<std::uint64_t>(moment.state.iteration(), 1) - 1),
            task);
        StepAnswer answer{neighbourFates(moment, cursor.state(), model)};
        if (const auto known =
                cell && problem.map.terrain ? moment.state.knownAt(*cell) : std::nullopt) {
            const Point parent = problem.map.geometry().pointOf(known->record.parent);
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
        const auto describe = [&](const Event& event) {
            const bool hasCell = state.geometry().contains(event.node());
            return eventText(*moment.run, event)
                   + (hasCell ? ' ' + toQt(toText(state.geometry().pointOf(event.node()))) : "");
        };
        m_stepTitle->setText(state.iteration() == 0 ? Ui::tr("Iteration 0: the bare map")
                                                    : Ui::tr("Iteration %1: %2")
                                                          .arg(countText(state.iteration()),
                                                               describe(state.current())));
        m_stepText->setText(state.position() == 0
                                ? QString()
                                : Ui::tr("Last event, %1: %2")
                                      .arg(countText(state.position() - 1),
                                           describe(moment.run->log()[state.position() - 1])));
        if (const QString ending = endingText(moment, fates); !ending.isEmpty())
            m_stepText->setText(m_stepText->text() + '\n' + ending);

        m_fates = fates;
        const double scale = moment.run->info().costScale;
        std::vector<TextTable::Row> rows;
        for (const NeighbourFate& fate : fates) {
            const double g = fate.record ? fate.record->g / scale : NAN;
            TextTable::Entry step = numberEntry(fate.step ? fate.step->total() : NAN);
            step.tip = fate.step ? termsText(*fate.step) : QString();
            TextTable::Entry outcome = fateEntry(fate.kind);
            outcome.colour = palette().color(fate.kind <= NeighbourFate::Kind::Improved
                                                 ? QPalette::Link
                                                 : QPalette::PlaceholderText);
            rows.push_back({toQt(toText(fate.cell)), outcome, step, numberEntry(g),
                            numberEntry(fate.record ? g + fate.record->h / scale : NAN)});
        }
        m_neighbours->setRows(rows);
    }

    void showHistory(const RunPointer& run, std::optional<Point> cell)
    {
        const auto wanted = std::tuple(run, cell, run && run->isFinished());
        if (std::exchange(m_historyOf, wanted) == wanted)
            return;
        if (!run || !cell) {
            m_historyJob.abandon();
            m_history->setRows({});
            return;
        }
        m_historyJob.restart(
            [run, cell = *cell](const Task& task) { return historyOf(*run, cell, 2000, task); },
            [this, run](const std::vector<Position>& events) {
                m_historyEvents = events;
                m_history->growTo(
                    int(events.size()), [run, events](int row, int column) -> TextTable::Entry {
                        const Event& event = run->log()[events[row]];
                        if (column == 0)
                            return countText(run->log().iterationAt(events[row] + 1));
                        const bool hasG = kinds::withParent.contains(event.kind())
                                          && event.kind() != EventKind::Refuse;
                        return column == 1
                                   ? eventText(*run, event)
                                   : numberEntry(hasG ? event.g() / run->info().costScale : NAN);
                    });
            });
    }

    Document& m_document;
    Playback& m_playback;
    ViewState& m_view;
    QLabel* m_stepTitle = makeParagraph({}, "strong");
    QLabel* m_stepText = makeParagraph();
    TextTable* m_neighbours =
        new TextTable("neighbours", Ui::tr("Neighbours"),
                      {Ui::tr("Cell"), Ui::tr("Fate"), Ui::tr("Step"), "g", "f"});
    QLabel* m_cellTitle = makeParagraph({}, "strong");
    QLabel* m_cellText = makeParagraph({}, nullptr);
    TextTable* m_history =
        new TextTable("history", Ui::tr("History"), {Ui::tr("Iteration"), Ui::tr("Event"), "g"});
    std::vector<NeighbourFate> m_fates;
    std::vector<Position> m_historyEvents;
    std::tuple<RunPointer, std::optional<Point>, bool> m_historyOf;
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

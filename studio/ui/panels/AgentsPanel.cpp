#include "analysis/PlanQueries.h"
#include "ui/commands/AgentCommands.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/TextTable.h"

#include <numeric>

namespace pathscope {

namespace {

/// What is known of each agent of a run. A figure is absent until it has been worked out.
struct AgentFigures
{
    enum Column { Number, Cost, Delay, Waits, Errands };

    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const PlanStudy> study;
    std::shared_ptr<const std::vector<int>> stepsAlone;

    std::vector<Column> columns() const
    {
        if (plan && plan->isLifelong())
            return {Number, Errands, Waits};
        return {Number, Cost, Delay, Waits};
    }

    std::optional<int> at(int agent, Column column) const
    {
        if (column == Number)
            return agent;
        if (!plan || agent >= plan->agentCount())
            return std::nullopt;
        const int cost = plan->paths[agent].arrival();
        if (column == Cost)
            return cost;
        if (column == Errands)
            return int(std::ranges::count_if(
                std::ranges::equal_range(plan->errands, agent, {}, &Errand::agent),
                &Errand::isDone));
        if (column == Waits)
            return study ? std::optional(study->waits.at(agent)) : std::nullopt;
        return stepsAlone && !stepsAlone->empty()
                   ? std::optional(cost - stepsAlone->at(agent) * plan->stepsPerMove)
                   : std::nullopt;
    }

    friend bool operator==(const AgentFigures&, const AgentFigures&) = default;
};

QString headingOf(AgentFigures::Column column)
{
    return QStringList{Ui::tr("Agent"), Ui::tr("Cost"), Ui::tr("Delay"), Ui::tr("Waits"),
                       Ui::tr("Errands")}[column];
}

QString whatAgentDoes(const Plan& plan, int agent, int time)
{
    const AgentPath& path = plan.paths[agent];
    const QString cell = toQt(toText(path.at(time).cell()));
    QString text = Ui::tr("Agent %1 is at %2.").arg(agent).arg(cell);
    if (!plan.isLifelong() && time >= path.arrival())
        text = Ui::tr("Agent %1 has been at %2 since time step %3.")
                   .arg(agent)
                   .arg(cell, countText(path.arrival()));
    for (const Wait& wait : waitsOf(plan, agent)) {
        if (wait.from <= time && time < wait.until)
            text = Ui::tr("Agent %1 waits at %2 until time step %3.")
                       .arg(agent)
                       .arg(cell, countText(wait.until));
    }
    if (const Errand* const errand = plan.isLifelong() ? errandAt(plan, agent, time) : nullptr)
        text +=
            ' '
            + Ui::tr("Task %1 sends it to %2.").arg(errand->task).arg(toQt(toText(errand->cell)));
    return text;
}

class AgentsPanel : public RunPanel
{
public:
    AgentsPanel(Document& document, const PlanClock& plans, ViewState& view,
                const AgentCommands& commands)
        : RunPanel(document.runs(), PanelId::Agents, "agents", Ui::tr("Agents"))
        , m_document(document)
        , m_plans(plans)
        , m_view(view)
    {
        m_story->setObjectName("agents.story");
        m_story->setContentsMargins(8, 2, 8, 4);
        m_story->setAlignment(Qt::AlignTop);
        m_story->setMinimumHeight(3 * fontMetrics().lineSpacing() + 8);
        m_order->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        setContents(makeRow({m_order, nullptr, makeToolButton(commands.follow, true)}), m_table);
        static_cast<QBoxLayout*>(layout())->insertWidget(1, m_story);
        connect(m_table, &TextTable::rowChosen, this,
                [this](int row) { m_view.revealAgent(m_agentOfRow->at(row)); });
        connect(m_order, &QComboBox::activated, this, [this] {
            m_agentOfRow.reset();
            refresh();
        });
        refreshOn(&runs(), &RunList::analysisChanged, &RunList::runChanged);
        refreshOn(&document, &Document::problemChanged);
        refreshOn(&plans, &PlanClock::changed);
        refreshOn(&view, &ViewState::styleChanged);
        connect(&plans, &PlanClock::showChanged, this, [this] { setOffered(m_plans.isOnShow()); });
        setOffered(false);
    }

private:
    const Problem& problem() const { return m_document.problemOf(track()); }

    void listAgents()
    {
        const std::vector<AgentFigures::Column> columns = m_figures.columns();
        QStringList headers;
        Choices orders;
        for (const AgentFigures::Column column : columns) {
            headers << headingOf(column);
            orders.emplace_back(Ui::tr("Order: %1").arg(headers.back()), int(column));
        }
        offer(*m_order, orders);
        const auto order = AgentFigures::Column(m_order->currentData().toInt());
        std::vector<int> agents(problem().agents.size());
        std::iota(agents.begin(), agents.end(), 0);
        if (order != AgentFigures::Number) {
            std::vector<int> keys(agents.size());
            std::ranges::transform(agents, keys.begin(), [&](int agent) {
                return m_figures.at(agent, order).value_or(0);
            });
            std::ranges::stable_sort(agents, std::greater(),
                                     [&](int agent) { return keys[agent]; });
        }
        m_agentOfRow = std::make_shared<const std::vector<int>>(std::move(agents));
        m_table->setHeaders(headers);
        m_table->setRows({});
        m_table->growTo(
            int(m_agentOfRow->size()),
            [figures = m_figures, columns, agentOfRow = m_agentOfRow](int row, int column) {
                const auto value = figures.at(agentOfRow->at(row), columns[column]);
                return TextTable::Entry(value ? QString::number(*value) : valueText(NAN), 0);
            });
    }

    QString storyOf(int agent) const
    {
        const auto [start, goal] = problem().agents[agent];
        const Plan* const plan = m_figures.plan.get();
        QStringList story;
        if (plan && agent < plan->agentCount())
            story << whatAgentDoes(*plan, agent, int(m_plans.tick()));
        if (!plan || !plan->isLifelong())
            story << Ui::tr("It goes from %1 to %2.").arg(toQt(toText(start)), toQt(toText(goal)));
        if (const auto& alone = m_figures.stepsAlone; alone && agent < std::ssize(*alone))
            story << Ui::tr("Steps that it would need alone: %1.").arg(countText((*alone)[agent]));
        return story.join(' ');
    }

    void refresh() override
    {
        const AgentFigures figures{track().run() ? track().run()->plan() : nullptr,
                                   track().planStudy(), track().stepsAlone()};
        if (std::exchange(m_figures, figures) != figures || !m_agentOfRow
            || m_agentOfRow->size() != problem().agents.size()) {
            listAgents();
            m_highlighted = -1;
        }
        const std::vector<int>& chosen = m_view.style().chosenAgents;
        const int agent =
            chosen.empty() || chosen.front() >= std::ssize(problem().agents) ? -1 : chosen.front();
        QString advice =
            Ui::tr("Click an agent, here or on the map, to see its path and its waits.");
        if (!figures.plan || !figures.plan->isLifelong())
            advice +=
                ' ' + Ui::tr("Its delay is its cost beyond the steps that it would need alone.");
        m_story->setText(agent < 0 ? advice : storyOf(agent));
        if (std::exchange(m_highlighted, agent) != agent)
            m_table->highlight(
                agent < 0 ? -1
                          : int(std::ranges::find(*m_agentOfRow, agent) - m_agentOfRow->begin()));
    }

    const Document& m_document;
    const PlanClock& m_plans;
    ViewState& m_view;
    QComboBox* m_order = makeChoice("agents.order", Ui::tr("Order"), {});
    QLabel* m_story = makeParagraph();
    TextTable* m_table = new TextTable("agents.table", Ui::tr("Agents"), {});
    AgentFigures m_figures;
    std::shared_ptr<const std::vector<int>> m_agentOfRow;
    int m_highlighted = -1;
};

} // namespace

Panel* makeAgentsPanel(Document& document, const PlanClock& plans, ViewState& view,
                       const AgentCommands& commands)
{
    return new AgentsPanel(document, plans, view, commands);
}

} // namespace pathscope

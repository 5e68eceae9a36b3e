// The tool that places, moves and removes agents.
#include "grid/Agents.h"
#include "grid/Footing.h"
#include "render/AgentLooks.h"
#include "ui/Words.h"
#include "ui/tools/Refusals.h"
#include "ui/tools/Tool.h"

namespace pathscope {

namespace {

/// Picks up the start or the goal under the pointer. Where there is none, a press adds an agent,
/// and the drag carries its goal away.
class AgentTool : public Tool
{
public:
    using Tool::Tool;

    bool begin(const Pointer& pointer) override
    {
        m_held = endAt(pointer);
        m_stepName = Ui::tr("Move Agent");
        if (pointer.isInverse) {
            remove();
        } else if (!m_held && !problem().map.contains(pointer.cell)) {
            explain(offTheMapText());
        } else if (!m_held) {
            add(pointer.cell);
        }
        if (problem().hasAgents() && m_held)
            view().showStarts();
        return true;
    }

    void drag(const Pointer& pointer) override
    {
        if (!m_held)
            return;
        const Map& map = problem().map;
        const Point cell{std::clamp(pointer.cell.x, 0, map.width() - 1),
                         std::clamp(pointer.cell.y, 0, map.height() - 1)};
        if (!mayPlace(*m_held, cell))
            return;
        withdrawExplanation();
        documentToEdit().dab([held = *m_held, cell](Problem& edited) {
            edited.agents.at(held.agent).*held.end = cell;
        });
    }

    void release() override
    {
        m_held.reset();
        document().endStroke(m_stepName);
    }

    Qt::CursorShape cursorAt(const Pointer& pointer) const override
    {
        return endAt(pointer) ? Qt::OpenHandCursor : Qt::CrossCursor;
    }

    void paintPreview(QPainter& painter, const Viewport& viewport, Point cell) const override
    {
        const Theme& theme = *view().style().theme;
        const double radius = std::max(viewport.shorterSide() * 0.41, 5.0);
        painter.setOpacity(0.5);
        painter.setRenderHint(QPainter::Antialiasing);
        if (!m_held && !endAt({cell}))
            paintAgent(painter, viewport.centreOf(cell), radius,
                       colourOfAgent(int(problem().agents.size()), theme), theme.floor);
    }

private:
    struct Held
    {
        std::size_t agent;
        Point Agent::* end;
    };

    /// Of two in one cell the goal comes first, so that it can be drawn out from under a start.
    std::optional<Held> endAt(const Pointer& pointer) const
    {
        std::optional<Held> nearest;
        double least = pointer.reach;
        const std::vector<Agent>& agents = problem().agents;
        for (const auto end : {&Agent::start, &Agent::goal}) {
            for (std::size_t agent = 0; agent < agents.size(); ++agent) {
                if (const double distance = distanceBetween(agents[agent].*end, pointer.cell);
                    distance <= least) {
                    least = distance;
                    nearest = {agent, end};
                }
            }
        }
        return nearest;
    }

    bool mayPlace(Held held, Point cell) const
    {
        const bool isStart = held.end == &Agent::start;
        if (const auto footing = (isStart ? checkStart : checkGoal)(problem().map, cell); !footing)
            return !explain(Ui::tr("Not placed: %1.").arg(toQt(footing.error().cause)));
        const std::vector<Agent>& agents = problem().agents;
        const std::size_t owner = std::ranges::find(agents, cell, held.end) - agents.begin();
        if (owner == agents.size() || owner == held.agent)
            return true;
        return !explain((isStart ? Ui::tr("Not placed: agent %1 starts here.")
                                 : Ui::tr("Not placed: this is the goal of agent %1."))
                            .arg(owner));
    }

    void add(Point cell)
    {
        const std::size_t agent = problem().agents.size();
        if (!mayPlace({agent, &Agent::start}, cell))
            return;
        m_held = {agent, &Agent::goal};
        m_stepName = Ui::tr("Add Agent");
        documentToEdit().dab([cell](Problem& edited) {
            edited.agents.push_back({cell, cell});
            edited = withAgents(edited.map, edited.agents);
        });
    }

    void remove()
    {
        const auto held = std::exchange(m_held, std::nullopt);
        m_stepName = Ui::tr("Remove Agent");
        if (!held) {
            explain(
                Ui::tr("There is nothing here to remove. Right-click an agent's start or goal."));
            return;
        }
        view().chooseAgents({}); // Those after it get other numbers.
        documentToEdit().dab([agent = held->agent](Problem& edited) {
            if (edited.agents.size() == 1)
                edited = withoutAgents(edited);
            else
                edited.agents.erase(edited.agents.begin() + std::ptrdiff_t(agent));
        });
    }

    std::optional<Held> m_held;
    QString m_stepName;
};

} // namespace

void addAgentTool(Tools& tools, const ToolContext& context)
{
    tools.push_back(std::make_unique<AgentTool>(
        context,
        Tool::Description{
            "agent",
            {Ui::tr("Agent"),
             Ui::tr("Drag from a start to a goal to add an agent; drag either end to move it; "
                    "right-click to remove it"),
             "people", Qt::Key_H},
            ToolOptions::None,
            Tool::Needs::Agents}));
}

} // namespace pathscope

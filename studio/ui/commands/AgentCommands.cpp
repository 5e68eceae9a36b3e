#include "ui/commands/AgentCommands.h"

#include "grid/Agents.h"
#include "ui/Words.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/tools/ToolBox.h"

#include <QActionGroup>

namespace pathscope {

AgentCommands::AgentCommands(Actions& actions, Document& document, PlanClock& plans,
                             ViewState& view, ToolBox& tools)
{
    set = actions.add(
        "agents.set",
        {Ui::tr("Many &Agents…"), Ui::tr("Scatter agents, or take them from a scenario"), "people"},
        [&] {
            const auto problem =
                askAgents(actions.window(), document.problem(), *view.style().theme);
            if (!problem)
                return;
            view.chooseAgents({});
            document.edit(Ui::tr("Set Agents"), [&](Problem& edited) { edited = *problem; });
            view.showStarts();
            // A few are a beginning to go on from by hand.
            tools.choose(problem->agents.size() <= 2 ? "agent" : "pointer");
        });
    remove = actions.add("agents.remove", {Ui::tr("Remove All Agents")}, [&] {
        view.chooseAgents({});
        document.edit(Ui::tr("Remove All Agents"),
                      [](Problem& problem) { problem = withoutAgents(problem); });
    });
    showPlan = actions.add(
        "agents.plan",
        {Ui::tr("Plan"), Ui::tr("Show the agents as they move"), {}, Qt::CTRL | Qt::Key_1},
        [&] { plans.setWanted(true); });
    showSearch = actions.add(
        "agents.search",
        {Ui::tr("Search"), Ui::tr("Show how the plan was found"), {}, Qt::CTRL | Qt::Key_2},
        [&] { plans.setWanted(false); });
    auto* const either = new QActionGroup(showPlan);
    for (QAction* action : {showPlan, showSearch})
        either->addAction(action)->setCheckable(true);
    follow = actions.addToggle("agents.follow",
                               {Ui::tr("F&ollow the Agent"),
                                Ui::tr("Keep the selected agent in the middle of the view"),
                                "bullseye", Qt::CTRL | Qt::Key_F},
                               false, [&](bool isOn) { view.setFollowsAgent(isOn); });

    deselect = actions.add("agents.deselect", {Ui::tr("Select No Agent"), {}, {}, Qt::Key_Escape},
                           [&] { view.chooseAgents({}); });

    const auto offer = [&document, &plans, &view, *this] {
        remove->setVisible(document.problem().hasAgents());
        for (QAction* action : {showPlan, showSearch})
            action->setVisible(plans.hasChoice());
        (plans.isOnShow() ? showPlan : showSearch)->setChecked(true);
        for (QAction* action : {follow, deselect}) {
            action->setVisible(plans.isOnShow());
            action->setEnabled(!view.style().chosenAgents.empty());
        }
        follow->setChecked(view.followsAgent());
    };
    QObject::connect(&document, &Document::problemChanged, set, offer);
    QObject::connect(&plans, &PlanClock::showChanged, set, offer);
    for (const auto signal : {&ViewState::styleChanged, &ViewState::followingChanged})
        QObject::connect(&view, signal, set, offer);
}

} // namespace pathscope

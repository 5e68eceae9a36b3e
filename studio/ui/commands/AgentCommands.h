#pragma once

#include "document/Playback.h"
#include "ui/Actions.h"
#include "ui/ViewState.h"

namespace pathscope {

class ToolBox;

/// All but the first are offered only where there are many agents.
struct AgentCommands
{
    AgentCommands(Actions& actions, Document& document, PlanClock& plans, ViewState& view,
                  ToolBox& tools);

    QAction* set;
    QAction* remove;
    QAction* showPlan;
    QAction* showSearch;
    QAction* follow;
    QAction* deselect;
};

} // namespace pathscope

#pragma once

#include "ui/commands/AgentCommands.h"
#include "ui/commands/AlgorithmCommands.h"
#include "ui/commands/BenchmarkCommands.h"
#include "ui/commands/CompareCommands.h"
#include "ui/commands/EditCommands.h"
#include "ui/commands/FileCommands.h"
#include "ui/commands/PresentCommands.h"
#include "ui/commands/StressCommands.h"
#include "ui/commands/TimelineCommands.h"
#include "ui/commands/ViewCommands.h"
#include "ui/commands/WalkCommands.h"

class QMenuBar;

namespace pathscope {

/// All that a user can ask of the window, and where each command stands.
struct Commands // NOLINT(*-member-init): it is only ever made whole, as an aggregate
{
    void fillMenus(QMenuBar& bar) const;
    void fillToolBar(QToolBar& bar) const;

    NewCommands creating;
    OpenCommands opening;
    SaveCommands saving;
    ExportCommands exporting;
    EditCommands edit;
    MapCommands map;
    SearchCommands search;
    PluginCommands plugins;
    StressCommands stress;
    TimelineCommands timeline;
    WalkCommands walk;
    AgentCommands agents;
    CompareCommands compare;
    BenchmarkCommands benchmark;
    ViewCommands view;
    PresentCommands presenting;
    HelpCommands help;
    QAction* tools;
    QAction* panels;
    QAction* quit;
};

} // namespace pathscope

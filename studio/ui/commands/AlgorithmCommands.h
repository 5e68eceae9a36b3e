#pragma once

#include "document/AlgorithmLibrary.h"
#include "document/Playback.h"
#include "document/Scheduler.h"
#include "ui/Actions.h"
#include "ui/Notices.h"

namespace pathscope {

struct SearchCommands
{
    SearchCommands(Actions& actions, Document& document, Scheduler& scheduler, Playback& playback);

    QAction* run;
    QAction* stop;
    QAction* live;
};

struct PluginCommands
{
    PluginCommands(Actions& actions, AlgorithmLibrary& library, RunList& runs, Notices& notices);

    QWidget* chooser; ///< the list of algorithms, for a tool bar to own
    QAction* choose;
    QAction* load;
    QAction* addProgram;
    QAction* create;
    QAction* interpreter;
    QAction* manage;
};

} // namespace pathscope

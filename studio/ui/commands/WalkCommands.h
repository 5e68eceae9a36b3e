#pragma once

#include "document/Playback.h"
#include "ui/Actions.h"

namespace pathscope {

/// Those that are offered only while a robot walks.
struct WalkCommands
{
    WalkCommands(Actions& actions, Document& document, Playback& playback);

    QAction* previousMove;
    QAction* nextMove;
    QAction* previousReplan;
    QAction* nextReplan;
    QAction* byMoves;
    QAction* unschedule; ///< a submenu
};

} // namespace pathscope

#pragma once

#include "document/Playback.h"
#include "ui/Actions.h"
#include "ui/ViewState.h"
#include "ui/panels/PanelId.h"

namespace pathscope {

struct TimelineCommands
{
    TimelineCommands(Actions& actions, RunList& runs, Playback& playback, const ViewState& view,
                     const ShowPanel& showPanel);

    QAction* play;
    QAction* reverse;
    QAction* faster;
    QAction* slower;
    QAction* previous;
    QAction* next;
    QAction* previousEvent;
    QAction* nextEvent;
    QAction* first;
    QAction* last;
    QAction* goTo;
    QAction* bookmark;
    QAction* nameBookmark;
    QAction* previousBookmark;
    QAction* nextBookmark;
    QAction* breakAtCell;
};

} // namespace pathscope

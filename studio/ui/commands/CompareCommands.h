#pragma once

#include "document/AlgorithmLibrary.h"
#include "document/Playback.h"
#include "ui/Actions.h"
#include "ui/Notices.h"
#include "ui/ViewState.h"

namespace pathscope {

struct CompareCommands
{
    CompareCommands(Actions& actions, RunList& runs, const AlgorithmLibrary& library,
                    Playback& playback, ViewState& view, Notices& notices);

    QAction* with;
    QAction* keep;
    QAction* rename;
    QAction* next;
    QAction* remove;
    QAction* difference;
    QAction* align;
    QAction* divergence;
};

} // namespace pathscope

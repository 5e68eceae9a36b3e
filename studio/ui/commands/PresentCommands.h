#pragma once

#include "document/AlgorithmLibrary.h"
#include "document/Playback.h"
#include "ui/tools/ToolBox.h"

namespace pathscope {

struct PresentCommands
{
    PresentCommands(Actions& actions, Document& document, Playback& playback, ViewState& view,
                    ToolBox& tools, const AlgorithmLibrary& library);

    QAction* present;
    QAction* rulers;
};

} // namespace pathscope

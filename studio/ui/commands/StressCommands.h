#pragma once

#include "document/Document.h"
#include "ui/Actions.h"
#include "ui/files/SaveFlow.h"
#include "ui/panels/PanelId.h"

namespace pathscope {

struct StressCommands
{
    StressCommands(Actions& actions, Document& document, SaveFlow& saving, Activities& activities,
                   Notices& notices, const ShowPanel& showPanel);

    QAction* findCase;
};

} // namespace pathscope

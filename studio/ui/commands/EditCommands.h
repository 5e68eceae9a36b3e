#pragma once

#include "document/Playback.h"
#include "ui/Actions.h"
#include "ui/ViewState.h"

namespace pathscope {

class Notices;
class ToolBox;

struct EditCommands
{
    EditCommands(Actions& actions, Document& document, const Playback& playback, ViewState& view,
                 ToolBox& tools, Activities& activities, Notices& notices);

    QAction* undo;
    QAction* redo;
    QAction* cut;
    QAction* copy;
    QAction* paste;
    QAction* clear;
    QAction* selectAll;
};

struct MapCommands
{
    MapCommands(Actions& actions, Document& document, ViewState& view);

    QAction* resize;
    QAction* crop;
    QAction* invert;
    QAction* places;
    QAction* flood;
    QAction* costs;
};

} // namespace pathscope

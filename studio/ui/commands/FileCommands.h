#pragma once

#include "ui/files/ExportFlow.h"
#include "ui/files/OpenFlow.h"
#include "ui/panels/PanelId.h"

namespace pathscope {

class Actions;
class CanvasArea;
class Playback;
class ToolBox;
class ViewState;

struct NewCommands
{
    NewCommands(Actions& actions, Document& document, SaveFlow& saving, Activities& activities,
                const ViewState& view, ToolBox& tools);

    QAction* newMap;
    QAction* generate;
};

struct OpenCommands
{
    OpenCommands(Actions& actions, Document& document, OpenFlow& opening, Notices& notices,
                 const ShowPanel& showPanel);

    QAction* open;
    QAction* recent;
    QAction* examples;
    QAction* import;
    QAction* addRun;
};

struct SaveCommands
{
    SaveCommands(Actions& actions, SaveFlow& saving);

    QAction* save;
    QAction* saveAs;
};

struct ExportCommands
{
    ExportCommands(Actions& actions, const Document& document, const Playback& playback,
                   const ViewState& view, const CanvasArea& canvases, ExportFlow& exporting);

    QAction* video;
    QAction* figure;
    QAction* data;
    QAction* copyPicture;
};

} // namespace pathscope

#pragma once

#include "document/AlgorithmLibrary.h"
#include "ui/Actions.h"
#include "ui/Notices.h"
#include "ui/ViewState.h"

namespace pathscope {

class CanvasArea;

struct ViewCommands
{
    ViewCommands(Actions& actions, const Document& document, ViewState& view, CanvasArea& canvases,
                 Notices& notices);

    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QAction* heatMaps;
    QAction* labels;
    QAction* arrows;
    QAction* routeOnly;
    QAction* layers;
    QAction* themes;
    QAction* languages;
};

struct HelpCommands
{
    HelpCommands(Actions& actions, const AlgorithmLibrary& library);

    QAction* contents;
    QAction* about;
};

/// The one that the user last chose.
void useSavedTheme(ViewState& view);

} // namespace pathscope

// What the menus do. Each add function registers its actions with the studio.
#pragma once

#include "exporter/ExportSettings.h"
#include "ui/Studio.h"

namespace pathscope {

class CanvasArea;
class ToolBox;

void addOpenCommands(Studio& studio);
void addExamples(Studio& studio);
void addSaveCommands(Studio& studio, const CanvasArea& canvases);
void addEditCommands(Studio& studio, ToolBox& tools);
void addViewCommands(Studio& studio);
void addAlgorithmCommands(Studio& studio);

void copyFigure(Studio& studio, const std::vector<RunPointer>& runs,
                const ExportSettings& settings);

/// The list of algorithms for the tool bar.
QWidget* makeAlgorithmChooser(Studio& studio);

} // namespace pathscope

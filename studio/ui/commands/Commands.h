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

/// Does with each file what suits its kind.
void openPaths(Studio& studio, const QStringList& paths);
/// Offers back a crash's unsaved edits, or opens the files, or else a sample.
void startUp(Studio& studio, const QStringList& paths);
void rememberRecentFile(const QString& path);

/// Asks about unsaved work. `proceed` is called once it is saved or given up, and else never.
void whenSafeToDiscard(Studio& studio, const std::function<void()>& proceed);
/// Asks again if the document was edited since `revision`, while the new one was on its way.
void replaceDocument(Studio& studio, const Project& project, const QString& path,
                     std::uint64_t revision, const std::function<void()>& then = {});
/// Without a folder or an extension.
QString documentName(const Studio& studio);

/// Hands over the arguments by which `pathscope export` gets these tracks' runs. If no file holds
/// them, it first asks the user to save a project.
void withCommandLineSource(Studio& studio, const std::vector<std::size_t>& tracks,
                           const std::function<void(std::vector<std::string>)>& use);
void copyFigure(Studio& studio, const std::vector<RunPointer>& runs,
                const ExportSettings& settings);

/// One undo step, made in the background.
void editSlowly(Studio& studio, const QString& name, const Document::Edit& change);

/// The list of algorithms for the tool bar.
QWidget* makeAlgorithmChooser(Studio& studio);

} // namespace pathscope

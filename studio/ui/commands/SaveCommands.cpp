#include "exporter/Export.h"
#include "host/Saving.h"
#include "ui/Words.h"
#include "ui/canvas/CanvasArea.h"
#include "ui/commands/Commands.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Questions.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace pathscope {

namespace {

void exportData(Studio& studio)
{
    const QStringList filters{
        Ui::tr("Fornax solution (*.fornax)"),   Ui::tr("Posthoc trace (*.trace.yaml)"),
        Ui::tr("Posthoc trace (*.trace.json)"), Ui::tr("Route as GeoJSON (*.geojson)"),
        Ui::tr("Route as CSV (*.csv)"),         Ui::tr("Accumulated cost as GeoTIFF (*.tif)"),
        Ui::tr("Text maze (*.maze *.txt)"),     Ui::tr("Moving AI map (*.map)"),
        Ui::tr("Dimdal terrain (*.json *.mem)")};
    const QString path =
        askSavePath(studio.window, Ui::tr("Export Data"), studio.saver.name(), filters);
    if (path.isEmpty())
        return;
    const Track& track = studio.document.runs().active();
    Project project{studio.document.problemOf(track)};
    if (track.run())
        project.runs.push_back({track.run()});
    studio.saving.confirmLosses(project.problem, path, {}, [&studio, project, path](bool) {
        studio.activities.start(
            Ui::tr("Exporting %1").arg(QFileInfo(path).fileName()),
            [project, path](const Task& task) {
                return saveData(project, path.toStdString(), task);
            },
            [&studio, path](const Result<>&) {
                studio.notices.inform(Ui::tr("Exported %1").arg(path));
            });
    });
}

} // namespace

void copyFigure(Studio& studio, const std::vector<RunPointer>& runs, const ExportSettings& settings)
{
    studio.activities.start(
        Ui::tr("Copying the picture"),
        [runs, settings](const Task& task) { return renderFigure(runs, settings, task); },
        [](const Result<QImage>& picture) { QGuiApplication::clipboard()->setImage(*picture); });
}

void addSaveCommands(Studio& studio, const CanvasArea& canvases)
{
    Actions& actions = studio.actions;
    actions.add("file.save", {Ui::tr("&Save"), {}, "save", QKeySequence::Save},
                [&studio] { studio.saving.save(); });
    actions.add("file.saveAs", {Ui::tr("Save &As…"), {}, {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                [&studio] { studio.saving.saveAs(); });
    actions.add("export.video", {Ui::tr("Export &Video…"), {}, "film", Qt::CTRL | Qt::Key_E},
                [&] { askExport(studio, MediaFormat::Mp4, canvases.partInView()); });
    actions.add("export.figure",
                {Ui::tr("Export &Figure…"), {}, "image", Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                [&] { askExport(studio, MediaFormat::Pdf, canvases.partInView()); });
    actions.add(
        "export.data",
        {Ui::tr("Export &Data…"), Ui::tr("Write the run, the route or the map for other programs")},
        [&studio] { exportData(studio); });
    actions.add("edit.copyPicture",
                {Ui::tr("Copy as P&icture"), {}, {}, Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [&] {
                    std::vector<RunPointer> runs;
                    for (const Track* track : studio.document.runs().shown())
                        runs.push_back(track->run() ? track->run()
                                                    : bareRun(studio.document.problem()));
                    copyFigure(studio, runs,
                               {.format = MediaFormat::Png,
                                .iterations = {studio.playback.iteration()},
                                .alignsByProgress = studio.playback.alignsByProgress(),
                                .view = canvases.partInView(),
                                .style = studio.view.style()});
                });
}

} // namespace pathscope

#include "ui/commands/Loading.h"

#include "platform/Installation.h"
#include "ui/Words.h"
#include "ui/commands/Commands.h"

#include <QFileInfo>

namespace pathscope {

namespace {

void streamEvents(Studio& studio, const Opened& opened, const QString& name)
{
    for (const std::string& notice : opened.notices)
        studio.inform(name + ": " + toQt(notice));
    if (opened.runs.empty() || opened.runs.back().run->isFinished())
        return;
    const Task task = studio.activities.start(Ui::tr("Reading %1").arg(name), opened.loadEvents,
                                              [](const Result<>&) {});
    QObject::connect(
        &studio.document, &Document::wasReset, &studio, [task] { task.cancel(); },
        Qt::SingleShotConnection);
}

} // namespace

QStringList openFilters()
{
    return {Ui::tr("All files (*)"),
            Ui::tr("Projects (*.pathscope)"),
            Ui::tr("Mazes and maps (*.maze *.txt *.map *.grid)"),
            Ui::tr("Solutions and traces (*.fornax *.yaml *.json)"),
            Ui::tr("Terrain (*.tif *.tiff *.asc *.hgt *.zip *.png *.json *.mem)"),
            Ui::tr("Scenarios and results (*.scen *.csv)")};
}

void loadDocument(Studio& studio, const QString& path, const OpenOptions& options, bool isOwnFile,
                  const Sequel& then)
{
    const auto work = [path, options](const Task& task) {
        auto opened = openFile(path.toStdString(), options, task);
        if (opened && opened->runs.empty())
            opened->problem.suggestEnds();
        return opened;
    };
    const QString name = QFileInfo(path).fileName();
    studio.activities.start(
        Ui::tr("Opening %1").arg(name), work,
        [=, &studio, revision = studio.document.revision()](const Result<Opened>& opened) {
            replaceDocument(
                studio, *opened, isOwnFile ? QFileInfo(path).absoluteFilePath() : QString(),
                revision, [=, &studio] {
                    studio.document.setSource(QFileInfo(path).absoluteFilePath(), options);
                    if (isOwnFile)
                        rememberRecentFile(path);
                    streamEvents(studio, *opened, name);
                    if (then)
                        then();
                });
        });
}

void addRunsFrom(Studio& studio, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const auto work = [path, map = studio.document.problem()](const Task& task) {
        auto opened = openFile(path.toStdString(), {.map = map}, task);
        return opened && opened->runs.empty()
                   ? fail(Ui::tr("this file holds no run").toStdString(), path.toStdString())
                   : opened;
    };
    studio.activities.start(Ui::tr("Opening %1").arg(name), work,
                            [&studio, name](const Result<Opened>& opened) {
                                studio.document.addRuns(opened->runs);
                                streamEvents(studio, *opened, name);
                            });
}

void addToTerrain(Studio& studio, const QString& name, const TerrainOptions& options)
{
    studio.document.editInBackground(name, [options](Problem& problem, const Task& task) {
        return applyTerrainOptions(problem.map, options, task);
    });
}

void loadSample(Studio& studio, const QString& name, const Sequel& then)
{
    loadDocument(studio, toQt(installedPath("share/pathscope/samples/")) + name, {}, false, then);
}

} // namespace pathscope

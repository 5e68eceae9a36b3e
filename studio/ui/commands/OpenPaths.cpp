#include "document/Recovery.h"
#include "formats/Detect.h"
#include "ui/Words.h"
#include "ui/commands/Commands.h"
#include "ui/commands/Loading.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Questions.h"

#include <QFileInfo>

namespace pathscope {

namespace {

std::optional<OpenOptions> askMapOfTrace(Studio& studio)
{
    const auto answer =
        askChoice(studio.window, Ui::tr("Which map was this trace recorded on?"),
                  Ui::tr("A Posthoc trace does not hold its map."),
                  {Ui::tr("Choose a Map…"), Ui::tr("The Open Map"), Ui::tr("An Empty Grid")});
    const QString path =
        answer == 0 ? askOpenPath(studio.window, Ui::tr("Open a Map"), openFilters()) : QString();
    if (!answer || (answer == 0 && path.isEmpty()))
        return std::nullopt;
    return OpenOptions{.mapFile = path.toStdString(),
                       .map =
                           answer == 1 ? std::optional(studio.document.problem()) : std::nullopt};
}

/// The files of one request, by what is to be done with them.
struct Sorted
{
    QStringList maps;
    QStringList runs;
    QStringList scenarios;
    std::vector<std::string> results;
    std::vector<std::string> features;
    bool beginsWithTrace = false;
};

Sorted sortFiles(Studio& studio, const QStringList& paths)
{
    Sorted sorted;
    for (const QString& path : paths) {
        const auto format =
            QFileInfo(path).isDir() ? Format::Scenario : detectFormat(path.toStdString());
        if (!format) {
            studio.complain(toQt(format.error().message()));
        } else if (format == Format::Plugin) {
            if (askChoice(
                    studio.window, Ui::tr("Load %1 as a plugin?").arg(QFileInfo(path).fileName()),
                    Ui::tr("This runs its code, so load only what you trust."), {Ui::tr("Load")}))
                studio.library.addPlugin(path);
        } else if (format == Format::Scenario) {
            sorted.scenarios << path;
        } else if (format == Format::BenchResults || format == Format::Features) {
            (format == Format::Features ? sorted.features : sorted.results)
                .push_back(path.toStdString());
        } else if (format == Format::Posthoc || format == Format::Fornax
                   || format == Format::Project) {
            sorted.beginsWithTrace =
                sorted.runs.isEmpty() ? format == Format::Posthoc : sorted.beginsWithTrace;
            sorted.runs << path;
        } else {
            sorted.maps << path;
        }
    }
    return sorted;
}

void openMapsAndRuns(Studio& studio, Sorted files)
{
    std::optional<OpenOptions> options = OpenOptions();
    if (files.beginsWithTrace)
        options = files.maps.isEmpty()
                      ? askMapOfTrace(studio)
                      : OpenOptions{.mapFile = files.maps.takeFirst().toStdString()};
    if (!options)
        return;
    options->terrain.featureFiles = files.features;
    const QString first = files.maps.isEmpty() || files.beginsWithTrace ? files.runs.takeFirst()
                                                                        : files.maps.takeFirst();
    whenSafeToDiscard(studio, [=, &studio] {
        loadDocument(studio, first, *options, true, [=, &studio] {
            for (const QString& path : files.runs)
                addRunsFrom(studio, path);
            if (!files.maps.isEmpty())
                studio.inform(Ui::tr("One map is open at a time, so these were left: %1")
                                  .arg(files.maps.join(", ")));
        });
    });
}

} // namespace

void openPaths(Studio& studio, const QStringList& paths)
{
    emit studio.openingBegan();
    const Sorted files = sortFiles(studio, paths);
    if (!files.maps.isEmpty() || !files.runs.isEmpty())
        openMapsAndRuns(studio, files);
    else if (!files.features.empty())
        addToTerrain(studio, Ui::tr("Add Features"), {.featureFiles = files.features});
    if (!files.results.empty())
        studio.benchmark.open(files.results);
    if (files.scenarios.isEmpty())
        return;
    const auto ask = [&studio, files] { askBenchmark(studio, files.scenarios); };
    if (studio.library.hasScanned())
        ask();
    else
        QObject::connect(&studio.library, &AlgorithmLibrary::changed, &studio, ask,
                         Qt::ConnectionType(Qt::SingleShotConnection | Qt::QueuedConnection));
}

void startUp(Studio& studio, const QStringList& paths)
{
    for (const QString& file : Recovery::abandonedFiles()) {
        const auto answer =
            askChoice(studio.window, Ui::tr("Pathscope ended with unsaved edits. Get them back?"),
                      QLocale().toString(QFileInfo(file).lastModified(), QLocale::ShortFormat),
                      {Ui::tr("Recover"), Ui::tr("Discard")});
        if (answer == 1)
            QFile::remove(file);
        if (answer == 0) {
            loadDocument(studio, file, {}, false, [&studio, file] {
                studio.document.setSource({}, {});
                studio.document.markModified();
                emit studio.recovered(file);
            });
            return;
        }
    }
    const std::size_t before = studio.activities.all().size();
    const std::uint64_t revision = studio.document.revision();
    openPaths(studio, paths);
    // Whatever was asked for, there is a map to see.
    if (studio.document.revision() == revision
        && (paths.isEmpty() || studio.activities.all().size() == before))
        loadSample(studio, "maze.maze");
}

} // namespace pathscope

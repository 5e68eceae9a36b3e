#include "document/Picture.h"
#include "document/Recovery.h"
#include "formats/Detect.h"
#include "host/Opening.h"
#include "platform/Installation.h"
#include "ui/Words.h"
#include "ui/commands/Commands.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Questions.h"

#include <QFileInfo>
#include <QSettings>

namespace pathscope {

namespace {

using Sequel = std::function<void()>;

QStringList openFilters()
{
    return {Ui::tr("All files (*)"),
            Ui::tr("Projects (*.pathscope)"),
            Ui::tr("Mazes and maps (*.maze *.txt *.map *.grid)"),
            Ui::tr("Solutions and traces (*.fornax *.yaml *.json)"),
            Ui::tr("Terrain (*.tif *.tiff *.asc *.hgt *.zip *.png *.json *.mem)"),
            Ui::tr("Scenarios and results (*.scen *.csv)")};
}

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

/// Replaces the document, without asking.
void load(Studio& studio, const QString& path, const OpenOptions& options, bool isOwnFile,
          const Sequel& then = {})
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

/// Adds a file's runs to the list. A trace is laid over the open map.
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
        load(studio, first, *options, true, [=, &studio] {
            for (const QString& path : files.runs)
                addRunsFrom(studio, path);
            if (!files.maps.isEmpty())
                studio.inform(Ui::tr("One map is open at a time, so these were left: %1")
                                  .arg(files.maps.join(", ")));
        });
    });
}

void loadSample(Studio& studio, const QString& name, const Sequel& then = {})
{
    load(studio, toQt(installedPath("share/pathscope/samples/")) + name, {}, false, then);
}

void addExamples(Studio& studio)
{
    const auto choose = [&studio](const char* id) {
        studio.library.find(id).map(
            [&](const Algorithm& algorithm) { studio.document.chooseAlgorithm(algorithm); });
    };
    const auto add = [&studio](const QString& id, const QString& text, const QString& file,
                               const Sequel& then) {
        studio.actions.add("example." + id, {text}, [=, &studio] {
            emit studio.openingBegan();
            whenSafeToDiscard(studio, [=, &studio] { loadSample(studio, file, then); });
        });
    };
    add("maze", Ui::tr("A &Maze"), "maze.maze", [=] { choose("astar"); });
    add("comparison", Ui::tr("A &Comparison of Four Algorithms"), "caves.map", [=, &studio] {
        choose("dijkstra");
        for (const char* id : {"astar", "bidirectional-astar", "jps"})
            studio.library.find(id).map(
                [&](const Algorithm& algorithm) { studio.document.compareWith(algorithm); });
        emit studio.panelWanted("runs");
    });
    add("terrain", Ui::tr("A &Terrain with an Observer"), "terrain.pathscope", [=, &studio] {
        choose("astar");
        emit studio.panelWanted("terrain");
        emit studio.panelWanted("route");
    });
    add("faulty", Ui::tr("A &Faulty Algorithm to Debug"), "scattered.map", [&studio] {
        const std::string plugin =
            installedPath("lib/pathscope/examples/faulty-astar").append(librarySuffix);
        studio.activities.start(
            Ui::tr("Opening %1").arg("faulty-astar"),
            [plugin](const Task& task) { return describePlugin(plugin, task); },
            [&studio](const Result<Algorithm>& algorithm) {
                studio.document.chooseAlgorithm(*algorithm);
                emit studio.panelWanted("checks");
                studio.inform(Ui::tr("This A* promises the cheapest path and misses it. Click a "
                                     "fault below to see why."));
            });
    });
}

void addRecentMenu(Studio& studio)
{
    auto* const menu = new QMenu(&studio.window);
    studio.actions.adopt("file.recent", {Ui::tr("Open &Recent")}, menu->menuAction());
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&studio, menu] {
        menu->clear();
        for (const QString& path : QSettings().value("recentFiles").toStringList())
            menu->addAction(menuText(path), menu, [&studio, path] { openPaths(studio, {path}); });
        if (menu->isEmpty())
            menu->addAction(Ui::tr("No recent files"))->setEnabled(false);
    });
}

} // namespace

void rememberRecentFile(const QString& path)
{
    QSettings settings;
    QStringList files = settings.value("recentFiles").toStringList();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    settings.setValue("recentFiles", files.mid(0, 10));
}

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
            load(studio, file, {}, false, [&studio, file] {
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

void addOpenCommands(Studio& studio)
{
    Actions& actions = studio.actions;
    const auto addImport = [&](const QString& id, const Actions::Look& look,
                               const QStringList& filters,
                               const std::function<void(const QString&)>& use) {
        actions.add(id, look, [=, &studio] {
            if (const QString path =
                    askOpenPath(studio.window, studio.actions[id]->iconText(), filters);
                !path.isEmpty())
                use(path);
        });
    };
    const QStringList rasters{Ui::tr("Rasters (*.tif *.tiff *.asc *.png)"),
                              Ui::tr("All files (*)")};
    actions.add("file.new", {Ui::tr("&New Map…"), {}, "file-earmark-plus", QKeySequence::New},
                [&studio] { askNewMap(studio); });
    actions.add("file.generate",
                {Ui::tr("&Generate…"), Ui::tr("Generate a maze or a terrain"), "dice-5",
                 Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                [&studio] { askGenerate(studio); });
    actions.add("file.open",
                {Ui::tr("&Open…"), Ui::tr("Open a map, a run, a project or scenarios"),
                 "folder2-open", QKeySequence::Open},
                [&studio] {
                    openPaths(studio, askOpenPaths(studio.window, Ui::tr("Open"), openFilters()));
                });
    addImport("compare.add", {Ui::tr("&Add a Run from a File…")}, openFilters(),
              [&studio](const QString& path) { addRunsFrom(studio, path); });
    addImport("import.picture", {Ui::tr("&Picture as Walls…")},
              {Ui::tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.pbm *.pgm)")},
              [&studio](const QString& path) {
                  studio.document.editInBackground(
                      Ui::tr("Import a Picture"), [path](Problem& problem, const Task&) {
                          return mapFromPicture(path).map([&](const Map& map) {
                              (problem = {map, problem.rules}).suggestEnds();
                          });
                      });
              });
    addImport("import.costs", {Ui::tr("Raster of &Costs…")}, rasters,
              [&studio](const QString& path) {
                  whenSafeToDiscard(studio, [&studio, path] {
                      load(studio, path, {.rasterIsCost = true}, false);
                  });
              });
    addImport("import.features", {Ui::tr("&Roads and Land Cover…")},
              {Ui::tr("Features (*.geojson *.json *.osm *.pbf)")}, [&studio](const QString& path) {
                  addToTerrain(studio, Ui::tr("Add Features"),
                               {.featureFiles = {path.toStdString()}});
              });
    addImport("import.classes", {Ui::tr("Raster of C&lasses…")}, rasters,
              [&studio](const QString& path) {
                  addToTerrain(studio, Ui::tr("Add Classes"), {.classesFile = path.toStdString()});
              });
    addRecentMenu(studio);
    addExamples(studio);
}

} // namespace pathscope

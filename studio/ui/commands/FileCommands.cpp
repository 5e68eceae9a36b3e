#include "ui/commands/FileCommands.h"

#include "formats/FileNames.h"
#include "grid/Agents.h"
#include "ui/Words.h"
#include "ui/canvas/CanvasArea.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/files/Filters.h"
#include "ui/files/RecentFiles.h"
#include "ui/widgets/Questions.h"

namespace pathscope {

namespace {

QAction* addRecentMenu(Actions& actions, OpenFlow& opening)
{
    QMenu* const menu = actions.addMenu("file.recent", {Ui::tr("Open &Recent")});
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&opening, menu] {
        menu->clear();
        for (const QString& path : recentFiles())
            menu->addAction(menuText(path), menu, [&opening, path] { opening.open({path}); });
        if (menu->isEmpty())
            menu->addAction(Ui::tr("No recent files"))->setEnabled(false);
    });
    return menu->menuAction();
}

/// It opens in the middle of the walk, where there is both fog and a trail.
void sendRobotIntoBuilding(Project& project)
{
    project.problem.rules.diagonals = true;
    project.problem.sensor = 9;
    project.view["timeStep"] = 70;
}

void fillWarehouse(Project& project)
{
    project.problem =
        withAgents(project.problem.map, scatterAgents(project.problem.map, 100, 1).value());
}

/// Three agents meet at a junction, and each conflict splits the tree.
void crossAtJunction(Project& project)
{
    project.problem =
        withAgents(project.problem.map, {{{0, 2}, {6, 2}}, {{6, 2}, {1, 2}}, {{3, 0}, {3, 4}}});
    project.view["plan"] = QJsonObject{{"shown", false}};
}

QAction* addExampleMenu(Actions& actions, OpenFlow& opening, Notices& notices,
                        const ShowPanel& showPanel)
{
    QMenu* const menu = actions.addMenu("examples", {Ui::tr("&Examples")});
    const auto add = [&](const QString& id, const QString& text, const QString& file,
                         const std::vector<std::string>& algorithms,
                         const std::vector<PanelId>& panels = {}, const QString& advice = {},
                         const std::function<void(Project&)>& setUp = {}) {
        const auto present = [=, &notices] {
            std::ranges::for_each(panels, showPanel);
            if (!advice.isEmpty())
                notices.inform(advice);
        };
        menu->addAction(actions.add("example." + id, {text}, [=, &opening, &notices] {
            emit notices.outdated();
            opening.openSample(file, algorithms, present, setUp);
        }));
    };
    add("maze", Ui::tr("A &Maze"), "maze.maze", {"astar"});
    add("comparison", Ui::tr("A &Comparison of Four Algorithms"), "caves.map",
        {"dijkstra", "astar", "bidirectional-astar", "jps"}, {PanelId::Runs});
    add("terrain", Ui::tr("A &Terrain with an Observer"), "terrain.pathscope", {"astar"},
        {PanelId::Terrain, PanelId::Route});
    add("robot", Ui::tr("A &Robot in an Unknown Building"), "building.maze", {"dstar-lite"}, {},
        Ui::tr("Press Space to let the robot walk on. Pause it and draw a wall, and it replans."),
        sendRobotIntoBuilding);
    add("warehouse", Ui::tr("A &Warehouse Full of Agents"), "warehouse.map", {"lacam"}, {},
        Ui::tr("Press Space to play the plan. Click an agent to see its path and its waits."),
        fillWarehouse);
    add("cbs", Ui::tr("A Small Tree of Conflict-&Based Search"), "junction.map", {"cbs"},
        {PanelId::Tree},
        Ui::tr("Click a node of the tree to see its paths, its constraints and its conflict. Plan, "
               "below the timeline, plays the answer."),
        crossAtJunction);
    add("faulty", Ui::tr("A &Faulty Algorithm to Debug"), "scattered.map", {"faulty-astar"},
        {PanelId::Checks},
        Ui::tr(
            "This A* promises the cheapest path and misses it. Click a fault below to see why."));
    return menu->menuAction();
}

/// A command that first asks for a file.
QAction* addFileCommand(Actions& actions, const QString& id, const QString& text,
                        const QStringList& filters, const std::function<void(const QString&)>& use)
{
    return actions.add(id, {text}, [=, &window = actions.window()] {
        if (const QString path = askOpenPath(window, plainName(text), filters); !path.isEmpty())
            use(path);
    });
}

QAction* addImportMenu(Actions& actions, Document& document, OpenFlow& opening)
{
    QAction* const map =
        addFileCommand(actions, "import.map", Ui::tr("&Picture, Raster or Robot Map…"),
                       openFilters({FileFormat::Content::Map}),
                       [&](const QString& path) { opening.open({path}); });
    QAction* const features = addFileCommand(
        actions, "import.features", Ui::tr("&Roads and Land Cover…"),
        openFilters({FileFormat::Content::Features}), [&](const QString& path) {
            opening.addToTerrain(Ui::tr("Add Features"), {.featureFiles = {pathFromQt(path)}});
        });
    QAction* const classes = addFileCommand(
        actions, "import.classes", Ui::tr("Raster of C&lasses…"),
        openFilters({FileFormat::Content::Map}), [&](const QString& path) {
            opening.addToTerrain(Ui::tr("Add Classes"), {.classesFile = pathFromQt(path)});
        });
    QObject::connect(&document, &Document::problemChanged, features, [=, &document] {
        for (QAction* action : {features, classes})
            action->setVisible(document.problem().map.terrain.has_value());
    });
    return actions.addMenu("import", {Ui::tr("&Import")}, {map, nullptr, features, classes})
        ->menuAction();
}

} // namespace

NewCommands::NewCommands(Actions& actions, Document& document, SaveFlow& saving,
                         Activities& activities, const ViewState& view, ToolBox& tools)
{
    newMap = actions.add("file.new",
                         {Ui::tr("&New Map…"), {}, "file-earmark-plus", QKeySequence::New}, [&] {
                             if (const auto problem = askNewMap(actions.window()))
                                 saving.whenSafeToDiscard([&, problem] {
                                     document.reset({*problem});
                                     tools.choose("brush");
                                 });
                         });
    const auto generateMap = [&](const GeneratorChoice& choice) {
        activities.start(
            Ui::tr("Generating"),
            [choice](const Task&) { return pathscope::generate(choice.id, choice.options); },
            [&, givenUp = document.revision()](const Result<Problem>& problem) {
                saving.whenStillSafeToDiscard(givenUp,
                                              [&, problem] { document.reset({*problem}); });
            });
    };
    generate =
        actions.add("file.generate",
                    {Ui::tr("&Generate…"), Ui::tr("Generate a maze or a terrain"), "dice-5",
                     Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                    [&, generateMap] {
                        if (const auto choice = askGenerate(actions.window(), *view.style().theme))
                            saving.whenSafeToDiscard([=] { generateMap(*choice); });
                    });
}

OpenCommands::OpenCommands(Actions& actions, Document& document, OpenFlow& opening,
                           Notices& notices, const ShowPanel& showPanel)
{
    open = actions.add(
        "file.open",
        {Ui::tr("&Open…"), Ui::tr("Open a map, a run, a project or scenarios"), "folder2-open",
         QKeySequence::Open},
        [&] { opening.open(askOpenPaths(actions.window(), Ui::tr("Open"), openFilters())); });
    recent = addRecentMenu(actions, opening);
    examples = addExampleMenu(actions, opening, notices, showPanel);
    import = addImportMenu(actions, document, opening);
    addRun = addFileCommand(actions, "compare.add", Ui::tr("&Add a Run from a File…"),
                            openFilters({FileFormat::Content::Project, FileFormat::Content::Run,
                                         FileFormat::Content::Trace, FileFormat::Content::Plan}),
                            [&](const QString& path) { opening.addRunsFrom(path); });
}

SaveCommands::SaveCommands(Actions& actions, SaveFlow& saving)
{
    save = actions.add("file.save", {Ui::tr("&Save"), {}, "save", QKeySequence::Save},
                       [&] { saving.save(); });
    saveAs =
        actions.add("file.saveAs", {Ui::tr("Save &As…"), {}, {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                    [&] { saving.saveAs(); });
}

ExportCommands::ExportCommands(Actions& actions, const Document& document, const Playback& playback,
                               const ViewState& view, const CanvasArea& canvases,
                               ExportFlow& exporting)
{
    const auto screen = [&] {
        return OnScreen{document, playback, view, canvases.partInView(),
                        canvases.firstCanvas().viewport().shorterSide()};
    };
    const auto ask = [&](MediaFormat format) {
        return [&, screen, format] {
            if (exporting.checkFinished(document.runs().shown()))
                askExport(actions.window(), screen(), format, exporting);
        };
    };
    video =
        actions.add("export.video", {Ui::tr("Export &Video…"), {}, "film", Qt::CTRL | Qt::Key_E},
                    ask(MediaFormat::Mp4));
    figure = actions.add("export.figure",
                         {Ui::tr("Export &Figure…"), {}, "image", Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                         ask(MediaFormat::Pdf));
    data = actions.add(
        "export.data",
        {Ui::tr("Export &Data…"), Ui::tr("Write the run, the route or the map for other programs")},
        [&] { exporting.exportData(); });
    copyPicture = actions.add(
        "edit.copyPicture", {Ui::tr("Copy as P&icture"), {}, {}, Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [&, screen] {
            const RunsToExport runs(document);
            const std::vector<RunId> ids = screen().runIds();
            ExportSettings settings = screen().settings(MediaFormat::Png);
            settings.takeTextsFrom(runs.savedOf(ids));
            exporting.copyFigure(runs.recordingsOf(ids), settings);
        });
}

} // namespace pathscope

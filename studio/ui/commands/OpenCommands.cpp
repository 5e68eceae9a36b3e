#include "document/Picture.h"
#include "ui/Words.h"
#include "ui/commands/Commands.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/files/RecentFiles.h"
#include "ui/widgets/Questions.h"

namespace pathscope {

namespace {

void addRecentMenu(Studio& studio)
{
    auto* const menu = new QMenu(&studio.window);
    studio.actions.adopt("file.recent", {Ui::tr("Open &Recent")}, menu->menuAction());
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&studio, menu] {
        menu->clear();
        for (const QString& path : recentFiles())
            menu->addAction(menuText(path), menu, [&studio, path] { studio.opening.open({path}); });
        if (menu->isEmpty())
            menu->addAction(Ui::tr("No recent files"))->setEnabled(false);
    });
}

} // namespace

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
                    studio.opening.open(askOpenPaths(studio.window, Ui::tr("Open"), openFilters()));
                });
    addImport("compare.add", {Ui::tr("&Add a Run from a File…")}, openFilters(),
              [&studio](const QString& path) { studio.opening.addRunsFrom(path); });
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
    addImport(
        "import.costs", {Ui::tr("Raster of &Costs…")}, rasters,
        [&studio](const QString& path) { studio.opening.import(path, {.rasterIsCost = true}); });
    addImport("import.features", {Ui::tr("&Roads and Land Cover…")},
              {Ui::tr("Features (*.geojson *.json *.osm *.pbf)")}, [&studio](const QString& path) {
                  studio.opening.addToTerrain(Ui::tr("Add Features"),
                                              {.featureFiles = {path.toStdString()}});
              });
    addImport(
        "import.classes", {Ui::tr("Raster of C&lasses…")}, rasters, [&studio](const QString& path) {
            studio.opening.addToTerrain(Ui::tr("Add Classes"), {.classesFile = path.toStdString()});
        });
    addRecentMenu(studio);
    addExamples(studio);
}

} // namespace pathscope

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

/// Says what the format would lose, and writes the file in the background. `then` is told whether
/// the file holds the whole map.
void write(Studio& studio, const Project& project, const QString& path,
           const std::function<void(bool isWhole)>& then)
{
    if (path.isEmpty())
        return;
    const std::string file = path.toStdString();
    const auto findLosses = [problem = project.problem, file](const Task&) {
        return Result<std::vector<std::string>>(
            lossesOf(problem, dataFormatOf(file).value_or(DataFormat::Project)));
    };
    studio.activities.start(
        Ui::tr("Saving"), findLosses, [=, &studio](const Result<std::vector<std::string>>& losses) {
            if (!losses->empty()
                && !askChoice(studio.window, Ui::tr("This format cannot hold everything."),
                              Ui::tr("It would lose %1. A project keeps it all.")
                                  .arg(toQt(joined(*losses, "; "))),
                              {Ui::tr("Save Anyway")}))
                return;
            studio.activities.start(
                Ui::tr("Saving"),
                [project, file](const Task& task) { return saveData(project, file, task); },
                [then, isWhole = losses->empty()](const Result<>&) { then(isWhole); });
        });
}

void saveTo(Studio& studio, const QString& path, const std::function<void()>& then)
{
    const bool isProject = dataFormatOf(path.toStdString()) == DataFormat::Project;
    write(studio, studio.document.project(), path,
          [=, &studio, revision = studio.document.revision()](bool isWhole) {
              if (isProject || (isWhole && !studio.document.hasUnsavedRuns())) {
                  studio.document.markSaved(path, revision);
                  rememberRecentFile(path);
              }
              if (then)
                  then();
          });
}

void saveAs(Studio& studio, bool onlyAsProject, const std::function<void()>& then = {})
{
    QStringList filters{Ui::tr("Projects (*.pathscope)")};
    if (!onlyAsProject)
        filters << Ui::tr("Text maze (*.maze *.txt)") << Ui::tr("Moving AI map (*.map)");
    saveTo(studio, askSavePath(studio.window, Ui::tr("Save"), documentName(studio), filters), then);
}

/// A file of another kind is never replaced without a question, since it may hold less.
void save(Studio& studio, bool onlyAsProject, const std::function<void()>& then = {})
{
    if (hasSuffix(studio.document.path().toStdString(), ".pathscope"))
        saveTo(studio, studio.document.path(), then);
    else
        saveAs(studio, onlyAsProject, then);
}

void exportData(Studio& studio)
{
    const QStringList filters{
        Ui::tr("Fornax solution (*.fornax)"),   Ui::tr("Posthoc trace (*.trace.yaml)"),
        Ui::tr("Posthoc trace (*.trace.json)"), Ui::tr("Route as GeoJSON (*.geojson)"),
        Ui::tr("Route as CSV (*.csv)"),         Ui::tr("Accumulated cost as GeoTIFF (*.tif)"),
        Ui::tr("Text maze (*.maze *.txt)"),     Ui::tr("Moving AI map (*.map)"),
        Ui::tr("Dimdal terrain (*.json *.mem)")};
    const QString path =
        askSavePath(studio.window, Ui::tr("Export Data"), documentName(studio), filters);
    const Track& track = studio.document.activeTrack();
    Project project{studio.problemOf(track)};
    if (track.run())
        project.runs.push_back({track.run()});
    write(studio, project, path,
          [&studio, path](bool) { studio.inform(Ui::tr("Exported %1").arg(path)); });
}

/// How to repeat the runs from the file that was opened, if nothing but the query has changed
/// since.
std::optional<std::vector<std::string>> argumentsFromSource(const Document& document,
                                                            const std::vector<std::size_t>& chosen)
{
    const Document::Source& source = document.source();
    const Problem& problem = document.problem();
    if (source.path.isEmpty() || source.map != problem.map || source.options.map || chosen.empty())
        return std::nullopt;
    std::vector<std::string> words{source.path.toStdString()};
    const auto add = [&](bool applies, const std::string& word) {
        if (applies)
            words.push_back(word);
    };
    add(!source.options.mapFile.empty(), "--map=" + source.options.mapFile);
    add(source.options.rasterIsCost, "--raster=cost");
    for (const std::string& features : source.options.terrain.featureFiles)
        add(true, "--features=" + features);

    const bool areLive = document.tracks().at(chosen.front())->isLive();
    for (const std::size_t index : chosen) {
        const Track& track = *document.tracks().at(index);
        const std::size_t number =
            std::ranges::find(source.runs, track.run(), &std::weak_ptr<const Run>::lock)
            - source.runs.begin();
        const auto& algorithm = track.algorithm();
        if (track.isLive() != areLive
            || (algorithm ? algorithm->isProgram() && chosen.size() > 1
                          : number == source.runs.size()))
            return std::nullopt;
        if (!algorithm)
            add(source.runs.size() > 1, fmt::format("--run={}", number + 1));
        else if (algorithm->isProgram())
            add(true, "--program=" + algorithm->command);
        else
            add(true, "--algorithm=" + specificationOf(*algorithm));
    }
    add(areLive && problem.start, "--from=" + toText(problem.start.value_or(Point())));
    add(areLive, "--to=" + (problem.goal ? toText(*problem.goal) : "none"));
    add(areLive, problem.rules.diagonals ? "--moves=8" : "--moves=4");
    add(areLive && problem.rules.diagonals,
        problem.rules.cutsCorners ? "--cut-corners" : "--no-cut-corners");
    return words;
}

} // namespace

QString documentName(const Studio& studio)
{
    const Document& document = studio.document;
    const QString name =
        QFileInfo(document.path().isEmpty() ? document.source().path : document.path()).baseName();
    return name.isEmpty() ? Ui::tr("untitled") : name;
}

void whenSafeToDiscard(Studio& studio, const std::function<void()>& proceed)
{
    const auto answer =
        studio.document.isModified()
            ? askChoice(studio.window, Ui::tr("Save the changes to %1?").arg(documentName(studio)),
                        {}, {Ui::tr("Save"), Ui::tr("Discard")})
            : 1;
    if (answer == 0)
        save(studio, false, [&studio, proceed] { whenSafeToDiscard(studio, proceed); });
    else if (answer == 1)
        proceed();
}

void replaceDocument(Studio& studio, const Project& project, const QString& path,
                     std::uint64_t revision, const std::function<void()>& then)
{
    const auto replace = [=, &studio] {
        studio.document.reset(project, path);
        if (then)
            then();
    };
    revision == studio.document.revision() ? replace() : whenSafeToDiscard(studio, replace);
}

void withCommandLineSource(Studio& studio, const std::vector<std::size_t>& tracks,
                           const std::function<void(std::vector<std::string>)>& use)
{
    if (const auto words = argumentsFromSource(studio.document, tracks)) {
        use(*words);
        return;
    }
    if (!askChoice(studio.window,
                   Ui::tr("A command needs these runs in a file. Save them as a project?"), {},
                   {Ui::tr("Save")}))
        return;
    std::vector<std::string> numbers;
    for (const std::size_t index : tracks) {
        const auto upTo = std::span(studio.document.tracks()).first(index + 1);
        numbers.push_back(
            fmt::format("--run={}", std::ranges::count_if(upTo, [](const auto& track) {
                            return track->run() != nullptr;
                        })));
    }
    save(studio, true, [&studio, numbers, use] {
        std::vector<std::string> words{studio.document.path().toStdString()};
        words.insert(words.end(), numbers.begin(), numbers.end());
        use(words);
    });
}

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
                [&studio] { save(studio, false); });
    actions.add("file.saveAs", {Ui::tr("Save &As…"), {}, {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                [&studio] { saveAs(studio, false); });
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
                    for (const Track* track : studio.document.shownTracks())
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

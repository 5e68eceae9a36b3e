#include "ui/files/OpenFlow.h"

#include "document/Scheduler.h"
#include "formats/FileNames.h"
#include "formats/Files.h"
#include "platform/Installation.h"
#include "ui/ViewState.h"
#include "ui/Words.h"
#include "ui/dialogs/ImportDialog.h"
#include "ui/files/Filters.h"
#include "ui/files/RecentFiles.h"
#include "ui/widgets/Questions.h"

#include <QDateTime>
#include <QFileInfo>

namespace pathscope {

/// The files of one request, by what is to be done with them.
struct OpenFlow::Sorted
{
    QStringList maps;
    QStringList runs;
    QStringList scenarios;
    std::vector<std::string> results;
    std::vector<std::string> features;
    bool firstRunNeedsMap = false;
    bool hasPlan = false;
    std::string scenarioOfPlans;
};

OpenFlow::OpenFlow(QWidget& window, Document& document, Loader& loader, Saver& saver,
                   SaveFlow& saving, Activities& activities, Notices& notices,
                   const ViewState& view)
    : m_window(window)
    , m_document(document)
    , m_loader(loader)
    , m_saver(saver)
    , m_saving(saving)
    , m_activities(activities)
    , m_notices(notices)
    , m_view(view)
{
    connect(&saver, &Saver::changedOnDisk, this, [this] {
        const QString path = m_saver.path();
        emit m_notices.posted({Notice::Level::Information,
                               tr("%1 has changed on disk.").arg(QFileInfo(path).fileName()),
                               {{tr("Open It Again"), [this, path] { open({path}); }}}});
    });
}

void OpenFlow::open(const QStringList& paths)
{
    emit m_notices.outdated();
    const Sorted files = sort(paths);
    if (!files.maps.isEmpty() || !files.runs.isEmpty())
        openMapsAndRuns(files);
    else if (!files.features.empty())
        addToTerrain(tr("Add Features"), {.featureFiles = files.features});
    if (!files.results.empty())
        emit resultsGiven(files.results);
    if (!files.scenarios.isEmpty())
        emit scenariosGiven(files.scenarios);
}

OpenFlow::Sorted OpenFlow::sort(const QStringList& paths)
{
    Sorted sorted;
    for (const QString& path : paths) {
        using enum FileFormat::Content;
        const auto format =
            QFileInfo(path).isDir()
                ? Scenario
                : detectFormat(pathFromQt(path)).map([](const FileFormat* detected) {
                      return detected->description().content;
                  });
        if (!format) {
            m_notices.complain(toQt(format.error().message()));
        } else if (format == Plugin) {
            if (askChoice(m_window, tr("Load %1 as a plugin?").arg(QFileInfo(path).fileName()),
                          tr("This runs its code, so load only what you trust."), {tr("Load")}))
                emit pluginGiven(path);
        } else if (format == Experiment) {
            emit experimentGiven(path);
        } else if (format == Scenario) {
            sorted.scenarios << path;
        } else if (format == Results || format == Features) {
            (format == Features ? sorted.features : sorted.results).push_back(pathFromQt(path));
        } else if (format == Trace || format == Run || format == Project || format == Plan) {
            sorted.hasPlan = sorted.hasPlan || format == Plan;
            sorted.firstRunNeedsMap =
                sorted.runs.isEmpty() ? format == Trace || format == Plan : sorted.firstRunNeedsMap;
            sorted.runs << path;
        } else {
            sorted.maps << path;
        }
    }
    if (sorted.hasPlan && sorted.scenarios.size() == 1)
        sorted.scenarioOfPlans = pathFromQt(sorted.scenarios.takeFirst());
    return sorted;
}

void OpenFlow::openMapsAndRuns(Sorted files)
{
    OpenOptions given{.terrain = {.featureFiles = files.features}, .plan = {files.scenarioOfPlans}};
    if (files.firstRunNeedsMap && !files.maps.isEmpty())
        given.mapFile = pathFromQt(files.maps.takeFirst());
    const QString first = files.maps.isEmpty() || files.firstRunNeedsMap ? files.runs.takeFirst()
                                                                         : files.maps.takeFirst();
    const auto options = given.mapFile.empty() ? askHowToOpen(first, given) : given;
    if (!options)
        return;
    replaceDocument(first, *options, [this, files](const OpenedSource& file) {
        showAsOwnFile(file);
        for (const QString& path : files.runs)
            addRunsFrom(path, {files.scenarioOfPlans});
        if (!files.maps.isEmpty())
            m_notices.inform(
                tr("One map is open at a time, so these were left: %1").arg(files.maps.join(", ")));
    });
}

std::optional<OpenOptions> OpenFlow::askHowToOpen(const QString& path, const OpenOptions& given)
{
    const auto format = detectFormat(pathFromQt(path));
    if (!format || (*format)->description().choices.empty())
        return given;
    return askImport(m_window, {QFileInfo(path).fileName(), (*format)->description().choices, given,
                                std::bind_front(openWholeFile, pathFromQt(path)),
                                m_document.problem(), m_view.style().theme});
}

void OpenFlow::openSample(const QString& name, const std::vector<std::string>& algorithms,
                          const Sequel& then, const std::function<void(Project&)>& setUp)
{
    replaceDocument(toQt(installedPath("share/pathscope/samples/")) + name, {},
                    [this, algorithms, then, setUp](OpenedSource file) {
                        for (const std::string& id : algorithms)
                            file.add({.recipe = Recipe{.id = id, .name = id}});
                        file.view = Scheduler::liveView();
                        if (setUp)
                            setUp(file);
                        m_loader.show(file);
                        if (then)
                            then();
                    });
}

void OpenFlow::replaceDocument(const QString& path, const OpenOptions& options,
                               const std::function<void(const OpenedSource&)>& show)
{
    const auto work = [path, options](const Task& task) {
        auto opened = openSource(path, options, task);
        if (opened && opened->runs.empty() && opened->unrecorded.empty())
            opened->problem.suggestEnds();
        // A reader that never looks at the task must not bring in a file that was cancelled.
        return task.proceed().and_then([&] { return opened; });
    };
    m_saving.whenSafeToDiscard([=, this] {
        // Of two files, the one that was asked for last is the one to end up with.
        m_replacing.cancel();
        m_replacing = m_activities.start(
            tr("Opening %1").arg(QFileInfo(path).fileName()), work,
            [this, show, givenUp = m_document.revision()](const Result<OpenedSource>& file) {
                m_saving.whenStillSafeToDiscard(givenUp, [this, show, file] {
                    tellOf(*file);
                    show(*file);
                });
            });
    });
}

void OpenFlow::showAsOwnFile(const OpenedSource& file)
{
    m_loader.show(file);
    m_saver.setFile(file.source.path, file.source.stamp);
    rememberRecentFile(file.source.path);
}

void OpenFlow::addRunsFrom(const QString& path, const PlanOptions& plan)
{
    const auto format = detectFormat(pathFromQt(path));
    // A file of several plans cannot be read without their scenario.
    const bool mustAsk =
        format && (*format)->offers(FileFormat::Choice::Row) && plan.scenarioFile.empty();
    const OpenOptions given{.map = m_document.problem(), .plan = plan};
    const auto options = mustAsk ? askHowToOpen(path, given) : given;
    if (!options)
        return;
    const auto work = [path, chosen = *options](const Task& task) {
        auto opened = openSource(path, chosen, task);
        return opened && opened->runs.empty()
                   ? fail(tr("this file holds no run").toStdString(), pathFromQt(path))
                   : opened;
    };
    m_activities.start(tr("Opening %1").arg(QFileInfo(path).fileName()), work,
                       [this](const Result<OpenedSource>& file) {
                           tellOf(*file);
                           m_loader.addRuns(*file);
                       });
}

void OpenFlow::addToTerrain(const QString& name, const TerrainOptions& options)
{
    const auto apply = [problem = m_document.problem()](const OpenOptions& chosen,
                                                        const Task& task) {
        Opened opened{{problem}};
        return applyTerrainOptions(opened.problem.map, chosen.terrain, task)
            .map([&](const Notes& notes) {
                opened.notices = notes;
                return opened;
            });
    };

    const auto chosen = askImport(m_window, {toQt(fileNameOf(options.files().front())),
                                             {},
                                             {.terrain = options},
                                             apply,
                                             m_document.problem(),
                                             m_view.style().theme});
    if (chosen)
        m_document.editInBackground(
            name, [terrain = chosen->terrain](Problem& problem, const Task& task) {
                return applyTerrainOptions(problem.map, terrain, task).map([](const Notes&) {});
            });
}

void OpenFlow::tellOf(const OpenedSource& file)
{
    if (!file.notices.empty())
        m_notices.inform(QFileInfo(file.source.path).fileName() + ": "
                         + toQt(joined(file.notices, "; ")));
}

void OpenFlow::startUp(Recovery& recovery, const QStringList& paths)
{
    if (offerRecovery(recovery, paths))
        return;
    const std::size_t before = m_activities.all().size();
    open(paths);
    // Whatever was asked for, there is a map to see.
    if (m_loader.origin().path.isEmpty() && m_activities.all().size() == before)
        openSample("maze.maze", {"astar"});
}

bool OpenFlow::offerRecovery(Recovery& recovery, const QStringList& paths)
{
    const QStringList copies = Recovery::abandonedCopies();
    for (const QString& copy : copies) {
        const QString document = Recovery::documentOf(copy);
        QStringList details{
            document, QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat)};
        if (copy != copies.last())
            details << tr(
                "There is more unsaved work. It is offered next, or when Pathscope next starts.");
        const auto answer =
            askChoice(m_window, tr("Pathscope ended with unsaved edits. Get them back?"),
                      details.join('\n').trimmed(), {tr("Recover"), tr("Discard")});
        if (answer == 1)
            jobPool().start([copy] { Recovery::discard(copy); });
        if (answer != 0)
            continue;
        const auto restore = [this, &recovery, copy, paths,
                              document](const Recovery::Recovered& recovered) {
            recovery.restore(recovered, copy);
            if (!recovered.lostRuns.isEmpty())
                m_notices.complain(tr("These runs had not been copied yet, so save under a new "
                                      "name, and add them from %1: %2")
                                       .arg(document, recovered.lostRuns.join(", ")));
            else if (!paths.isEmpty() && QFileInfo(paths.front()) != QFileInfo(recovered.path))
                m_notices.inform(
                    tr("One map is open at a time, so these were left: %1").arg(paths.join(", ")));
        };
        m_activities.start(
            tr("Recovering"), [copy](const Task& task) { return Recovery::read(copy, task); },
            [this, restore, givenUp = m_document.revision()](const auto& recovered) {
                m_saving.whenStillSafeToDiscard(givenUp, [=] { restore(*recovered); });
            });
        return true;
    }
    return false;
}

} // namespace pathscope

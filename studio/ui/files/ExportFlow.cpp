#include "ui/files/ExportFlow.h"

#include "exporter/Export.h"
#include "exporter/ExportChoices.h"
#include "exporter/FrameFolder.h"
#include "formats/FileNames.h"
#include "io/Opening.h"
#include "io/Saving.h"
#include "io/StandInMap.h"
#include "ui/Words.h"
#include "ui/dialogs/VideoPlayer.h"
#include "ui/files/CommandLine.h"
#include "ui/files/Filters.h"
#include "ui/widgets/Questions.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QGuiApplication>
#include <QSettings>

namespace pathscope {

namespace {

/// Mazes, terrains and plans go to different programs, so each has its own last choice.
QString lastFormatKey(const Problem& problem)
{
    if (problem.hasAgents())
        return "export/agentData";
    return problem.map.terrain ? "export/terrainData" : "export/mazeData";
}

/// The likeliest comes first.
std::vector<const FileFormat*> dataFormatsFor(const Problem& problem, const Run* run)
{
    std::vector<const FileFormat*> offered;
    std::ranges::copy_if(fileFormats(), std::back_inserter(offered), [&](const FileFormat* format) {
        return !format->description().writes.empty() && !format->holds(FileFormat::Content::Project)
               && format->suits(problem) && (run || !format->needsRun());
    });
    const auto putFirst = [&](const std::string& id) {
        std::ranges::stable_partition(
            offered, [&](const FileFormat* format) { return format->description().id == id; });
    };
    if (problem.map.terrain) {
        putFirst("heights");
        if (run && run->outcome()->route) {
            putFirst("route-csv");
            putFirst("route-geojson");
        }
    }
    if (problem.hasAgents()) {
        putFirst("scenario");
        putFirst("by-agent");
    }
    putFirst(QSettings().value(lastFormatKey(problem)).toString().toStdString());
    return offered;
}

QString kindOf(MediaFormat format)
{
    return isFigure(format) ? "figure" : "video";
}

/// Every format that is one file, and the chosen one first.
QStringList mediaFilters(MediaFormat chosen)
{
    QStringList filters;
    for (std::size_t index = 0; index < mediaSuffixes.size(); ++index) {
        const QString suffix = toQt(mediaSuffixes[index]);
        if (!suffix.isEmpty())
            filters.insert(MediaFormat(index) == chosen ? 0 : filters.size(),
                           QString("%1 (*%2)").arg(suffix.mid(1).toUpper(), suffix));
    }
    return filters;
}

} // namespace

ExportFlow::ExportFlow(QWidget& window, const Document& document, const Loader& loader,
                       Saver& saver, SaveFlow& saving, Activities& activities, Notices& notices)
    : m_window(window)
    , m_document(document)
    , m_loader(loader)
    , m_saver(saver)
    , m_saving(saving)
    , m_activities(activities)
    , m_notices(notices)
{
    connect(&document, &Document::describeView, this, [this](QJsonObject* view) {
        if (!m_choices.isEmpty())
            view->insert("export", m_choices);
    });
    connect(&document, &Document::wasReset, this,
            [this](const QJsonObject& view) { m_choices = view["export"].toObject(); });
}

ExportSettings ExportFlow::startingSettings(const OnScreen& screen, MediaFormat format) const
{
    ExportSettings settings = screen.settings(format);
    // Those who work in a dark window still print on white.
    if (isFigure(format) && settings.style.theme == findTheme("dark"))
        settings.style.theme = &themes().front();
    return withChoices(settings, m_choices[kindOf(format)].toObject());
}

void ExportFlow::remember(const ExportSettings& settings)
{
    const QJsonObject choices = describeChoices(settings);
    // A map that is no project has nowhere to keep them, so it is not asked to.
    if (m_choices[kindOf(settings.format)] != choices && m_saver.hasProjectFile())
        m_saver.markModified();
    m_choices[kindOf(settings.format)] = choices;
}

bool ExportFlow::checkFinished(const std::vector<Track*>& tracks)
{
    if (std::ranges::any_of(tracks, &Track::isRunning))
        m_notices.inform(
            tr("The search is still running. Wait for it, or stop it, and then export."));
    else if (std::ranges::count(tracks, Track::State::Unread, &Track::state) > 0)
        m_notices.inform(
            tr("Only part of the run was read. Open its file again, and then export."));
    else
        return true;
    return false;
}

Paths ExportFlow::inputs() const
{
    const Source& origin = m_loader.origin();
    Paths paths =
        origin.path.isEmpty() ? Paths() : inputsOf({pathFromQt(origin.path)}, origin.options);
    if (!m_saver.path().isEmpty())
        paths.push_back(pathFromQt(m_saver.path()));
    return paths;
}

QString ExportFlow::defaultStem(const std::vector<std::string>& suffixes) const
{
    const Paths spared = inputs();
    std::string stem = folderBeside(m_saver.path()).filePath(m_saver.name()).toStdString();
    for (const std::string& suffix : suffixes) {
        stem = defaultOutputName(stem, suffix, spared);
        stem.resize(stem.size() - suffix.size());
    }
    return toQt(stem);
}

bool ExportFlow::accepts(const Result<>& checked)
{
    if (!checked)
        m_notices.complain(toQt(checked.error().message()));
    return checked.has_value();
}

bool ExportFlow::exportMedia(QWidget& parent, const std::vector<RunPointer>& runs,
                             ExportSettings settings)
{
    const bool isFolder = settings.format == MediaFormat::Frames;
    const std::string suffix(mediaSuffixes[std::size_t(settings.format)]);
    const QString path = askSavePath(parent, tr("Export"), defaultStem({suffix}) + toQt(suffix),
                                     isFolder ? QStringList() : mediaFilters(settings.format));
    if (path.isEmpty())
        return false;
    remember(settings);
    const auto typed = isFolder ? settings.format : mediaFormatOf(pathFromQt(path));
    if (!typed) {
        accepts(wrongSuffix(pathFromQt(path), mediaSuffixList()));
        return true;
    }
    settings.format = *typed;
    if (!accepts(isFolder ? checkFrameFolder(pathFromQt(path), inputs())
                          : checkOutputs({pathFromQt(path)}, inputs())))
        return true;
    m_activities.start(
        tr("Exporting %1").arg(QFileInfo(path).fileName()),
        [runs, settings, path](const Task& task) {
            return pathscope::exportMedia(runs, settings, pathFromQt(path), task);
        },
        [this, path, format = settings.format](const Result<std::vector<std::string>>& omissions) {
            announce(path, format, *omissions);
        });
    return true;
}

void ExportFlow::announce(const QString& path, MediaFormat format,
                          const std::vector<std::string>& omissions)
{
    QString text = tr("Exported %1").arg(path);
    for (const std::string& omission : omissions)
        text += ". " + sentence(omission);
    Notice notice{
        .level = Notice::Level::Information, .text = text, .isPassing = omissions.empty()};
    if (format < MediaFormat::Frames)
        notice.buttons.emplace_back(tr("Play"), [this, path] {
            if (!playVideo(m_window, path))
                m_notices.complain(tr("The video is saved, but cannot be played here: Qt "
                                      "Multimedia has no back end."));
        });
    const QString folder = format == MediaFormat::Frames ? path : QFileInfo(path).absolutePath();
    notice.buttons.emplace_back(
        tr("Show in Folder"), [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    emit m_notices.posted(notice);
}

void ExportFlow::exportData()
{
    Track& track = m_document.runs().active();
    if (!checkFinished({&track}))
        return;
    Project project{m_document.problemOf(track)};
    if (track.run())
        project.runs.push_back({track.run()});
    const auto offered = dataFormatsFor(project.problem, track.run().get());
    qsizetype chosen = 0;
    const QString path = askSavePath(m_window, tr("Export Data"), defaultStem(writtenSuffixes()),
                                     saveFilters(offered), &chosen);
    if (path.isEmpty() || !accepts(checkDataOutputs({pathFromQt(path)}, inputs())))
        return;
    const FileFormat* const format =
        formatToWrite(pathFromQt(path), offered.at(std::max<qsizetype>(chosen, 0)));
    if (!accepts(format ? Result<>()
                        : wrongSuffix(pathFromQt(path), joined(writtenSuffixes(), " "))))
        return;
    if (!accepts(checkReplacesNoOther(pathFromQt(path))))
        return;
    if (const auto known = checkMapIsKnown(project, *format); !known) {
        m_notices.complain(
            tr("%1. Open the trace again, with its map.").arg(sentence(known.error().cause)));
        return;
    }
    m_saving.confirmLosses(project.problem, *format, {}, [this, project, path, format](bool) {
        QSettings().setValue(lastFormatKey(project.problem), toQt(format->description().id));
        m_activities.start(
            tr("Exporting %1").arg(QFileInfo(path).fileName()),
            [project, format, path](const Task& task) {
                return format->save(project, pathFromQt(path), task);
            },
            [this, path](const Result<>&) { m_notices.inform(tr("Exported %1").arg(path)); });
    });
}

void ExportFlow::copyFigure(const std::vector<RunPointer>& runs, const ExportSettings& settings)
{
    m_activities.start(
        tr("Copying the picture"),
        [runs, settings](const Task& task) { return renderFigure(runs, settings, task); },
        [](const Result<QImage>& picture) { QGuiApplication::clipboard()->setImage(*picture); });
}

void ExportFlow::copyCommand(QWidget& parent, const std::vector<RunId>& runs,
                             const ExportSettings& settings)
{
    remember(settings);
    const auto copy = [this, settings](std::vector<std::string> words) {
        const std::string ending = usualEndingOf(settings.format);
        if (hasSuffix(words.front(), ".pathscope"))
            words.emplace_back("--no-saved-view");
        words.insert(words.begin(), {"pathscope", "export"});
        words.insert(
            words.end(),
            {"-o", "./" + defaultOutputName(m_saver.name().toStdString(), ending, inputs())});
        std::ranges::copy(settings.arguments(), std::back_inserter(words));
        QGuiApplication::clipboard()->setText(toQt(shellCommand(words)));
    };
    if (const auto words = argumentsFromOrigin(m_document, m_loader.origin(), runs))
        copy(*words);
    else if (askChoice(parent, tr("A command needs these runs in a file. Save them as a project?"),
                       {}, {tr("Save")}))
        m_saving.save(SaveFlow::Formats::OnlyProject, [this, copy, runs] {
            copy(argumentsFromProject(m_document.runs(), m_saver.path(), runs));
        });
}

} // namespace pathscope

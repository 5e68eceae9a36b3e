#include "document/Saver.h"

#include "formats/FileNames.h"
#include "formats/ProjectFile.h"
#include "io/Saving.h"

#include <QFileInfo>

namespace pathscope {

namespace {

/// A file that is gone holds nothing to lose.
bool hasBeenReplaced(const QString& path, const QString& stamp)
{
    const QString now = stampOf(path);
    return !now.isEmpty() && now != stamp;
}

/// Writes the project only over the version with that stamp. False if there is another.
Result<bool> replaceProject(const Project& project, const QString& path, const QString& stamp,
                            const Task& task)
{
    bool isOurs = !hasBeenReplaced(path, stamp);
    if (!isOurs)
        return false;
    const auto written = writeFile(pathFromQt(path), [&](const ByteSink& sink) -> Result<> {
        PATHSCOPE_TRY(writeProject(project, sink, task));
        // Asked again, since a long save gives another window time to finish its own.
        isOurs = !hasBeenReplaced(path, stamp);
        return isOurs ? Result<>() : fail({});
    });
    return isOurs ? written.map([] { return true; }) : false;
}

} // namespace

Saver::Saver(Document& document, Loader& loader, Activities& activities)
    : m_document(document)
    , m_loader(loader)
    , m_activities(activities)
    , m_savedRevision(document.revision())
{
    connect(&document, &Document::revisionChanged, this, &Saver::changed);
    connect(&document, &Document::wasReset, this, [this] {
        for (Request& request : m_queue)
            request.isOfThisDocument = false;
        m_savedRevision = m_document.revision();
        setFile({}, {});
    });
    connect(&loader, &Loader::originChanged, this, &Saver::changed);
    connect(&loader, &Loader::gaveUp, this, [this](const QString& path) {
        if (path == m_path)
            setFile({}, {});
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &Saver::lookAtDisk);
}

bool Saver::hasProjectFile() const
{
    return hasSuffix(pathFromQt(m_path), ".pathscope");
}

QString Saver::name() const
{
    const QString name = QFileInfo(m_path.isEmpty() ? m_loader.origin().path : m_path).baseName();
    return name.isEmpty() ? tr("untitled") : name;
}

void Saver::setFile(const QString& path, const QString& stamp)
{
    m_path = path;
    m_stamp = m_announcedStamp = stamp;
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    lookAtDisk();
    emit changed();
}

void Saver::markModified()
{
    m_savedRevision.reset();
    emit changed();
}

void Saver::save(const Sequel& then)
{
    submit({.isForOwnFile = true, .then = then});
}

void Saver::saveAs(const QString& path, bool isLossy, const Sequel& then)
{
    submit({.path = absolutePathOf(path), .isLossy = isLossy, .then = then});
}

void Saver::submit(const Request& request)
{
    ++m_unfinished;
    const auto enqueue = [this, request](bool isWhole) {
        if (!isWhole || (request.isForOwnFile && !hasProjectFile())) {
            conclude(request.then, Ending::Abandoned);
            return;
        }
        Request& queued = m_queue.emplace_back(request);
        if (request.isForOwnFile)
            std::tie(queued.path, queued.stamp) = std::tie(m_path, m_stamp);
        queued.project = m_document.project();
        queued.revision = m_document.revision();
        m_document.runs().setAside(Track::Occasion::Saving);
        if (m_queue.size() == 1)
            writeNext();
    };
    const bool holdsRuns =
        request.isForOwnFile || formatToWrite(pathFromQt(request.path)) == &formatWithId("project");
    holdsRuns ? m_loader.whenWhole(enqueue) : enqueue(true);
}

void Saver::writeNext()
{
    const auto work = [next = m_queue.front()](const Task& task) {
        const QString& path = next.path;
        const auto written =
            next.isForOwnFile
                ? replaceProject(next.project, path, next.stamp, task)
                : saveData(next.project, pathFromQt(path), task).map([] { return true; });
        return written.map([&](bool isWritten) {
            return isWritten ? std::optional(stampOf(path)) : std::nullopt;
        });
    };
    const auto finished = [this](const Result<std::optional<QString>>& stamp) {
        const Request done = m_queue.front();
        if (stamp && *stamp && done.isOfThisDocument && !done.isLossy) {
            m_savedRevision = done.revision;
            setFile(done.path, **stamp);
            for (Request& later : m_queue) {
                if (later.isForOwnFile && hasProjectFile())
                    std::tie(later.path, later.stamp) = std::tie(m_path, m_stamp);
            }
        }
        m_queue.pop_front();
        if (!m_queue.empty())
            writeNext();
        conclude(done.then,
                 stamp ? (*stamp ? Ending::Saved : Ending::ChangedOnDisk) : Ending::Abandoned);
    };
    m_activities.attempt(tr("Saving"), work, finished);
}

void Saver::conclude(const Sequel& then, Ending ending)
{
    // Still busy during the sequel, which may ask a question and save again.
    if (then)
        then(ending);
    --m_unfinished;
    while (!isBusy() && !m_waitingForIdle.empty()) {
        const auto next = m_waitingForIdle.front();
        m_waitingForIdle.erase(m_waitingForIdle.begin());
        next();
    }
}

void Saver::whenIdle(const std::function<void()>& then)
{
    isBusy() ? m_waitingForIdle.push_back(then) : then();
}

void Saver::lookAtDisk()
{
    if (!hasProjectFile())
        return;
    // A file that is saved whole is another file, which the watcher has to be told of.
    if (m_watcher.files().isEmpty() && QFileInfo::exists(m_path))
        m_watcher.addPath(m_path);
    if (m_queue.empty() && hasBeenReplaced(m_path, m_announcedStamp)) {
        m_announcedStamp = stampOf(m_path);
        emit changedOnDisk();
    }
}

} // namespace pathscope

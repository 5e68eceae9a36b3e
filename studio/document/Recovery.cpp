#include "document/Recovery.h"

#include "formats/Files.h"
#include "io/Saving.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace pathscope {

namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
            + "/pathscope/recovery"};
}

QDir runFolderOf(const QString& copy)
{
    return {copy + ".runs"};
}

/// Apart from the copy, which may be slow to open.
QString labelFileOf(const QString& copy)
{
    return runFolderOf(copy).filePath("document.txt");
}

QString runFileOf(const QString& copy, qint64 id)
{
    return runFolderOf(copy).filePath(QString::number(id) + ".pathscope");
}

/// A lock is stale only when its owner has died, however old it is.
std::unique_ptr<QLockFile> lockOf(const QString& copy)
{
    auto lock = std::make_unique<QLockFile>(copy + ".lock");
    lock->setStaleLockTime(0);
    lock->tryLock();
    return lock;
}

} // namespace

Recovery::Recovery(Document& document, Saver& saver)
    : m_document(document)
    , m_saver(saver)
    , m_path(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".pathscope"))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::copyDocument);
    const auto schedule = [this] {
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(&saver, &Saver::changed, this, schedule);
    connect(&document.runs(), &RunList::runChanged, this, &Recovery::copyNextRun);
}

Recovery::~Recovery()
{
    for (Job* job : {&m_documentJob, &m_runJob}) {
        job->abandon();
        job->wait();
    }
    discard(m_path);
    discard(m_inherited);
}

QStringList Recovery::abandonedCopies()
{
    QStringList copies;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.pathscope"}, QDir::Files, QDir::Time)) {
        if (lockOf(file.filePath())->isLocked())
            copies << file.filePath();
    }
    return copies;
}

QString Recovery::documentOf(const QString& copy)
{
    return QString::fromStdString(
        readWholeFile(labelFileOf(copy).toStdString(), 1 << 16).value_or(""));
}

void Recovery::discard(const QString& copy)
{
    if (copy.isEmpty())
        return;
    QFile::remove(copy);
    runFolderOf(copy).removeRecursively();
}

Result<Recovery::Recovered> Recovery::read(const QString& copy, const Task& task)
{
    const auto opened = openWholeFile(copy.toStdString(), {}, task);
    PATHSCOPE_TRY(opened);
    const QJsonObject notes = opened->view["recovery"].toObject();
    Recovered recovered{{.problem = opened->problem, .view = opened->view}};
    std::vector<SavedRun> runs = opened->wholeList();
    for (std::size_t place = 0; place < runs.size(); ++place) {
        const QJsonObject kept = notes["keptRuns"][QString::number(place)].toObject();
        if (!kept.isEmpty()) {
            const auto file =
                openWholeFile(runFileOf(copy, kept["id"].toInteger()).toStdString(), {}, task);
            PATHSCOPE_TRY(task.proceed());
            if (file && !file->runs.empty())
                runs[place].run = file->runs.front().run;
            else
                recovered.lostRuns << kept["name"].toString();
        }
        recovered.project.add(runs[place]);
    }
    // Otherwise Save would take those runs out of the one file that still has them.
    if (recovered.lostRuns.isEmpty()) {
        recovered.path = notes["path"].toString();
        recovered.stamp = notes["stamp"].toString();
    }
    return recovered;
}

void Recovery::restore(const Recovered& recovered, const QString& copy)
{
    m_document.reset(recovered.project);
    m_saver.setFile(recovered.path, recovered.stamp);
    m_saver.markModified();
    m_inherited = copy;
    m_inheritedLock = lockOf(copy);
    copyDocument();
}

void Recovery::copyDocument()
{
    if (!m_saver.isModified()) {
        m_runJob.abandon();
        m_copiedRuns.clear();
        const auto remove = [own = m_path,
                             inherited = std::exchange(m_inherited, {})](const Task&) {
            discard(own);
            discard(inherited);
            return Result<>();
        };
        m_documentJob.enqueue(remove, [this](const Result<>&) { m_hasCopy = false; });
        return;
    }
    if (!m_lock && recoveryFolder().mkpath("."))
        m_lock = lockOf(m_path);

    const Project whole = m_document.project();
    const std::vector<Track*> tracks = m_document.runs().all();
    Project project{.problem = whole.problem, .view = whole.view};
    QJsonObject keptRuns;
    for (std::size_t place = 0; SavedRun saved : whole.wholeList()) {
        if (const Track& track = *tracks[place]; !track.isLive())
            keptRuns[QString::number(place)] =
                QJsonObject{{"id", qint64(track.id())}, {"name", track.name()}};
        saved.run = nullptr;
        project.add(saved);
        ++place;
    }
    project.view["recovery"] =
        QJsonObject{{"path", m_saver.path()}, {"stamp", m_saver.stamp()}, {"keptRuns", keptRuns}};
    m_documentJob.enqueue(
        [project, path = m_path,
         label = m_saver.path().isEmpty() ? m_saver.name() : m_saver.path()](const Task& task) {
            runFolderOf(path).mkpath(".");
            return writeFile(labelFileOf(path).toStdString(), label.toStdString()).and_then([&] {
                return saveData(project, path.toStdString(), task);
            });
        },
        [this](const Result<>& result) {
            m_hasCopy = result.has_value();
            report(result);
            copyNextRun();
        });
}

void Recovery::copyNextRun()
{
    if (!m_hasCopy || !m_saver.isModified() || m_timer.isActive() || m_documentJob.isBusy()
        || m_runJob.isBusy())
        return;
    for (const Track* track : m_document.runs().all()) {
        if (track->isLive() || track->state() != Track::State::Done
            || !m_copiedRuns.insert(track->id()).second)
            continue;
        m_runJob.enqueue(
            [run = track->run(), path = runFileOf(m_path, qint64(track->id()))](const Task& task) {
                return saveData({run->problem(), {{run}}}, path.toStdString(), task);
            },
            [this](const Result<>& result) {
                report(result);
                copyNextRun();
            });
        return;
    }
    if (m_hasFailed || m_inherited.isEmpty())
        return;
    const auto remove = [inherited = std::exchange(m_inherited, {})](const Task&) {
        discard(inherited);
        return Result<>();
    };
    m_documentJob.enqueue(remove, [this](const Result<>&) {
        m_inheritedLock.reset();
        copyNextRun();
    });
}

/// Once, since every stroke would fail in the same way.
void Recovery::report(const Result<>& result)
{
    if (!result && !std::exchange(m_hasFailed, true))
        emit failed(tr("Unsaved work would not survive a crash: %1")
                        .arg(QString::fromStdString(result.error().message())));
}

} // namespace pathscope

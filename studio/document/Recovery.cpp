#include "document/Recovery.h"

#include "host/Saving.h"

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

} // namespace

Recovery::Recovery(Document& document)
    : m_document(document)
    , m_path(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".pathscope"))
    , m_lock(m_path + ".lock")
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::save);
    const auto schedule = [this] {
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(&document, &Document::problemChanged, this, schedule);
    connect(&document, &Document::modificationChanged, this, schedule);
}

Recovery::~Recovery()
{
    m_job.abandon();
    m_job.wait();
    QFile::remove(m_path);
}

void Recovery::takeOver(const QString& path)
{
    m_job.wait();
    m_lock.tryLock();
    QFile::remove(m_path);
    QFile::rename(path, m_path);
}

void Recovery::save()
{
    if (!m_document.isModified()) {
        m_job.enqueue([path = m_path](const Task&) { return QFile::remove(path); }, [](bool) {});
        return;
    }
    recoveryFolder().mkpath(".");
    if (!m_lock.isLocked())
        m_lock.tryLock();
    // Long runs would make every stroke write gigabytes, and can be searched again.
    Project project = m_document.project();
    std::erase_if(project.runs, [this](const SavedRun& saved) {
        const bool isLive = std::ranges::any_of(m_document.tracks(), [&](const auto& track) {
            return track->isLive() && track->run() == saved.run;
        });
        return saved.run->log().size() > 1'000'000 || (isLive && saved.bookmarks.empty());
    });
    m_job.enqueue([project, path = m_path.toStdString()](
                      const Task& task) { return saveData(project, path, task); },
                  [](const Result<>&) {});
}

QStringList Recovery::abandonedFiles()
{
    QStringList files;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.pathscope"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        // A lock is stale only when its owner has died, however old it is.
        lock.setStaleLockTime(0);
        if (lock.tryLock())
            files << file.filePath();
    }
    return files;
}

} // namespace pathscope

#pragma once

#include "document/Loader.h"

#include <QFileSystemWatcher>

#include <deque>

namespace pathscope {

/// Knows the document's file, and is the only one to write it. Saves happen one after another, in
/// the order that they were asked for, and never hold only part of a run that a file has whole.
class Saver : public QObject
{
    Q_OBJECT

public:
    enum class Ending { Saved, Abandoned, ChangedOnDisk };
    using Sequel = std::function<void(Ending)>;

    Saver(Document& document, Loader& loader, Activities& activities);

    /// Empty until the document has a file.
    const QString& path() const { return m_path; }
    /// Of the file, when it was last opened or saved.
    const QString& stamp() const { return m_stamp; }
    /// Whether Save may replace the file without asking: one of another kind would hold less.
    bool hasProjectFile() const;
    /// The document's name, without a folder or an extension.
    QString name() const;
    bool isModified() const { return m_savedRevision != m_document.revision(); }

    /// Says which file the document came from, just after it was reset.
    void setFile(const QString& path, const QString& stamp);
    void markModified();

    /// Writes the project file again, unless someone else has changed it. A failure is announced.
    void save(const Sequel& then);
    /// Writes a file that the user has chosen, in the format that its name asks for. It becomes
    /// the document's file, unless it `isLossy`.
    void saveAs(const QString& path, bool isLossy, const Sequel& then);

    bool isBusy() const { return m_unfinished > 0; }
    /// Calls `then` once no save is on its way, at once if none is.
    void whenIdle(const std::function<void()>& then);

signals:
    /// The file, or whether it is modified.
    void changed();
    /// Someone else has written the project file.
    void changedOnDisk();

private:
    struct Request
    {
        QString path;
        bool isForOwnFile = false;
        QString stamp; ///< that the own file must still have
        bool isLossy = false;
        Sequel then;
        Project project;
        Revision revision = 0;
        bool isOfThisDocument = true;
    };

    void submit(const Request& request);
    void writeNext();
    void conclude(const Sequel& then, Ending ending);
    void lookAtDisk();

    Document& m_document;
    Loader& m_loader;
    Activities& m_activities;
    QString m_path;
    QString m_stamp;
    std::optional<Revision> m_savedRevision;

    std::deque<Request> m_queue; ///< the first is being written
    int m_unfinished = 0;        ///< those, and any that wait for the loader
    std::vector<std::function<void()>> m_waitingForIdle;

    QFileSystemWatcher m_watcher;
    QString m_announcedStamp;
};

} // namespace pathscope

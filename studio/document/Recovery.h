#pragma once

#include "document/Saver.h"

#include <QLockFile>

#include <set>

namespace pathscope {

/// Keeps a copy of unsaved work, which outlives the program only if it crashes. The copy is a
/// project without recordings, so that an edit costs little. Each kept run is written once, into a
/// folder beside it.
class Recovery : public QObject
{
    Q_OBJECT

public:
    struct Recovered
    {
        Project project;
        QString path; ///< of the document's own file, if it had one and nothing of it is lost
        QString stamp;
        QStringList lostRuns; ///< by name: those that had not been copied yet
    };

    Recovery(Document& document, Saver& saver);
    ~Recovery() override;

    /// The copies that crashed programs have left, the newest first.
    static QStringList abandonedCopies();
    /// The path of the document that it is a copy of, or its name if it had no file.
    static QString documentOf(const QString& copy);
    static Result<Recovered> read(const QString& copy, const Task& task);
    /// Slow for a long run, whose file the system must free.
    static void discard(const QString& copy);

    /// Replaces the document. The copy stays until this program has made its own.
    void restore(const Recovered& recovered, const QString& copy);

signals:
    void failed(const QString& message);

private:
    void copyDocument();
    void copyNextRun();
    void report(const Result<>& result);

    Document& m_document;
    Saver& m_saver;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_timer;
    Job m_documentJob;
    Job m_runJob;
    bool m_hasCopy = false; ///< of the document, which makes the folder for its runs
    std::set<RunId> m_copiedRuns;
    bool m_hasFailed = false;

    QString m_inherited;
    std::unique_ptr<QLockFile> m_inheritedLock;
};

} // namespace pathscope

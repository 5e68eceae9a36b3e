#pragma once

#include "document/Document.h"

#include <QLockFile>

namespace pathscope {

/// Keeps a copy of unsaved edits, which outlives the program only if it crashes.
class Recovery : public QObject
{
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// The copies that crashed programs have left, the newest first.
    static QStringList abandonedFiles();

    /// Makes one of those this program's own copy, so that the edits are never without one.
    void takeOver(const QString& path);

private:
    void save();

    Document& m_document;
    QString m_path;
    QLockFile m_lock;
    QTimer m_timer;
    Job m_job;
};

} // namespace pathscope

#pragma once

#include "document/Saver.h"
#include "io/FileFormat.h"
#include "ui/Notices.h"

#include <QWidget>

namespace pathscope {

/// The questions that stand between a user and lost work.
class SaveFlow : public QObject
{
    Q_OBJECT

public:
    using Sequel = std::function<void()>;
    enum class Formats { Any, OnlyProject };

    SaveFlow(QWidget& window, Document& document, Saver& saver, Activities& activities,
             Notices& notices);

    /// `then` is called if a file was written.
    void save(Formats formats = Formats::Any, const Sequel& then = {});
    void saveAs(Formats formats = Formats::Any, const Sequel& then = {});

    /// Waits for saves that are on their way, and asks about unsaved work. `proceed` is called
    /// once that is saved or given up, and else never.
    void whenSafeToDiscard(const Sequel& proceed);
    /// The same, but it asks only if the document has changed since the user let it go.
    void whenStillSafeToDiscard(Revision givenUp, const Sequel& proceed);

    /// Works out what the format would lose of the problem, and asks if that, with
    /// `otherLosses`, is anything.
    void confirmLosses(const Problem& problem, const FileFormat& format,
                       const QStringList& otherLosses,
                       const std::function<void(bool isLossy)>& proceed);

private:
    void writeAs(const QString& path, bool isLossy, const Sequel& then);
    void askAboutChangedFile(Formats formats, const Sequel& then);

    QWidget& m_window;
    Document& m_document;
    Saver& m_saver;
    Activities& m_activities;
    Notices& m_notices;
};

} // namespace pathscope

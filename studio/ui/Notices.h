#pragma once

#include <QObject>

#include <functional>

namespace pathscope {

/// Something to tell the user, without a dialog.
struct Notice
{
    enum class Level { Information, Problem };

    Level level;
    QString text;
    std::vector<std::pair<QString, std::function<void()>>> buttons;
    bool isAboutRun = false; ///< it goes when the run does
    QString subject;         ///< by which it can be withdrawn
    bool isLasting = false;  ///< it stays true while the user works on
    bool isPassing = false;  ///< it only confirms, and soon gives the legend back
};

/// Carries notices from any part of the window to the one that shows them.
class Notices : public QObject
{
    Q_OBJECT

public:
    void inform(const QString& text) { emit posted({Notice::Level::Information, text}); }
    void complain(const QString& text) { emit posted({Notice::Level::Problem, text}); }

signals:
    void posted(const pathscope::Notice& notice);
    /// The user has turned to something else.
    void outdated();
    /// Something has changed or begun, which may be the user's answer to the notice.
    void movedOn();
    void withdrawn(const QString& subject);
};

} // namespace pathscope

#pragma once

#include <QAction>
#include <QMenu>
#include <QToolBar>

#include <functional>

namespace pathscope {

/// Makes the commands of a window alike, and lists them for the help on keys. An id is only the
/// object name, by which tests and assistive tools find a command.
class Actions
{
public:
    /// How a command appears in menus and tool bars.
    struct Face
    {
        QString text;
        QString tip; ///< the text serves, if this is empty
        QString icon;
        QKeySequence key;
    };

    explicit Actions(QWidget& window)
        : m_window(window)
    {}

    /// Also for the commands of one panel, which are in no menu of the window.
    static void dress(QAction& action, const QString& id, const Face& face);

    QAction* add(const QString& id, const Face& face, const std::function<void()>& run);
    QAction* addToggle(const QString& id, const Face& face, bool isOn,
                       const std::function<void(bool)>& set);
    /// Takes over an action that something else has made.
    QAction* adopt(const QString& id, const Face& face, QAction* action);

    /// A submenu, with these entries to begin with.
    QMenu* addMenu(const QString& id, const Face& face, const QList<QAction*>& entries = {});

    const QList<QAction*>& all() const { return m_actions; }
    QWidget& window() const { return m_window; }

private:
    QWidget& m_window;
    QList<QAction*> m_actions;
};

/// Adds actions to a menu or a tool bar. A null stands for a separator.
void fill(QWidget& container, const QList<QAction*>& actions);
/// Enters a number that is typed into a field of the window, but not confirmed yet.
void enterTypedValue(const QWidget& window);
/// The text of a menu entry without its mnemonic and its ellipsis.
QString plainName(QString text);

} // namespace pathscope

#pragma once

#include <QAction>
#include <QMenu>
#include <QToolBar>

#include <functional>

namespace pathscope {

/// Every command of a window, by id. Menus, tool bars and the help on keys are made from these.
class Actions
{
public:
    struct Look
    {
        QString text;
        QString tip; ///< the text serves, if this is empty
        QString icon;
        QKeySequence key;
    };

    explicit Actions(QWidget& window)
        : m_window(window)
    {}

    QAction* add(const QString& id, const Look& look, const std::function<void()>& run);
    QAction* addToggle(const QString& id, const Look& look, bool isOn,
                       const std::function<void(bool)>& set);
    /// Takes over an action that something else has made.
    QAction* adopt(const QString& id, const Look& look, QAction* action);

    QAction* operator[](const QString& id) const;
    const QList<QAction*>& all() const { return m_actions; }

    /// Adds actions by ids between spaces, where "|" is a separator.
    void fill(QWidget& container, const QString& ids) const;

private:
    QWidget& m_window;
    QList<QAction*> m_actions;
};

} // namespace pathscope

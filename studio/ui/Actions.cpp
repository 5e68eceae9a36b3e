#include "ui/Actions.h"

#include "ui/Icons.h"

#include <QAbstractSpinBox>
#include <QRegularExpression>

namespace pathscope {

void Actions::dress(QAction& action, const QString& id, const Look& look)
{
    action.setObjectName(id);
    action.setText(look.text);
    action.setShortcut(look.key);
    if (!look.icon.isEmpty())
        action.setIcon(themedIcon(look.icon));
    const QString name = plainName(look.text);
    const QString tip = look.tip.isEmpty() ? name : look.tip;
    action.setIconText(name);
    action.setStatusTip(look.tip);
    action.setToolTip(look.key.isEmpty() ? tip
                                         : QString("%1 (%2)").arg(
                                               tip, look.key.toString(QKeySequence::NativeText)));
}

QAction* Actions::adopt(const QString& id, const Look& look, QAction* action)
{
    dress(*action, id, look);
    m_window.addAction(action);
    m_actions << action;
    return action;
}

QAction* Actions::add(const QString& id, const Look& look, const std::function<void()>& run)
{
    QAction* const action = adopt(id, look, new QAction(&m_window));
    QObject::connect(action, &QAction::triggered, &m_window, [this, run] {
        enterTypedValue(m_window);
        run();
    });
    return action;
}

QAction* Actions::addToggle(const QString& id, const Look& look, bool isOn,
                            const std::function<void(bool)>& set)
{
    QAction* const action = adopt(id, look, new QAction(&m_window));
    action->setCheckable(true);
    action->setChecked(isOn);
    QObject::connect(action, &QAction::toggled, &m_window, set);
    return action;
}

QMenu* Actions::addMenu(const QString& id, const Look& look, const QList<QAction*>& entries)
{
    auto* const menu = new QMenu(&m_window);
    adopt(id, look, menu->menuAction());
    fill(*menu, entries);
    return menu;
}

void fill(QWidget& container, const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        if (!action) {
            action = new QAction(&container);
            action->setSeparator(true);
        }
        container.addAction(action);
    }
}

void enterTypedValue(const QWidget& window)
{
    if (auto* const box = qobject_cast<QAbstractSpinBox*>(window.focusWidget()))
        box->interpretText();
}

QString plainName(QString text)
{
    return text.remove(QRegularExpression(R"(\(&.\)|&|…)"));
}

} // namespace pathscope

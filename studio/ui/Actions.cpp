#include "ui/Actions.h"

#include "ui/Icons.h"

#include <QAbstractSpinBox>
#include <QRegularExpression>

namespace pathscope {

void Actions::dress(QAction& action, const QString& id, const Face& face)
{
    action.setObjectName(id);
    action.setText(face.text);
    action.setShortcut(face.key);
    if (!face.icon.isEmpty())
        action.setIcon(themedIcon(face.icon));
    const QString name = plainName(face.text);
    const QString tip = face.tip.isEmpty() ? name : face.tip;
    action.setIconText(name);
    action.setStatusTip(face.tip);
    action.setToolTip(face.key.isEmpty() ? tip
                                         : QString("%1 (%2)").arg(
                                               tip, face.key.toString(QKeySequence::NativeText)));
}

QAction* Actions::adopt(const QString& id, const Face& face, QAction* action)
{
    dress(*action, id, face);
    m_window.addAction(action);
    m_actions << action;
    return action;
}

QAction* Actions::add(const QString& id, const Face& face, const std::function<void()>& run)
{
    QAction* const action = adopt(id, face, new QAction(&m_window));
    QObject::connect(action, &QAction::triggered, &m_window, [this, run] {
        enterTypedValue(m_window);
        run();
    });
    return action;
}

QAction* Actions::addToggle(const QString& id, const Face& face, bool isOn,
                            const std::function<void(bool)>& set)
{
    QAction* const action = adopt(id, face, new QAction(&m_window));
    action->setCheckable(true);
    action->setChecked(isOn);
    QObject::connect(action, &QAction::toggled, &m_window, set);
    return action;
}

QMenu* Actions::addMenu(const QString& id, const Face& face, const QList<QAction*>& entries)
{
    auto* const menu = new QMenu(&m_window);
    adopt(id, face, menu->menuAction());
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

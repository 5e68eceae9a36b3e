#pragma once

#include "ui/Actions.h"
#include "ui/panels/PanelId.h"

#include <QMainWindow>

#include <map>

namespace pathscope {

class Panel;

/// The docks of a window, and the menu that shows and hides them.
class Docks : public QObject
{
    Q_OBJECT

public:
    Docks(QMainWindow& window, Actions& actions);

    /// The first at the side stands above the others, which share tabs. Those below share tabs too.
    void arrange(const QList<Panel*>& side, const QList<Panel*>& below);
    void show(PanelId id);
    QAction* menu() const { return m_menu->menuAction(); }

private:
    QDockWidget* add(Panel* panel, Qt::DockWidgetArea area, QDockWidget* behind);

    QMainWindow& m_window;
    Actions& m_actions;
    QMenu* m_menu;
    std::map<PanelId, QDockWidget*> m_docks;
};

} // namespace pathscope

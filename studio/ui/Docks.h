#pragma once

#include "ui/Drawer.h"
#include "ui/panels/PanelId.h"

#include <QMainWindow>

#include <map>
#include <optional>

namespace pathscope {

class Panel;
class ViewState;

/// The docks of a window, and the menu that shows and hides them.
class Docks : public QObject
{
    Q_OBJECT

public:
    Docks(QMainWindow& window, Actions& actions, const ViewState& view);

    /// The first at the side stands above the others, which share tabs. Those below share tabs too,
    /// and are folded to begin with.
    void arrange(const QList<Panel*>& side, const QList<Panel*>& below);
    /// A panel as large as the map, beside it, which is closed to begin with. It comes before
    /// arrange().
    void addLarge(Panel* panel, const QString& icon, const QKeySequence& key);
    /// A panel for a wide text, beside the map, whenever it is offered. It too comes before
    /// arrange().
    void addBeside(Panel* panel);
    QAction* largeToggle() const;
    /// Gives the large panel nearly all of the map's room, or puts it back as it was.
    void setLargeDominant(bool dominates);
    void show(PanelId id);
    /// In the user's settings.
    void saveLayout();
    void restoreLayout();
    QAction* menu() const { return m_menu->menuAction(); }

private:
    struct Place
    {
        Qt::DockWidgetArea area;
        bool isHidden;
    };

    void giveRoomToLarge();
    void widen(QDockWidget& dock);
    void giveRoom(QDockWidget& dock, int height);
    void resetLayout(const QByteArray& layout);
    int usualDrawerHeight() const;
    QDockWidget* add(Panel* panel, Qt::DockWidgetArea area, QDockWidget* behind);
    static void followOffer(QDockWidget& dock, const Panel& panel);

    QMainWindow& m_window;
    Actions& m_actions;
    const ViewState& m_view;
    QMenu* m_menu;
    Drawer m_drawer{m_window, m_actions};
    std::map<PanelId, QDockWidget*> m_docks;
    QDockWidget* m_large = nullptr;
    std::optional<Place> m_placeBefore; ///< while the large panel dominates
};

} // namespace pathscope

#include "ui/Docks.h"

#include "ui/panels/Panel.h"

#include <QDockWidget>
#include <QLayout>
#include <QTabWidget>

namespace pathscope {

Docks::Docks(QMainWindow& window, Actions& actions)
    : m_window(window)
    , m_actions(actions)
    , m_menu(actions.addMenu("panels", {tr("&Panels")}))
{
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks
                          | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::TopRightCorner, Qt::RightDockWidgetArea);
}

void Docks::addLarge(Panel* panel, const QString& icon, const QKeySequence& key)
{
    m_large = add(panel, Qt::LeftDockWidgetArea, nullptr);
    m_large->hide();
    Actions::dress(*largeToggle(), largeToggle()->objectName(),
                   {panel->windowTitle(), {}, icon, key});
    connect(largeToggle(), &QAction::triggered, this, &Docks::giveRoomToLarge);
}

void Docks::addBeside(Panel* panel)
{
    QDockWidget* const dock = add(panel, Qt::LeftDockWidgetArea, nullptr);
    connect(
        panel, &Panel::offerChanged, dock,
        [this, dock] {
            if (const int useful = m_window.width() / 3;
                !dock->isHidden() && dock->width() < useful)
                m_window.resizeDocks({dock}, {useful}, Qt::Horizontal);
        },
        Qt::QueuedConnection);
}

QAction* Docks::largeToggle() const
{
    return m_large->toggleViewAction();
}

void Docks::giveRoomToLarge()
{
    if (m_large->isHidden())
        return;
    m_window.layout()->activate();
    // Only the map gives way, and no other dock.
    const QWidget& map = *m_window.centralWidget();
    if (m_window.dockWidgetArea(m_large) == Qt::TopDockWidgetArea) {
        const int spare = map.height() - map.minimumSizeHint().height();
        m_window.resizeDocks({m_large}, {m_large->height() + spare}, Qt::Vertical);
    } else if (m_large->width() < map.width() / 3) {
        m_window.resizeDocks({m_large}, {m_window.width() / 3}, Qt::Horizontal);
    }
}

void Docks::setLargeDominant(bool dominates)
{
    if (dominates == m_placeBefore.has_value())
        return;
    const Place place = m_placeBefore.value_or(Place{Qt::TopDockWidgetArea, false});
    m_placeBefore =
        dominates ? std::optional(Place{m_window.dockWidgetArea(m_large), m_large->isHidden()})
                  : std::nullopt;
    m_window.addDockWidget(place.area, m_large);
    m_large->setHidden(place.isHidden);
    giveRoomToLarge();
}

void Docks::arrange(const QList<Panel*>& side, const QList<Panel*>& below)
{
    const auto addTabs = [this](const QList<Panel*>& panels, Qt::DockWidgetArea area) {
        QDockWidget* const front = add(panels.front(), area, nullptr);
        for (Panel* panel : panels.mid(1))
            add(panel, area, front);
        front->raise();
        return front;
    };
    QDockWidget* const top = add(side.front(), Qt::RightDockWidgetArea, nullptr);
    QDockWidget* const middle = addTabs(side.mid(1), Qt::RightDockWidgetArea);
    QDockWidget* const bottom = addTabs(below, Qt::BottomDockWidgetArea);
    const int height = m_window.height();
    m_window.resizeDocks({top, middle}, {330, 330}, Qt::Horizontal);
    m_window.resizeDocks({top, middle, bottom}, {215, height - 340, height / 5}, Qt::Vertical);

    m_menu->addSeparator();
    m_menu->addAction(
        m_actions.add("view.resetLayout", {tr("&Reset the Layout")},
                      [this, layout = m_window.saveState()] { m_window.restoreState(layout); }));
}

QDockWidget* Docks::add(Panel* panel, Qt::DockWidgetArea area, QDockWidget* behind)
{
    auto* const dock = m_docks[panel->id()] = new QDockWidget(panel->windowTitle(), &m_window);
    dock->setObjectName("dock." + panel->objectName());
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    m_window.addDockWidget(area, dock);
    if (behind)
        m_window.tabifyDockWidget(behind, dock);
    // A tab already names its dock, and can be dragged.
    const auto fitTitle = [this, dock] {
        const bool isNamed = !dock->isFloating() && !m_window.tabifiedDockWidgets(dock).isEmpty();
        if (QWidget* const title = dock->titleBarWidget(); isNamed != (title != nullptr)) {
            dock->setTitleBarWidget(isNamed ? new QWidget : nullptr);
            delete title;
        }
    };
    connect(dock, &QDockWidget::visibilityChanged, panel, [panel, fitTitle](bool isVisible) {
        QTimer::singleShot(0, panel, fitTitle);
        panel->setInFront(isVisible);
    });
    m_menu->addAction(m_actions.adopt("panel." + panel->objectName(), {panel->windowTitle()},
                                      dock->toggleViewAction()));
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    followOffer(*dock, *panel);
    return dock;
}

void Docks::followOffer(QDockWidget& dock, const Panel& panel)
{
    const auto withhold = [&dock, &panel] {
        dock.toggleViewAction()->setVisible(panel.isOffered());
        if (!panel.isOffered())
            dock.hide();
    };
    withhold();
    // A saved layout may bring it back.
    connect(dock.toggleViewAction(), &QAction::toggled, &dock, withhold, Qt::QueuedConnection);
    connect(&panel, &Panel::offerChanged, &dock, [&dock, &panel, withhold] {
        withhold();
        dock.setVisible(panel.isOffered());
    });
}

void Docks::show(PanelId id)
{
    QDockWidget* const dock = m_docks.at(id);
    dock->show();
    dock->raise();
    if (dock == m_large)
        giveRoomToLarge();
    if (const int useful = id == PanelId::Benchmark ? m_window.height() * 2 / 5 : 150;
        dock->height() < useful)
        m_window.resizeDocks({dock}, {useful}, Qt::Vertical);
}

} // namespace pathscope

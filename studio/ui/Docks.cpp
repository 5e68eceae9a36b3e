#include "ui/Docks.h"

#include "ui/ViewState.h"
#include "ui/panels/Panel.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QSettings>
#include <QTabWidget>

namespace pathscope {

namespace {

constexpr int sideWidth = 324;

} // namespace

Docks::Docks(QMainWindow& window, Actions& actions, const ViewState& view)
    : m_window(window)
    , m_actions(actions)
    , m_view(view)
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
        panel, &Panel::offerChanged, dock, [this, dock] { widen(*dock); }, Qt::QueuedConnection);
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
        widen(*m_large);
    }
}

/// To a third of the window, as far as the map can spare it.
void Docks::widen(QDockWidget& dock)
{
    if (dock.isHidden())
        return;
    m_window.layout()->activate();
    const QWidget& map = *m_window.centralWidget();
    const int useful =
        std::min(m_window.width() / 3, dock.width() + map.width() - map.minimumSizeHint().width());
    if (dock.width() < useful)
        m_window.resizeDocks({&dock}, {useful}, Qt::Horizontal);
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
    addTabs(below, Qt::BottomDockWidgetArea);
    m_window.resizeDocks({top, middle}, {sideWidth, sideWidth}, Qt::Horizontal);
    // The top one is as high as its contents, and leaves the rest to those below it.
    m_window.resizeDocks({top, middle}, {1, m_window.height()}, Qt::Vertical);
    connect(side.front(), &Panel::shrank, top, [this, top] {
        if (!m_drawer.holds(*top) && m_window.tabifiedDockWidgets(top).isEmpty()) {
            top->layout()->activate();
            m_window.resizeDocks({top}, {top->minimumHeight()}, Qt::Vertical);
        }
    });

    m_menu->addSeparator();
    m_menu->addAction(m_drawer.toggle());
    m_menu->addAction(
        m_actions.add("view.resetLayout", {tr("&Reset the Layout")},
                      [this, layout = m_window.saveState()] { resetLayout(layout); }));
}

int Docks::usualDrawerHeight() const
{
    // A row of controls above a table of five rows.
    return std::max(11 * QFontMetrics(QApplication::font()).height(), m_window.height() / 5);
}

void Docks::resetLayout(const QByteArray& layout)
{
    m_drawer.setOpen(false);
    m_drawer.setHeight(usualDrawerHeight());
    m_window.restoreState(layout);
    for (const auto& [id, dock] : m_docks) {
        if (dock != m_large && qobject_cast<Panel*>(dock->widget())->isOffered())
            dock->show();
        if (m_window.dockWidgetArea(dock) == Qt::LeftDockWidgetArea)
            widen(*dock);
    }
}

void Docks::saveLayout()
{
    setLargeDominant(false);
    QSettings settings;
    settings.setValue("window/layout", m_window.saveState());
    settings.setValue("window/drawerIsOpen", m_drawer.isOpen());
    settings.setValue("window/drawerHeight", m_drawer.height());
}

void Docks::restoreLayout()
{
    const QSettings settings;
    m_drawer.setOpen(settings.value("window/drawerIsOpen").toBool());
    m_drawer.setHeight(settings.value("window/drawerHeight", usualDrawerHeight()).toInt());
    m_window.restoreState(settings.value("window/layout").toByteArray());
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
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool isShown) {
        if (isShown && m_drawer.holds(*dock))
            m_drawer.setOpen(true);
    });
    connect(panel, &Panel::roomWanted, this, [this, dock](int height) {
        if (dock->isHidden() || !m_drawer.holds(*dock) || m_view.isToolDown())
            return;
        if (!m_drawer.isOpen())
            dock->raise();
        giveRoom(*dock, std::min(height, m_window.height() / 3));
    });
    m_drawer.watch(*dock);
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
    giveRoom(*dock, id == PanelId::Benchmark ? m_window.height() * 2 / 5 : 150);
}

void Docks::giveRoom(QDockWidget& dock, int height)
{
    if (m_drawer.holds(dock)) {
        const int enough = std::max(m_drawer.height(), height);
        m_drawer.setOpen(true);
        m_drawer.setHeight(enough);
    } else if (dock.height() < height) {
        m_window.resizeDocks({&dock}, {height}, Qt::Vertical);
    }
}

} // namespace pathscope

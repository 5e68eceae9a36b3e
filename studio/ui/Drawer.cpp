#include "ui/Drawer.h"

#include "ui/Icons.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QDockWidget>
#include <QStyle>
#include <QTabBar>

namespace pathscope {

namespace {

/// With no height at all, Qt would take a dock for one that is behind another's tab. An empty
/// title bar counts as -1.
constexpr int foldedHeight = 2;

} // namespace

Drawer::Drawer(QMainWindow& window, Actions& actions)
    : m_window(window)
    , m_toggle(actions.addToggle("view.drawer",
                                 {tr("Panels &Below the Map"),
                                  tr("Fold or unfold the panels below the map"),
                                  {},
                                  Qt::CTRL | Qt::Key_U},
                                 false, [this](bool) { foldOrUnfold(); }))
    , m_handle(described(new QToolButton(&window), "drawer.handle", m_toggle->toolTip()))
{
    m_handle->setFocusPolicy(Qt::NoFocus);
    m_handle->setIconSize({13, 13});
    m_handle->hide();
    connect(m_handle, &QToolButton::clicked, m_toggle, &QAction::toggle);
    // The keyboard must not work a control that cannot be seen.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget*, const QWidget* now) {
        const auto hasIt = [now](const QDockWidget* dock) { return dock->isAncestorOf(now); };
        if (now && m_window.testAttribute(Qt::WA_KeyboardFocusChange)
            && std::ranges::any_of(docksOnShow(), hasIt))
            setOpen(true);
    });
    window.installEventFilter(this);
}

void Drawer::watch(QDockWidget& dock)
{
    m_docks << &dock;
    connect(&dock, &QDockWidget::dockLocationChanged, this, &Drawer::limitHeights);
    limitHeights();
}

bool Drawer::holds(QDockWidget& dock) const
{
    return m_window.dockWidgetArea(&dock) == Qt::BottomDockWidgetArea;
}

QList<QDockWidget*> Drawer::docksOnShow() const
{
    QList<QDockWidget*> docks = m_docks;
    docks.removeIf([this](QDockWidget* dock) {
        return dock->isHidden() || dock->geometry().right() < 0 || !holds(*dock);
    });
    return docks;
}

int Drawer::height() const
{
    const QList<QDockWidget*> docks = docksOnShow();
    return isOpen() && !docks.isEmpty() ? docks.front()->height() : m_height;
}

void Drawer::setHeight(int height)
{
    m_height = height;
    if (!isOpen() || !m_window.isVisible())
        return;
    m_window.layout()->activate();
    const QList<QDockWidget*> docks = docksOnShow();
    if (docks.isEmpty())
        return;
    // Qt counts the tabs as part of the docks.
    const int tabs = docks.front()->y() - m_window.centralWidget()->geometry().bottom() - 2;
    m_window.resizeDocks({docks.front()}, {height + tabs}, Qt::Vertical);
}

void Drawer::foldOrUnfold()
{
    const QList<QDockWidget*> docks = docksOnShow();
    if (!isOpen() && !docks.isEmpty() && m_window.isVisible())
        m_height = docks.front()->height();
    limitHeights();
    dressTabs();
    setHeight(m_height);
}

void Drawer::limitHeights()
{
    for (QDockWidget* dock : m_docks) {
        dock->widget()->setMaximumHeight(holds(*dock) && !isOpen() ? foldedHeight
                                                                   : QWIDGETSIZE_MAX);
        dock->layout()->activate();
    }
}

bool Drawer::isOwn(const QTabBar& bar) const
{
    const QRect map = m_window.centralWidget()->geometry();
    return bar.isVisible() && bar.y() > map.bottom() && bar.x() < map.right()
           && bar.geometry().right() >= map.left();
}

void Drawer::dressTabs()
{
    QRect lastTabs;
    for (QTabBar* bar : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (isOwn(*bar) && bar->x() >= lastTabs.x())
            lastTabs = bar->geometry();
        if (const bool isFolded = isOwn(*bar) && !isOpen();
            bar->property("folded").toBool() != isFolded) {
            bar->setProperty("folded", isFolded);
            bar->style()->polish(bar);
            bar->update();
        }
    }
    m_handle->setIcon(themedIcon(isOpen() ? "chevron-down" : "chevron-up"));
    m_handle->setGeometry(lastTabs.right() - 32, lastTabs.top() + 2, 27, lastTabs.height() - 4);
    m_handle->setVisible(lastTabs.isValid());
    m_handle->raise();
}

/// The window makes its tab bars when it needs them, and moves them from one area to another.
bool Drawer::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != &m_window) {
        if (QList{QEvent::Move, QEvent::Resize, QEvent::Show, QEvent::Hide}.contains(event->type()))
            QMetaObject::invokeMethod(this, &Drawer::dressTabs, Qt::QueuedConnection);
    } else if (event->type() == QEvent::ChildPolished) {
        auto* const bar = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child());
        if (bar && !bar->property("folded").isValid()) {
            bar->setProperty("folded", false);
            bar->installEventFilter(this);
            connect(bar, &QTabBar::tabBarClicked, this, [this, bar](int tab) {
                if (tab >= 0 && isOwn(*bar))
                    setOpen(!isOpen() || tab != bar->currentIndex());
            });
        }
    }
    return false;
}

} // namespace pathscope

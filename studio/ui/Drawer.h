#pragma once

#include "ui/Actions.h"

#include <QMainWindow>

class QTabBar;
class QToolButton;

namespace pathscope {

/// The docks below the map, which fold down to their tabs and leave their room to it. A click on a
/// tab unfolds them, and one on the tab in front folds them again.
class Drawer : public QObject
{
    Q_OBJECT

public:
    Drawer(QMainWindow& window, Actions& actions);

    /// The dock folds whenever it lies below the map.
    void watch(QDockWidget& dock);
    bool holds(QDockWidget& dock) const;
    bool isOpen() const { return m_toggle->isChecked(); }
    void setOpen(bool isOpen) { m_toggle->setChecked(isOpen); }
    /// Of its panels, while it is open.
    int height() const;
    void setHeight(int height);
    QAction* toggle() const { return m_toggle; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QDockWidget*> docksOnShow() const;
    bool isOwn(const QTabBar& bar) const;
    void foldOrUnfold();
    void limitHeights();
    void dressTabs();

    QMainWindow& m_window;
    QList<QDockWidget*> m_docks;
    QAction* m_toggle;
    QToolButton* m_handle;
    int m_height = 0;
};

} // namespace pathscope

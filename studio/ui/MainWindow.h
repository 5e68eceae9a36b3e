#pragma once

#include "ui/Studio.h"

#include <QMainWindow>

namespace pathscope {

class Panel;

/// Lays the parts out, and connects them.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Studio& studio() { return m_studio; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeToolBar(QToolBar* toolOptions);
    void makeDocks();
    QDockWidget* addPanel(Panel* panel, Qt::DockWidgetArea area, QDockWidget* behind);
    void showPanel(const QString& name);
    void makeMenus();
    void updateTitle();

    Studio m_studio{*this};
    QMenu* m_panelMenu;
    QByteArray m_defaultLayout;
    std::optional<Revision> m_givenUp;
};

} // namespace pathscope

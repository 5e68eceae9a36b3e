#pragma once

#include "ui/Docks.h"
#include "ui/Studio.h"

#include <QMainWindow>

namespace pathscope {

class CanvasArea;
class ToolBox;
struct Commands;

/// Lays the parts out, and connects them.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Studio& studio() { return m_studio; }
    const Actions& commands() const { return m_actions; }
    Docks& docks() { return m_docks; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Commands makeCommands(ToolBox& tools, CanvasArea& canvases);
    void makeDocks(const Commands& commands);
    void updateTitle();

    Studio m_studio{*this};
    Actions m_actions{*this};
    Docks m_docks{*this, m_actions, m_studio.view};
    std::optional<Revision> m_givenUp;
};

} // namespace pathscope

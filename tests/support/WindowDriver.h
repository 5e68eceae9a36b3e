#pragma once

#include "support/Searches.h"
#include "ui/MainWindow.h"
#include "ui/canvas/Canvas.h"

#include <QDialog>
#include <QTableView>

#include <deque>

namespace pathscope::testing {

/// Ends the program if the condition does not come true within a generous time.
void waitUntil(const std::function<bool()>& condition, const char* what);

/// A real main window, worked as a user would.
class WindowDriver
{
public:
    /// It starts from these settings alone.
    explicit WindowDriver(const QVariantMap& settings = {});
    ~WindowDriver();

    MainWindow& window() { return *m_window; }
    Studio& studio() { return m_window->studio(); }
    Document& document() { return studio().document; }
    Track& track() { return document().runs().active(); }
    const Problem& problem() { return document().problem(); }
    Canvas& canvas() { return find<Canvas>("canvas"); }
    /// Those on show, in the order of their runs.
    QList<Canvas*> canvases();
    QAction& action(const QString& id) { return find<QAction>(id); }

    template <typename Widget>
    Widget& find(const QString& name, const QWidget* parent = nullptr)
    {
        auto* const widget = (parent ? parent : m_window.get())->findChild<Widget*>(name);
        if (!widget)
            qFatal("there is no widget called %s", qPrintable(name));
        return *widget;
    }

    /// Waits until nothing is running, and every picture is up to date.
    void settle();
    /// Triggers an action as its menu entry does, and settles.
    void trigger(const QString& id);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void startUp();
    void open(const QStringList& paths);
    void show(const Problem& problem);
    void chooseAlgorithm(const QString& id);
    void showPanel(PanelId id);

    /// Queues what to do with the next modal dialog, which must close it.
    void onDialog(const std::function<void(QDialog&)>& handle);
    /// What to do with every modal dialog for which nothing is queued.
    void onOtherDialogs(const std::function<void(QDialog&)>& handle) { m_otherwise = handle; }
    void answerFileDialog(const QString& path);
    void answerQuestion(const QString& button);

    QPoint pixelOf(Point cell);
    void drag(const std::vector<Point>& cells, Qt::MouseButton button = Qt::LeftButton);
    QRgb colourAt(Point cell);
    QString textOf(const QString& label);
    /// The rows of a table, with '|' between columns.
    QStringList tableText(const QString& name);
    void clickRow(const QString& table, int row, bool twice = false);
    void tickRow(const QString& table, int row);
    /// The Runs panel as "A*- *Dijkstra+": whether each is ticked, and which is highlighted.
    QString runsText();

private:
    void handleDialog();
    /// Unfolds the drawer if the table is folded away in it.
    QTableView& tableInView(const QString& name);

    std::unique_ptr<MainWindow> m_window;
    std::deque<std::function<void(QDialog&)>> m_handlers;
    std::function<void(QDialog&)> m_otherwise;
    QList<QDialog*> m_handling;
    QTimer m_dialogTimer;
};

} // namespace pathscope::testing

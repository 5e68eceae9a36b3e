#include "ui/MainWindow.h"

#include "ui/canvas/CanvasArea.h"
#include "ui/commands/Commands.h"
#include "ui/panels/Panel.h"
#include "ui/timeline/Timeline.h"
#include "ui/widgets/NoticeBar.h"
#include "ui/widgets/Questions.h"
#include "ui/widgets/StatusBar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>

namespace pathscope {

MainWindow::MainWindow()
    : m_panelMenu(new QMenu(this))
{
    setWindowIcon(QIcon(":/pathscope.svg"));
    setAcceptDrops(true);
    setIconSize({17, 17});
    setContextMenuPolicy(Qt::NoContextMenu);
    addViewCommands(m_studio);

    auto* const tools = new ToolBox(m_studio);
    auto* const canvases = new CanvasArea(m_studio, *tools);
    auto* const centre = new QWidget;
    auto* const column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new NoticeBar(m_studio));
    column->addWidget(canvases, 1);
    column->addWidget(new Timeline(m_studio));
    setCentralWidget(centre);
    setStatusBar(new StatusBar(m_studio));

    addOpenCommands(m_studio);
    addSaveCommands(m_studio, *canvases);
    addEditCommands(m_studio, *tools);
    addAlgorithmCommands(m_studio);
    makeToolBar(tools->optionsBar());
    tools->setIconSize(iconSize());
    addToolBar(Qt::LeftToolBarArea, tools);
    for (QToolBar* bar : findChildren<QToolBar*>())
        bar->setMovable(false);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    makeDocks();
    makeMenus();

    m_defaultLayout = saveState();
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/layout").toByteArray());
    connect(&m_studio, &Studio::panelWanted, this, &MainWindow::showPanel);
    connect(&m_studio.saver, &Saver::changed, this, &MainWindow::updateTitle);
    qApp->installEventFilter(this);
    m_studio.document.reset({{Map(32, 20)}});
    canvases->firstCanvas().setFocus();
}

MainWindow::~MainWindow()
{
    // Before the studio that they refer to.
    qApp->removeEventFilter(this);
    while (const auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::makeToolBar(QToolBar* toolOptions)
{
    const Actions& actions = m_studio.actions;
    QToolBar* const bar = addToolBar(tr("Main"));
    bar->setObjectName("main");
    actions.fill(*bar, "file.new file.generate file.open file.save | edit.undo edit.redo |");
    bar->addWidget(makeAlgorithmChooser(m_studio));
    bar->addWidget(makeToolButton(actions["algorithm.run"], true));
    bar->addAction(actions["algorithm.stop"]);
    bar->addWidget(makeToolButton(actions["algorithm.live"], true));
    bar->addSeparator();
    bar->addWidget(makeToolButton(actions["heat"]));
    actions.fill(*bar, "view.labels view.arrows view.fit | export.video export.figure");
    addToolBar(toolOptions);
}

QDockWidget* MainWindow::addPanel(Panel* panel, Qt::DockWidgetArea area, QDockWidget* behind)
{
    auto* const dock = new QDockWidget(panel->windowTitle(), this);
    dock->setObjectName("dock." + panel->objectName());
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    addDockWidget(area, dock);
    if (behind)
        tabifyDockWidget(behind, dock);
    // A tab already names its dock, and can be dragged.
    const auto fitTitle = [this, dock] {
        const bool isNamed = !dock->isFloating() && !tabifiedDockWidgets(dock).isEmpty();
        if (QWidget* const title = dock->titleBarWidget(); isNamed != (title != nullptr)) {
            dock->setTitleBarWidget(isNamed ? new QWidget : nullptr);
            delete title;
        }
    };
    connect(dock, &QDockWidget::visibilityChanged, panel, [this, panel, fitTitle](bool isVisible) {
        QTimer::singleShot(0, this, fitTitle);
        panel->setInFront(isVisible);
    });
    m_panelMenu->addAction(m_studio.actions.adopt(
        "panel." + panel->objectName(), {panel->windowTitle()}, dock->toggleViewAction()));
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

void MainWindow::makeDocks()
{
    setDockOptions(AllowTabbedDocks | AllowNestedDocks | GroupedDragging);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* const search =
        addPanel(makeSearchPanel(m_studio), Qt::RightDockWidgetArea, nullptr);
    QDockWidget* const inspector =
        addPanel(makeInspectorPanel(m_studio), Qt::RightDockWidgetArea, nullptr);
    for (const auto make : {makeFrontierPanel, makeTerrainPanel})
        addPanel(make(m_studio), Qt::RightDockWidgetArea, inspector);
    QDockWidget* const runs = addPanel(makeRunsPanel(m_studio), Qt::BottomDockWidgetArea, nullptr);
    for (const auto make : {makeChecksPanel, makeBreakpointsPanel, makePlotsPanel, makeRoutePanel,
                            makeLogPanel, makeBenchmarkPanel})
        addPanel(make(m_studio), Qt::BottomDockWidgetArea, runs);
    inspector->raise();
    runs->raise();
    resizeDocks({search, inspector}, {330, 330}, Qt::Horizontal);
    resizeDocks({search, inspector, runs}, {215, height() - 340, height() / 6}, Qt::Vertical);
}

void MainWindow::showPanel(const QString& name)
{
    auto* const dock = findChild<QDockWidget*>("dock." + name);
    dock->show();
    dock->raise();
    if (const int useful = name == "benchmark" ? height() * 2 / 5 : 150; dock->height() < useful)
        resizeDocks({dock}, {useful}, Qt::Vertical);
}

void MainWindow::makeMenus()
{
    Actions& actions = m_studio.actions;
    const auto addSubmenu = [&](const QString& id, const QString& text, const QString& ids) {
        auto* const menu = new QMenu(this);
        actions.adopt(id, {text}, menu->menuAction());
        actions.fill(*menu, ids);
    };
    actions.add("file.quit", {tr("&Quit"), {}, {}, Qt::CTRL | Qt::Key_Q}, [this] { close(); });
    m_panelMenu->addSeparator();
    m_panelMenu->addAction(actions.add("view.resetLayout", {tr("&Reset the Layout")},
                                       [this] { restoreState(m_defaultLayout); }));
    actions.adopt("panels", {tr("&Panels")}, m_panelMenu->menuAction());
    addSubmenu("examples", tr("&Examples"),
               "example.maze example.comparison example.terrain example.faulty");
    addSubmenu("import", tr("&Import"),
               "import.picture import.costs | import.features import.classes");
    addSubmenu("toolMenu", tr("T&ools"), "tool.larger tool.smaller |");
    actions["toolMenu"]->menu()->addActions(findChild<ToolBox*>()->actions());

    const std::pair<QString, QString> menus[] = {
        {tr("&File"), "file.new file.generate file.open file.recent examples import | file.save "
                      "file.saveAs | export.video export.figure export.data | file.quit"},
        {tr("&Edit"), "edit.undo edit.redo | edit.cut edit.copy edit.paste edit.clear "
                      "edit.selectAll | edit.copyPicture"},
        {tr("&Map"), "toolMenu | map.resize map.crop map.invert map.flood | map.costs"},
        {tr("&Algorithm"), "algorithm.choose algorithm.run algorithm.stop algorithm.live | "
                           "algorithm.load algorithm.program algorithm.new algorithm.manage"},
        {tr("&Timeline"),
         "play.play play.reverse play.faster play.slower | play.previous play.next "
         "play.previousEvent play.nextEvent play.first play.last play.goTo "
         "| play.bookmark play.previousBookmark play.nextBookmark play.breakAtCell"},
        {tr("&Compare"),
         "compare.with compare.add compare.keep compare.next compare.remove | compare.difference "
         "compare.align compare.divergence | bench.new bench.cancel bench.export"},
        {tr("&View"), "view.zoomIn view.zoomOut view.fit | heat view.labels view.arrows layers | "
                      "panels theme language"},
        {tr("&Help"), "help.contents help.about"},
    };
    for (const auto& [title, ids] : menus)
        actions.fill(*menuBar()->addMenu(title), ids);
}

void MainWindow::updateTitle()
{
    const QString& path = m_studio.saver.path();
    setWindowTitle((path.isEmpty() ? m_studio.saver.name() : QFileInfo(path).fileName())
                       .replace("[*]", "[*][*]")
                   + "[*] – Pathscope");
    setWindowModified(m_studio.saver.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // An edit may have slipped in since the user let the document go.
    if (std::exchange(m_givenUp, std::nullopt) == m_studio.document.revision()) {
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/layout", saveState());
        return;
    }
    event->ignore();
    if (m_studio.saver.isBusy()) {
        m_studio.saver.whenIdle([this] { QTimer::singleShot(0, this, &QWidget::close); });
        return;
    }
    const auto& activities = m_studio.activities.all();
    if (!activities.empty()
        && !askChoice(*this, tr("This is not finished yet: %1").arg(activities.front().title), {},
                      {tr("Quit Anyway")}))
        return;
    m_studio.saving.whenSafeToDiscard([this] {
        m_givenUp = m_studio.document.revision();
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    // Later, so that a question does not hold up the program that was dragged from.
    QTimer::singleShot(0, this, [this, paths] { m_studio.opening.open(paths); });
}

/// Space and the arrows drive the timeline, except where the keyboard needs them to work a control.
bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isPressable = qobject_cast<QAbstractButton*>(watched)
                             || qobject_cast<QComboBox*>(watched)
                             || watched->inherits("QAbstractItemView");
    const bool isWanted = key == Qt::Key_Space ? isPressable
                                               : (key == Qt::Key_Left || key == Qt::Key_Right)
                                                     && qobject_cast<QTabBar*>(watched);
    if (isWanted && testAttribute(Qt::WA_KeyboardFocusChange))
        event->accept();
    return false;
}

} // namespace pathscope

#include "ui/MainWindow.h"

#include "ui/canvas/CanvasArea.h"
#include "ui/commands/Commands.h"
#include "ui/panels/Panels.h"
#include "ui/timeline/Timeline.h"
#include "ui/timeline/WalkBar.h"
#include "ui/widgets/NoticeBar.h"
#include "ui/widgets/Questions.h"
#include "ui/widgets/StatusBar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>

namespace pathscope {

MainWindow::MainWindow()
{
    setWindowIcon(QIcon(":/pathscope.svg"));
    setAcceptDrops(true);
    setIconSize({17, 17});
    setContextMenuPolicy(Qt::NoContextMenu);
    Document& document = m_studio.document;
    ViewState& view = m_studio.view;
    useSavedTheme(view);

    auto* const tools = new ToolBox(m_actions, document, m_studio.playback, view);
    auto* const canvases = new CanvasArea(document, view, *tools);
    const Commands commands = makeCommands(*tools, *canvases);
    auto* const centre = new QWidget;
    auto* const column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(canvases, 1);
    column->addWidget(new WalkBar(document, m_studio.playback, commands.walk));
    column->addWidget(
        new Timeline(document.runs(), m_studio.playback, view, commands.timeline, commands.agents));
    setCentralWidget(centre);
    new NoticeBar(m_studio.notices, document.runs(), *canvases);
    auto* const status = new StatusBar(document, view, m_studio.activities);
    setStatusBar(status);
    connect(tools, &ToolBox::remarked, status, &StatusBar::remark);

    commands.fillMenus(*menuBar());
    QToolBar* const mainBar = addToolBar(tr("Main"));
    mainBar->setObjectName("main");
    commands.fillToolBar(*mainBar);
    addToolBar(tools->optionsBar());
    tools->setIconSize(iconSize());
    addToolBar(Qt::LeftToolBarArea, tools);
    for (QToolBar* bar : findChildren<QToolBar*>())
        bar->setMovable(false);
    // The true frame is not known until the window is on show.
    constexpr QMargins roomForFrame(8, 48, 8, 8);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize().shrunkBy(roomForFrame)));
    makeDocks(commands);
    mainBar->insertAction(commands.view.fit, m_docks.largeToggle());

    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    m_docks.restoreLayout();
    connect(&m_studio.saver, &Saver::changed, this, &MainWindow::updateTitle);
    connect(&m_studio.opening, &OpenFlow::scenariosGiven, this, commands.benchmark.createFor);
    connect(&m_studio.opening, &OpenFlow::experimentGiven, this, commands.benchmark.openExperiment);
    connect(&m_studio.opening, &OpenFlow::resultsGiven, this, commands.benchmark.openResults);
    connect(&m_studio.benchmark, &Benchmark::wasReset, this,
            [this] { m_docks.show(PanelId::Benchmark); });
    connect(
        &m_studio.playback.plans(), &PlanClock::showChanged, this,
        [this] {
            if (m_studio.playback.plans().isOnShow())
                m_docks.show(PanelId::Agents);
        },
        Qt::QueuedConnection);
    qApp->installEventFilter(this);
    document.reset({{Map(32, 20)}});
    canvases->firstCanvas().setFocus();
}

MainWindow::~MainWindow()
{
    // Before the studio that they refer to.
    qApp->removeEventFilter(this);
    while (const auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

Commands MainWindow::makeCommands(ToolBox& tools, CanvasArea& canvases)
{
    Studio& all = m_studio;
    RunList& runs = all.document.runs();
    const ShowPanel showPanel = [this](PanelId id) { m_docks.show(id); };
    return {{m_actions, all.document, all.saving, all.activities, all.view, tools},
            {m_actions, all.document, all.opening, all.notices, showPanel},
            {m_actions, all.saving},
            {m_actions, all.document, all.playback, all.view, canvases, all.exporting},
            {m_actions, all.document, all.playback, all.view, tools, all.activities, all.notices},
            {m_actions, all.document, all.view},
            {m_actions, all.document, all.scheduler, all.playback},
            {m_actions, all.library, runs, all.notices},
            {m_actions, all.document, all.saving, all.activities, all.notices, showPanel},
            {m_actions, runs, all.playback, all.view, showPanel},
            {m_actions, all.document, all.playback},
            {m_actions, all.document, all.playback.plans(), all.view, tools},
            {m_actions, runs, all.library, all.playback, all.view, all.notices},
            {m_actions, all.benchmark, all.library, all.document, all.playback, all.saver,
             all.saving, all.activities},
            {m_actions, all.document, all.view, canvases, all.notices},
            {m_actions, all.document, all.playback, all.view, tools, all.library},
            {m_actions, all.library},
            tools.menu(),
            m_docks.menu(),
            m_actions.add("file.quit", {tr("&Quit"), {}, {}, Qt::CTRL | Qt::Key_Q},
                          [this] { close(); })};
}

void MainWindow::makeDocks(const Commands& commands)
{
    Studio& all = m_studio;
    RunList& runs = all.document.runs();
    const auto setDominant = [this](bool dominates) { m_docks.setLargeDominant(dominates); };
    m_docks.addLarge(makeTreePanel(runs, all.playback, all.view, setDominant), "diagram-3",
                     Qt::CTRL | Qt::Key_T);
    const ShowPanel showPanel = [this](PanelId id) { m_docks.show(id); };
    m_docks.addBeside(makeSourcePanel(runs, all.playback, all.view, showPanel));
    m_docks.arrange(
        {makeSearchPanel(all.document, all.playback, showPanel),
         makeInspectorPanel(all.document, all.playback, all.view),
         makeAgentsPanel(all.document, all.playback.plans(), all.view, commands.agents),
         makeFrontierPanel(runs, all.view), makePseudocodePanel(runs, all.playback, all.library),
         makeTerrainPanel(all.document, all.view), makeLayersPanel(runs, all.view)},
        {makeRunsPanel(runs, commands.compare), makeChecksPanel(runs, all.playback, all.view),
         makeEventsPanel(runs, all.playback, all.view), makeBreakpointsPanel(runs, all.playback),
         makePlotsPanel(runs, all.playback, all.notices),
         makeRoutePanel(runs, all.view, all.notices), makeLogPanel(runs, all.playback, all.view),
         makeBenchmarkPanel(all.benchmark, commands.benchmark, all.activities)});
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
        QSettings().setValue("window/geometry", saveGeometry());
        m_docks.saveLayout();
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
    if (activities.empty() && m_studio.benchmark.hasUnsavedRows()
        && !askChoice(*this, tr("The benchmark's rows have not been exported."), {},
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

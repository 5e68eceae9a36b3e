#include "support/WindowDriver.h"

#include "ui/panels/Panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace pathscope::testing {

namespace {

/// Hands over what jobs have sent to this thread, and returns whether there was anything.
bool deliverJobResults()
{
    struct Witness : QObject
    {
        bool eventFilter(QObject*, QEvent* event) override
        {
            hasSeen = hasSeen || event->type() == QEvent::FutureCallOut;
            return false;
        }

        bool hasSeen = false;
    } witness;
    qApp->installEventFilter(&witness);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::FutureCallOut);
    return witness.hasSeen;
}

} // namespace

void waitUntil(const std::function<bool()>& condition, const char* what)
{
    if (!QTest::qWaitFor(condition, 120'000))
        qFatal("timed out waiting for %s", what);
}

WindowDriver::WindowDriver(const QVariantMap& settings)
{
    static const QtMessageHandler next = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            // The offscreen platform says this of every window.
            if (!text.startsWith("This plugin does not support"))
                next(type, context, text);
        });
    QSettings().clear();
    for (const auto& [key, value] : settings.asKeyValueRange())
        QSettings().setValue(key, value);
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
    QObject::connect(&m_dialogTimer, &QTimer::timeout, &m_dialogTimer,
                     [this] { QTimer::singleShot(0, &m_dialogTimer, [this] { handleDialog(); }); });
    m_dialogTimer.start(10);
    waitUntil([this] { return studio().library.hasScanned() && m_window->isActiveWindow(); },
              "the window");
}

WindowDriver::~WindowDriver()
{
    m_window.reset();
    jobPool().waitForDone();
    if (!m_handlers.empty())
        qFatal("a dialog that was expected never came");
}

void WindowDriver::handleDialog()
{
    auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || m_handling.contains(dialog))
        return;
    if (m_handlers.empty() && m_otherwise)
        m_handlers.push_back(m_otherwise);
    if (m_handlers.empty())
        qFatal("unexpected dialog: %s",
               qPrintable(dialog->windowTitle() + dialog->property("text").toString()));
    const auto handle = m_handlers.front();
    m_handlers.pop_front();
    m_handling << dialog;
    const auto* const buttons = dialog->findChild<QDialogButtonBox*>();
    const bool canOnlyClose = buttons && buttons->buttons().size() == 1
                              && buttons->standardButtons() == QDialogButtonBox::Close;
    handle(*dialog);
    waitUntil([dialog] { return !dialog->isVisible(); }, "the dialog to close");
    if (canOnlyClose && dialog->result() == QDialog::Accepted)
        qFatal("no user can accept the dialog %s", qPrintable(dialog->windowTitle()));
    m_handling.removeLast();
}

void WindowDriver::onDialog(const std::function<void(QDialog&)>& handle)
{
    m_handlers.push_back(handle);
}

void WindowDriver::answerFileDialog(const QString& path)
{
    onDialog([this, path](QDialog& dialog) {
        find<QLineEdit>("fileNameEdit", &dialog).setText(path);
        dialog.accept();
    });
}

void WindowDriver::answerQuestion(const QString& button)
{
    onDialog([button](QDialog& dialog) {
        for (QAbstractButton* offered : dialog.findChildren<QAbstractButton*>()) {
            if (offered->text().remove('&') == button) {
                offered->click();
                return;
            }
        }
        qFatal("the question has no answer %s", qPrintable(button));
    });
}

void WindowDriver::settle()
{
    const auto isQuiet = [this] {
        const auto isDone = [this](const Track* shown) {
            return !shown->isRunning()
                   && (!shown->run()
                       || (shown->report() && shown->series() && shown->moment()
                           && shown->moment()->run == shown->run()
                           && shown->moment()->state.position()
                                  == studio().playback.positionIn(*shown)));
        };
        return studio().activities.all().empty() && !studio().saver.isBusy()
               && !studio().benchmark.isRunning()
               && std::ranges::all_of(document().runs().shown(), isDone)
               && jobPool().activeThreadCount() == 0
               && std::ranges::none_of(m_window->findChildren<Panel*>(), &Panel::awaitsRefresh)
               && std::ranges::all_of(m_window->findChildren<Canvas*>(), &Canvas::isUpToDate);
    };
    // A result that is still on its way to this thread may start more work. On a busy machine, a
    // whole job fits between the end of the wait and the look that follows it.
    do {
        waitUntil(isQuiet, "the window to settle");
        QTest::qWait(20);
    } while (!isQuiet() || deliverJobResults());
}

void WindowDriver::trigger(const QString& id)
{
    if (!action(id).isEnabled())
        qFatal("%s is disabled", qPrintable(id));
    action(id).trigger();
    settle();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    m_window->activateWindow();
    waitUntil([this] { return m_window->isActiveWindow(); }, "the keyboard");
    QTest::keyClick(&canvas(), key, modifiers);
    settle();
}

void WindowDriver::startUp()
{
    studio().opening.startUp(studio().recovery, {});
    settle();
}

void WindowDriver::open(const QStringList& paths)
{
    studio().opening.open(paths);
    settle();
}

void WindowDriver::show(const Problem& problem)
{
    document().reset({problem});
    settle();
}

void WindowDriver::chooseAlgorithm(const QString& id)
{
    auto& box = find<QComboBox>("algorithm");
    box.setCurrentIndex(box.findData(id));
    emit box.activated(box.currentIndex());
    settle();
}

void WindowDriver::showPanel(PanelId id)
{
    m_window->docks().show(id);
    settle();
}

QList<Canvas*> WindowDriver::canvases()
{
    QList<Canvas*> shown = m_window->findChildren<Canvas*>();
    shown.removeIf([](const Canvas* canvas) { return !canvas->isVisible(); });
    return shown;
}

QPoint WindowDriver::pixelOf(Point cell)
{
    return canvas().viewport().centreOf(cell).toPoint();
}

void WindowDriver::drag(const std::vector<Point>& cells, Qt::MouseButton button)
{
    QTest::mousePress(&canvas(), button, {}, pixelOf(cells.front()));
    for (const Point cell : cells)
        QTest::mouseMove(&canvas(), pixelOf(cell));
    QTest::mouseRelease(&canvas(), button, {}, pixelOf(cells.back()));
    settle();
}

QRgb WindowDriver::colourAt(Point cell)
{
    return canvas().grab().toImage().pixel(pixelOf(cell) * canvas().devicePixelRatio());
}

QString WindowDriver::textOf(const QString& label)
{
    return find<QLabel>(label).text();
}

QStringList WindowDriver::tableText(const QString& name)
{
    const QAbstractItemModel& model = *find<QTableView>(name).model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList texts;
        for (int column = 0; column < model.columnCount(); ++column)
            texts << model.index(row, column).data().toString();
        rows << texts.join('|');
    }
    return rows;
}

QTableView& WindowDriver::tableInView(const QString& name)
{
    auto& view = find<QTableView>(name);
    for (const Panel* panel : m_window->findChildren<Panel*>()) {
        if (panel->isAncestorOf(&view) && panel->maximumHeight() < QWIDGETSIZE_MAX)
            showPanel(panel->id());
    }
    return view;
}

void WindowDriver::clickRow(const QString& table, int row, bool twice)
{
    auto& view = tableInView(table);
    view.scrollTo(view.model()->index(row, 1));
    const QPoint place = view.visualRect(view.model()->index(row, 1)).center();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, place);
    if (twice)
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, place);
    settle();
}

void WindowDriver::tickRow(const QString& table, int row)
{
    auto& view = tableInView(table);
    view.scrollTo(view.model()->index(row, 0));
    const QRect cell = view.visualRect(view.model()->index(row, 0));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {cell.left() + 14, cell.center().y()});
    settle();
}

QString WindowDriver::runsText()
{
    const auto& view = find<QTableView>("runs.table");
    QStringList words;
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        const QModelIndex name = view.model()->index(row, 0);
        words << (view.selectionModel()->isRowSelected(row) ? "*" : "") + name.data().toString()
                     + (name.data(Qt::CheckStateRole) == Qt::Checked ? '+' : '-');
    }
    return words.join(' ');
}

} // namespace pathscope::testing

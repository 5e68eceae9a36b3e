#include "support/Clipping.h"
#include "support/WindowDriver.h"
#include "ui/Appearance.h"
#include "ui/panels/Panel.h"
#include "ui/widgets/TextTable.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QListWidget>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QTranslator>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

constexpr QSize smallScreen(1280, 720);

const char* const script = "from pathscope import Description, Plugin\n"
                           "class Script(Plugin):\n"
                           "    description = Description(name='Script')\n"
                           "    def search(self, query, trace):\n"
                           "        print('searching')\n"
                           "        trace.paint('scent', query.start, 1)\n"
                           "        return []\n";

/// Looks at all that a window can show, and notes what is cut off. With PATHSCOPE_SCREENSHOTS, it
/// leaves a picture of each view in that folder.
class Tour
{
public:
    explicit Tour(WindowDriver& driver)
        : m_driver(driver)
    {
        driver.onOtherDialogs([this](QDialog& dialog) { visitDialog(dialog); });
    }

    QStringList faults;
    QStringList docksSeen;
    QStringList dialogsSeen;

    void visitDocks(const QString& scene)
    {
        m_driver.settle();
        for (const Panel* panel : m_driver.window().findChildren<Panel*>()) {
            if (!panel->isOffered())
                continue;
            m_driver.action("view.resetLayout").trigger();
            m_driver.showPanel(panel->id());
            look(m_driver.window(), scene + '-' + panel->objectName());
            docksSeen << panel->objectName();
        }
    }

    /// A command that asks for more ends in an ellipsis, and help asks for nothing.
    void visitDialogs(const QString& scene)
    {
        for (QAction* action : m_driver.window().commands().all()) {
            m_place = scene + '-' + action->objectName();
            if (action->isEnabled()
                && (action->text().contains("…") || action->objectName().startsWith("help."))) {
                action->trigger();
                while (QWidget* const popup = QApplication::activePopupWidget())
                    popup->close();
            }
        }
    }

    void visitTools()
    {
        for (QAction* tool : m_driver.find<QToolBar>("tools").actions()) {
            if (tool->isCheckable() && tool->isVisible()) {
                tool->trigger();
                QTest::qWait(1);
                look(m_driver.window(), tool->objectName());
            }
        }
    }

    void open(const QString& path)
    {
        m_place = "open-" + QFileInfo(path).fileName();
        m_driver.open({path});
    }

    void look(const QWidget& part, const QString& place)
    {
        note(*part.window(), place, clippedTextsIn(part));
    }

private:
    void note(const QWidget& window, const QString& place, QStringList cut)
    {
        if (window.size().boundedTo(smallScreen) != window.size())
            cut << QString("a window of %1 x %2").arg(window.width()).arg(window.height());
        for (const QString& text : cut) {
            if (faults.filter(text).isEmpty())
                faults << place + ": " + text;
        }
        if (const QString folder = qEnvironmentVariable("PATHSCOPE_SCREENSHOTS"); !folder.isEmpty())
            QWidget::find(window.winId())
                ->grab()
                .save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), place), "png",
                      90);
    }

    void visitDialog(QDialog& dialog)
    {
        if (!qobject_cast<QFileDialog*>(&dialog)) {
            const QString place = m_place;
            waitUntil([] { return jobPool().activeThreadCount() == 0; }, "a preview");
            QTest::qWait(20);
            look(dialog, place);
            dialogsSeen << place;
            // A dialog is worth a second search only if it has other fields.
            const QString form =
                dialog.windowTitle() + QString::number(dialog.findChildren<QWidget*>().size());
            if (!m_formsTried.contains(form))
                tryEveryChoice(dialog, place);
            m_formsTried << form;
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                m_place = place + '-' + button->objectName();
                if (button->isVisible() && button->text().contains("…"))
                    button->click();
            }
        }
        dialog.reject();
    }

    /// Each may bring other fields and hints.
    void tryEveryChoice(QDialog& dialog, const QString& place)
    {
        const auto tryEach = [&](auto* chooser, auto chosen, auto choose) {
            if (!chooser || !chooser->isVisible())
                return;
            const int first = (chooser->*chosen)();
            for (int step = 1; chooser && step <= chooser->count(); ++step) {
                const int index = (first + step) % chooser->count();
                (chooser->*choose)(index);
                QTest::qWait(1);
                if (const QStringList cut = clippedTextsIn(dialog); !cut.isEmpty())
                    note(dialog, QString("%1-%2%3").arg(place, chooser->objectName()).arg(index),
                         cut);
            }
        };
        const auto each = [&]<typename Chooser>(auto chosen, void (Chooser::*choose)(int)) {
            const QList<Chooser*> found = dialog.findChildren<Chooser*>();
            for (const QPointer<Chooser>& chooser :
                 QList<QPointer<Chooser>>(found.begin(), found.end()))
                tryEach(chooser.data(), chosen, choose);
        };
        each.operator()<QTabWidget>(&QTabWidget::currentIndex, &QTabWidget::setCurrentIndex);
        each.operator()<QListWidget>(&QListWidget::currentRow, &QListWidget::setCurrentRow);
        each.operator()<QComboBox>(&QComboBox::currentIndex, &QComboBox::setCurrentIndex);
    }

    WindowDriver& m_driver;
    QString m_place;
    QStringList m_formsTried;
};

void speak(const QString& language)
{
    qDeleteAll(qApp->findChildren<QTranslator*>());
    QSettings().setValue("language", language);
    installTranslations();
}

} // namespace

class FitTest : public QObject
{
    Q_OBJECT

public:
    static void initMain()
    {
        const QString screens =
            writeScratch("screens.json", "{\"screens\": [{\"width\": 1280, \"height\": 720, "
                                         "\"logicalDpi\": 96, \"logicalBaseDpi\": 96}]}");
        if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
            qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + screens.toUtf8());
        isolateFromUser();
    }

private slots:
    void cleanup() { speak("en"); }

    void noTextIsCutOffOnASmallScreen_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::newRow("en") << "light";
        QTest::newRow("de") << "dark";
        QTest::newRow("zh_CN") << "light";
    }

    void noTextIsCutOffOnASmallScreen()
    {
        QFETCH(QString, theme);
        const QString language = QTest::currentDataTag();
        speak(language);
        WindowDriver driver({{"theme", theme}});
        QCOMPARE(driver.window().menuBar()->actions().front()->text() == "&File", language == "en");
        Tour tour(driver);
        driver.startUp();
        tour.look(driver.window(), "start");
        tour.visitDialogs("maze");

        for (const Algorithm& algorithm : driver.studio().library.algorithms()) {
            driver.show(mazeOf("^.#..\n..#.$\n.....\n"));
            driver.chooseAlgorithm(toQt(algorithm.id));
            const auto& search = driver.find<Panel>("search");
            QTest::qWait(1);
            tour.look(search, "search-" + toQt(algorithm.id));
            if (search.findChild<QScrollArea*>()->verticalScrollBar()->maximum() > 0)
                tour.faults << "Search scrolls for " + toQt(algorithm.id);
        }
        driver.document().reset({mazeOf("^.$")});
        driver.trigger("example.warehouse");
        driver.studio().view.revealAgent(9);
        tour.visitDocks("warehouse");
        for (const QString example : {"cbs", "faulty", "comparison", "robot", "terrain"}) {
            driver.document().reset({mazeOf("^.$")});
            driver.trigger("example." + example);
            driver.studio().playback.seekTo(driver.studio().playback.lastIteration() / 2);
            driver.studio().view.pin(driver.problem().start);
            tour.visitDocks(example);
        }
        tour.visitTools();
        tour.visitDialogs("terrain");
        for (const char* file :
             {"imports/book.png", "imports/ridge.tif", "imports/doubtful-costs.scen",
              "fuzz/seeds/posthoc/small.trace.yaml"})
            tour.open(sourcePath("tests/") + file);

        // A script brings its source, and this one layers and a log too.
        driver.show(mazeOf("^.#..\n..#.$\n.....\n"));
        driver.studio().library.addPlugin(writeScratch("script.py", script));
        QTRY_COMPARE_WITH_TIMEOUT(driver.track().name(), "Script", 60'000);
        driver.open({sourcePath("tests/fuzz/seeds/results/small.csv")});
        tour.visitDocks("script");

        for (const Panel* panel : driver.window().findChildren<Panel*>()) {
            if (!tour.docksSeen.contains(panel->objectName()))
                tour.faults << "no scene of this test offers the panel " + panel->objectName();
        }
        for (const QString& fault : tour.faults)
            qWarning().noquote() << fault;
        QCOMPARE(tour.faults.size(), 0);
        QVERIFY(tour.dialogsSeen.contains("terrain-map.costs-add"));
        QVERIFY(tour.dialogsSeen.contains("open-book.png"));
    }

    void everyKindOfClippingIsFound()
    {
        const QString text = "A text of some length";
        auto* const tabs = new QTabBar;
        tabs->addTab(text);
        auto* const table = new TextTable("table", {}, {text});
        table->setRows({{{"1", 1}}});
        auto* const list = new QListWidget;
        list->addItem(text);
        QLabel* const paragraph = makeParagraph(text);
        paragraph->setMinimumWidth(1);
        paragraph->setFixedHeight(paragraph->fontMetrics().height() + 2);
        for (QWidget* widget : std::initializer_list<QWidget*>{
                 makeLabel(text), paragraph, new QPushButton(text), makeCheckBox({}, text),
                 makeChoice({}, {}, {"A", text}), tabs, table, list}) {
            QWidget frame;
            frame.resize(400, 100);
            widget->setParent(&frame);
            widget->setGeometry(0, 0, 300, 80);
            frame.show();
            const char* const kind = widget->metaObject()->className();
            QVERIFY2(clippedTextsIn(frame).isEmpty(), kind);
            widget->resize(70, 80);
            QVERIFY2(clippedTextsIn(frame).join(' ').contains(text), kind);
        }
    }
};

QTEST_MAIN(FitTest)
#include "FitTest.moc"

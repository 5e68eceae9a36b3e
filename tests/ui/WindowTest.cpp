#include "support/Videos.h"
#include "support/WindowDriver.h"
#include "ui/dialogs/VideoPlayer.h"
#include "ui/timeline/Scrubber.h"
#include "ui/widgets/PictureView.h"
#include "ui/widgets/Plot.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const char* const detour = "^.#..\n..#.$\n.....\n";

double shareAlike(const QImage& a, const QImage& b)
{
    int alike = 0;
    Area{0, 0, a.size() == b.size() ? a.width() : 0, a.height()}.forEach(
        [&](Point at) { alike += int(colourGap(a.pixel(at.x, at.y), b.pixel(at.x, at.y)) <= 3); });
    return double(alike) / (b.width() * b.height());
}

void collectActions(const QWidget& menu, QSet<const QAction*>& found)
{
    for (const QAction* action : menu.actions()) {
        found << action;
        if (const QMenu* submenu = action->menu())
            collectActions(*submenu, found);
    }
}

} // namespace

class WindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void itOpensOnASolvedSample()
    {
        WindowDriver driver;
        driver.startUp();
        QTRY_COMPARE(driver.textOf("result.headline"), "Solved, cost 74");
        QCOMPARE(driver.colourAt(driver.track().moment()->path.at(5).rounded()),
                 themes().front().solved);
    }

    void aMapAPluginAScrubAndAVideo()
    {
        WindowDriver driver;
        driver.answerFileDialog(sourcePath("resources/samples/maze.maze"));
        driver.trigger("file.open");
        driver.answerFileDialog(testPlugin("plain-c"));
        driver.trigger("algorithm.load");
        QTRY_COMPARE(driver.track().name(), "Plain C");
        driver.settle();

        auto& scrubber = driver.find<Scrubber>("scrubber");
        QTest::mousePress(&scrubber, Qt::LeftButton, {}, {int(scrubber.xOf(400)), 30});
        QTest::mouseMove(&scrubber, {qRound(scrubber.xOf(100)), 30});
        QTest::mouseRelease(&scrubber, Qt::LeftButton);
        driver.settle();
        QCOMPARE(driver.track().moment()->state.iteration(), 100U);
        QCOMPARE(driver.colourAt(driver.track().moment()->path.at(2).rounded()),
                 themes().front().path);

        driver.onDialog([&](QDialog& dialog) {
            driver.find<QComboBox>("size", &dialog).setCurrentIndex(0);
            driver.find<QComboBox>("pacing", &dialog).setCurrentIndex(2);
            driver.find<QObject>("title", &dialog).setProperty("text", "It's <b>");
            QTRY_VERIFY_WITH_TIMEOUT(driver.find<QLabel>("facts", &dialog).text().contains("about"),
                                     30'000);
            driver.find<QPushButton>("copyCommand", &dialog).click();
            dialog.accept();
        });
        driver.answerFileDialog(scratch("talk.mp4"));
        driver.trigger("export.video");
        const int frames = int((driver.track().lastIteration() + 9) / 10 + 1 + 120);
        QCOMPARE(probe(scratch("talk.mp4"))["frames"], frames);
        const QImage last = frameOf(scratch("talk.mp4"), frames - 1);
        QCOMPARE(last.size(), QSize(1280, 720));
        QVERIFY(std::abs(qBlue(last.pixel(2, 2)) - qBlue(themes().front().background)) <= 4);

        // The copied command makes the same video.
        const Finished repeated = shell("$P" + QApplication::clipboard()->text().mid(9));
        QVERIFY2(repeated.status == 0, qPrintable(repeated.errors));
        QVERIFY(frameOf(scratch("maze.mp4"), frames - 1) == last);

        QTRY_VERIFY(driver.window().findChild<QPushButton*>("notice.button"));
        driver.find<QPushButton>("notice.button").click();
        const auto& screen = *driver.find<QDialog>("player").findChild<QWidget*>("picture");
        QTRY_COMPARE_WITH_TIMEOUT(static_cast<const PictureView&>(screen).picture().size(),
                                  QSize(1280, 720), 30'000);
    }

    void thePlayerEndsOnTheLastFrameInFfmpegsColours()
    {
        WindowDriver driver;
        for (const QString suffix : {".mp4", ".webm", ".gif"}) {
            const QString video = scratch("für 100% " + suffix);
            QCOMPARE(runCommand({"export", writeScratch("detour.maze", detour), "--size", "642x400",
                                 "--duration", "0.3", "--hold", "0.2", "-o", video})
                         .status,
                     0);
            const QImage last = frameOf(video, probe(video)["frames"].toInt() - 1);
            QVERIFY(playVideo(driver.window(), video));
            const QPointer dialog = &driver.find<QDialog>("player");
            const auto& view =
                static_cast<const PictureView&>(driver.find<QWidget>("picture", dialog));
            // At edges, the half-size colour is enlarged in another way.
            QTRY_VERIFY2_WITH_TIMEOUT(shareAlike(view.picture(), last) > 0.8, qPrintable(suffix),
                                      30'000);
            dialog->close();
            QTRY_VERIFY(!dialog);
        }
    }

    void keysDriveTheTimelineAndPanelsExplainIt()
    {
        WindowDriver driver;
        driver.show(mazeOf(detour));
        driver.press(Qt::Key_Home);
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_Right);
        QTRY_COMPARE(driver.textOf("inspector.step"), "Iteration 2: expand 0,1");
        QCOMPARE(driver.tableText("neighbours"),
                 (QStringList{"0,0|closed|1|0|5", "1,1|added|1|2|5", "0,2|added|1|2|7"}));
        driver.showPanel(PanelId::Frontier);
        QCOMPARE(driver.tableText("openList"),
                 (QStringList{"1,1|5|2|3", "1,0|5|1|4", "0,2|7|2|5"}));
        driver.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(driver.tableText("openList").size(), 2);

        driver.showPanel(PanelId::Inspector);
        driver.press(Qt::Key_End);
        driver.drag({{1, 1}});
        QTRY_VERIFY(driver.textOf("inspector.cell").contains("g 2  +  h 3  =  f 5"));
        driver.clickRow("history", 1);
        QCOMPARE(driver.studio().playback.iteration(), 3U);

        QTest::mouseMove(&driver.canvas(), driver.pixelOf({3, 2}));
        driver.press(Qt::Key_F9);
        driver.studio().playback.setSpeedIndex(8);
        driver.press(Qt::Key_Space);
        QTRY_VERIFY(driver.studio().playback.direction() == Playback::Direction::Paused);
        const Event& hit =
            driver.track().run()->log()[driver.studio().playback.positionIn(driver.track()) - 1];
        QCOMPARE(hit.node(), driver.problem().map.geometry().cellAt({3, 2}));
    }

    void aDroppedSolutionShowsARefusedMoveInRed()
    {
        WindowDriver driver;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(sourcePath("tests/fuzz/seeds/fornax/small.fornax"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QApplication::sendEvent(&driver.window(), &drop);
        QTRY_COMPARE(driver.track().name(), "small.fornax");
        driver.press(Qt::Key_Home);
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.colourAt({1, 0}), themes().front().refused);
    }

    void aCrashIsAnnouncedAndNotesLayersAndOutputShow()
    {
        WindowDriver driver;
        driver.show(mazeOf(detour));
        driver.studio().library.addPlugin(testPlugin("unruly"));
        QTRY_VERIFY(driver.textOf("notice.text").startsWith("unruly: it crashed with SIGSEGV"));
        driver.settle();
        driver.find<QComboBox>("parameter.how").setCurrentText("annotate");
        driver.showPanel(PanelId::Log);
        driver.drag({{0, 0}});
        QTRY_COMPARE(driver.textOf("note"), "a <note>");
        QTRY_VERIFY(driver.textOf("inspector.cell").contains("scent: 7"));
        QTRY_COMPARE(driver.tableText("log.text"), QStringList{"last words"});
    }

    void aNewPluginIsBuiltLoadedChangedAndReloaded()
    {
        WindowDriver driver;
        driver.show(mazeOf(detour));
        driver.answerQuestion("C++");
        driver.answerFileDialog(scratch("My Idea"));
        driver.trigger("algorithm.new");
        const QString build = driver.textOf("notice.text").section('\n', 1);
        const Finished built = shell(build);
        QVERIFY2(built.status == 0, qPrintable(built.errors));
        QTRY_COMPARE(driver.track().name(), "my-idea");
        driver.settle();
        const std::uint64_t before = driver.track().lastIteration();
        driver.studio().playback.seekTo(4);
        driver.press(Qt::Key_Plus);
        const Viewport view = driver.canvas().viewport();

        // A half-written library changes nothing.
        const QString library = scratch("My Idea/build/my-idea.so");
        writeScratch("My Idea/build/my-idea.so", contentsOf(library).left(3000));
        QTRY_VERIFY(!driver.studio().library.entries().back().algorithm);
        QCOMPARE(driver.track().lastIteration(), before);

        writeScratch("My Idea/plugin.cpp", contentsOf(scratch("My Idea/plugin.cpp"))
                                               .replace("heuristic(cell)", "0 * heuristic(cell)"));
        QCOMPARE(shell(build).status, 0);
        QTRY_VERIFY(driver.track().lastIteration() > before);
        driver.settle();
        QCOMPARE(driver.track().moment()->state.iteration(), 4U);
        QVERIFY(driver.canvas().viewport() == view);
    }

    void runsAreComparedAndPlotted()
    {
        WindowDriver driver;
        driver.show(mazeOf("..^..$"));
        driver.find<QAction>("compare.with.dijkstra").trigger();
        driver.settle();
        QVERIFY(driver.tableText("runs.table").at(0).startsWith("A*|Solved|3|0 %|4|5|0|2|"));
        QVERIFY(driver.tableText("runs.table").at(1).startsWith("Dijkstra|Solved|3|0 %|6|6|0|2|"));
        driver.trigger("compare.divergence");
        QVERIFY(driver.studio().playback.iteration() == 2
                || driver.studio().playback.iteration() == 3);
        driver.trigger("compare.align");
        driver.studio().playback.seekTo(3);
        driver.settle();
        QCOMPARE(driver.document().runs().shown().front()->moment()->state.iteration(), 2U);

        driver.press(Qt::Key_End);
        driver.trigger("compare.difference");
        QCOMPARE(driver.colourAt({0, 0}), seriesColour(1).rgb());
        driver.showPanel(PanelId::Plots);
        auto& plot = driver.find<Plot>("plot");
        QCOMPARE(plot.plotData().curves.size(), 2U);
        QTest::mouseClick(plot.findChild<QWidget*>("chart"), Qt::LeftButton);
        QCOMPARE(driver.studio().playback.iteration(), 3U);
        for (const auto& [name, start] :
             {std::pair{"plot.pdf", "%PDF"},
              {"plot.png", "\x89PNG"},
              {"plot.csv", "series,Iteration,Frontier size\nA*,0,0\n"}}) {
            must(plot.save(scratch(name)));
            QVERIFY2(contentsOf(scratch(name)).startsWith(start), name);
        }
    }

    void aWrongBenchmarkRowLeadsToTheFaultyEvent()
    {
        WindowDriver driver;
        driver.studio().library.addPlugin(testPlugin("mistaken"));
        QTRY_COMPARE(driver.track().name(), "Mistaken");
        driver.settle();
        driver.find<QComboBox>("parameter.mistake").setCurrentText("suboptimal-path");
        writeScratch("open.map", "type octile\nheight 2\nwidth 9\nmap\n.........\n.........\n");
        driver.onDialog(&QDialog::accept);
        driver.open({writeScratch(
            "open.scen",
            "version 1\n0\topen.map\t9\t2\t0\t0\t1\t0\t1\n1\topen.map\t9\t2\t1\t1\t8\t1\t7\n")});
        QTRY_COMPARE(driver.tableText("bench.rows").size(), 2);
        const QStringList rows = driver.tableText("bench.rows");
        QCOMPARE(rows.filter("|Wrong|9|7|").size(), 1);

        driver.answerQuestion("Discard");
        driver.clickRow("bench.rows", rows[0].contains("Wrong") ? 0 : 1, true);
        QVERIFY((driver.problem().start == Point{1, 1}));
        const Fault fault = driver.track().report()->faults.at(0);
        QCOMPARE(idOf(fault.kind), "suboptimal-path");
        QCOMPARE(driver.track().moment()->state.position(), fault.event + 1);
    }

    void aMissingShardIsAnnounced()
    {
        QCOMPARE(shell("$P bench --map " + sourcePath("resources/samples/caves.map")
                       + " --random 4 --shard 1/2 --csv half.csv")
                     .status,
                 0);
        WindowDriver driver;
        driver.open({scratch("half.csv")});
        QVERIFY(driver.textOf("notice.text").contains("shard"));
    }

    void aProjectKeepsItsAgentsAndTheirPlan()
    {
        const QString project = scratch("agents.pathscope");
        runCommand({"solve", sourcePath("docs/examples/aisles.scen"), "--agents", "3", "-a", "cbs",
                    "-o", project});
        const QJsonObject before = runCommand({"check", project, "--json"}).json();
        WindowDriver driver;
        QCOMPARE(driver.find<QComboBox>("algorithm").findData("cbs"), -1);
        driver.open({project});
        QCOMPARE(driver.problem().agents.size(), 3U);
        driver.trigger("algorithm.run");
        driver.trigger("file.save");
        // Run adds a search of its own, after the saved plan.
        const QJsonObject after = runCommand({"check", project, "--json"}).json();
        QCOMPARE(before["cost"].toInt(), 18);
        QCOMPARE(after["runs"][0].toObject(), before);
    }

    void everyExampleOpensAndAFaultIsOneClickAway()
    {
        WindowDriver driver;
        driver.trigger("example.comparison");
        QCOMPARE(driver.tableText("runs.table").filter("|Solved|").size(), 4);
        driver.trigger("example.terrain");
        QVERIFY(driver.track().run()->outcome()->route
                && driver.problem().map.terrain.value().observers.size() == 1);
        QTRY_COMPARE(driver.find<Plot>("route-profile").plotData().curves.size(), 2U);
        driver.trigger("example.faulty");
        QVERIFY(driver.track().report()->faults.back().kind == FaultKind::SuboptimalPath);
        driver.clickRow("faults", 1);
        QCOMPARE(driver.track().moment()->state.position(),
                 driver.track().report()->faults.at(1).event + 1);
    }

    void everyActionIsInAMenuAndEveryControlHasAName()
    {
        WindowDriver driver;
        QSet<const QAction*> inMenus;
        collectActions(*driver.window().menuBar(), inMenus);
        QSet<QKeySequence> keys;
        for (const QAction* action : driver.window().commands().all()) {
            QVERIFY2(inMenus.contains(action) && !action->toolTip().isEmpty(),
                     qPrintable(action->objectName()));
            QVERIFY2(action->icon().isNull() == (action->icon().cacheKey() == 0),
                     qPrintable(action->objectName()));
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys << key;
            }
        }
        for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
            const bool isControl =
                widget->inherits("QComboBox") || widget->inherits("QAbstractSpinBox")
                || widget->inherits("QTableView") || widget->inherits("QCheckBox");
            QVERIFY2(!isControl || !widget->accessibleName().isEmpty(),
                     widget->metaObject()->className());
        }
        QCOMPARE(driver.window().size(), QSize(1280, 720));
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"

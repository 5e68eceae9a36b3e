#include "formats/Maze.h"
#include "support/WindowDriver.h"

#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const char* const room = "^.......\n........\n...#....\n.......$\n";

/// Where each canvas is on the screen, and where its map is within it.
std::vector<std::pair<QRect, Viewport>> layoutOf(WindowDriver& driver)
{
    std::vector<std::pair<QRect, Viewport>> panes;
    for (const Canvas* canvas : driver.canvases())
        panes.emplace_back(QRect(canvas->mapToGlobal(QPoint()), canvas->size()),
                           canvas->viewport());
    return panes;
}

} // namespace

class ProjectTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aProjectReopensAsItWasLeft()
    {
        std::vector<std::pair<QRect, Viewport>> layout;
        Position position = 0;
        {
            WindowDriver driver;
            driver.show(mazeOf(room));
            driver.find<QDoubleSpinBox>("parameter.weight").setValue(2.5);
            driver.trigger("compare.with.bfs");
            driver.tickRow("runs.table", 0);
            driver.trigger("compare.with.dijkstra");
            driver.press(Qt::Key_B);
            driver.drag({{5, 1}});
            driver.press(Qt::Key_V);
            driver.clickRow("runs.table", 2);
            for (const char* id :
                 {"play.previous", "play.bookmark", "play.previous", "play.previousEvent",
                  "view.zoomIn", "heat.g", "view.arrows", "compare.align", "play.faster"})
                driver.trigger(id);
            layout = layoutOf(driver);
            position = driver.track().moment()->state.position();

            driver.answerQuestion("Cancel");
            driver.trigger("file.quit");
            QVERIFY(driver.window().isVisible());
            driver.answerQuestion("Save");
            driver.answerFileDialog(scratch("lesson"));
            driver.trigger("file.quit");
            QTRY_VERIFY(!driver.window().isVisible());
            QCOMPARE(QSettings().value("recentFiles").toStringList(),
                     {scratch("lesson.pathscope")});
            QVERIFY(QSettings().contains("window/layout"));
        }
        WindowDriver driver;
        driver.open({scratch("lesson.pathscope")});
        QCOMPARE(driver.runsText(), "A* (weight=2.5)- Breadth-first+ *Dijkstra+");
        QCOMPARE(driver.track().moment()->state.position(), position);
        QVERIFY(layoutOf(driver) == layout && !driver.window().isWindowModified());
        QVERIFY(driver.action("heat.g").isChecked() && driver.action("compare.align").isChecked()
                && !driver.action("view.arrows").isChecked());
        driver.trigger("play.nextBookmark");
        QCOMPARE(driver.track().moment()->state.iteration(), driver.track().lastIteration() - 1);
        driver.clickRow("runs.table", 0);
        QTRY_COMPARE(driver.find<QDoubleSpinBox>("parameter.weight").value(), 2.5);
        QCOMPARE(runCommand({"info", scratch("lesson.pathscope"), "--json"})
                     .json()["runs"]
                     .toArray()
                     .size(),
                 2);
    }

    void aProjectStartsNoProgramAndLoadsNoPluginThatTheUserHasNotAdded()
    {
        const QString script = writeScratch("solver.sh", "touch " + scratch("ran").toUtf8());
        {
            WindowDriver driver;
            driver.show(mazeOf(room));
            driver.studio().library.addProgram("sh " + script);
            driver.settle();
            driver.document().runs().compareWith(algorithmOf(testPlugin("plain-c")));
            driver.settle();
            driver.answerFileDialog(scratch("foreign.pathscope"));
            driver.trigger("file.save");
        }
        QVERIFY(QFile::remove(scratch("ran")));
        WindowDriver driver;
        driver.open({scratch("foreign.pathscope")});
        QCOMPARE(driver.runsText(), "solver.sh (kept)+ *Plain C (kept)+");
        QTRY_VERIFY(driver.find<QLabel>("result.message").text().contains("is not installed"));
        driver.studio().library.addPlugin(testPlugin("plain-c"));
        QTRY_COMPARE(driver.runsText(), "solver.sh (kept)+ *Plain C+");
        driver.press(Qt::Key_F5);
        QVERIFY(!QFile::exists(scratch("ran")) && !driver.window().isWindowModified());

        writeScratch("solver.sh", "echo changed");
        driver.studio().library.addProgram("sh " + script);
        QTRY_VERIFY(driver.tableText("runs.table").at(0).contains("by another build"));
    }

    void aProgramIsRememberedWithTheWholePathsOfItsFiles()
    {
        writeScratch("near.sh", "echo path 0,0 1,0");
        QVariant remembered;
        {
            const auto goBack = qScopeGuard([was = QDir::currentPath()] { QDir::setCurrent(was); });
            QDir::setCurrent(scratch({}));
            WindowDriver driver;
            driver.studio().library.addProgram("sh near.sh");
            remembered = QSettings().value("algorithms/programs");
        }
        WindowDriver driver({{"algorithms/programs", remembered}});
        driver.show(mazeOf("^$\n"));
        driver.chooseAlgorithm("near.sh");
        QVERIFY(driver.textOf("result.headline").startsWith("Solved"));
    }

    void aTypedParameterAndABreakpointAreNotLostAndSaveStartsBesideTheFile()
    {
        QDir().mkdir(scratch("course"));
        WindowDriver driver;
        driver.open({writeScratch("course/room.maze", room)});
        auto& weight = driver.find<QDoubleSpinBox>("parameter.weight");
        weight.setFocus();
        weight.selectAll();
        QTest::keyClicks(&weight, "5");
        driver.onDialog(&QDialog::accept);
        driver.trigger("file.save");
        const Opened saved = must(openWholeFile(scratch("course/room.pathscope").toStdString()));
        QCOMPARE(saved.wholeList().at(0).recipe.value().settings.at(0), "weight=5");

        driver.drag({{2, 1}});
        driver.press(Qt::Key_F9);
        QVERIFY(driver.window().isWindowModified());
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.studio().playback.breakpoints().empty());
        driver.trigger("compare.keep");
        driver.trigger("compare.next");
        QVERIFY(!driver.find<QComboBox>("moves").isEnabled());
    }

    void theBinTakesTheHighlightedRunAndUndoBringsItBack()
    {
        WindowDriver driver;
        driver.show(mazeOf(room));
        driver.press(Qt::Key_B);
        driver.drag({{5, 1}});
        driver.trigger("compare.with.dijkstra");
        driver.trigger("compare.with.bfs");
        driver.clickRow("runs.table", 1);
        driver.tickRow("runs.table", 0);
        QCOMPARE(driver.runsText(), "A*- *Dijkstra+ Breadth-first+");
        driver.trigger("compare.remove");
        QCOMPARE(driver.runsText(), "A*- *Breadth-first+");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.runsText(), "A*- *Dijkstra+ Breadth-first+");
        QVERIFY(isWall(driver.problem().map.tiles.at({5, 1})));
    }

    void theLayoutHoldsStillUnderAStroke()
    {
        WindowDriver driver;
        driver.open({sourcePath("tests/ui/lecture.pathscope")});
        driver.press(Qt::Key_B);
        const auto layout = layoutOf(driver);
        Problem expected = driver.problem();
        Canvas& pane = *driver.canvases().at(1);
        const auto at = [&](Point cell) {
            expected.map.tiles.set(cell, Tile::Wall);
            return layout[1].second.centreOf(cell).toPoint();
        };
        QTest::mousePress(&pane, Qt::LeftButton, {}, at({0, 0}));
        driver.settle();
        driver.studio().notices.complain("This must not move the map.");
        QVERIFY(driver.find<QLabel>("notice.text").isVisible());
        QTest::keyClick(&pane, Qt::Key_D, Qt::ControlModifier);
        QTest::mouseMove(&pane, at({1, 0}));
        driver.settle();
        QVERIFY(layoutOf(driver) == layout);
        QTest::mouseRelease(&pane, Qt::LeftButton, {}, at({1, 0}));
        driver.settle();
        QCOMPARE(mazeText(driver.problem()), mazeText(expected));
        QCOMPARE(driver.runsText(),
                 QString("A* (weight=3) %1+ Dijkstra %1- *Dijkstra+ Greedy best-first %1+")
                     .arg("(kept, another map)"));
    }

    void aFileThatChangedOnDiskIsAskedAbout()
    {
        const QString path = scratch("shared.pathscope");
        WindowDriver driver;
        driver.show(mazeOf(room));
        driver.answerFileDialog(path);
        driver.trigger("file.save");
        const auto changeOnDisk = [&](int side) {
            return shell(QString("$P generate prim --size %1x%1 -o %2").arg(side).arg(path)).status;
        };
        QCOMPARE(changeOnDisk(5), 0);
        driver.answerQuestion("Cancel");
        driver.trigger("file.save");
        QCOMPARE(openProblem(path).map.width(), 5);
        driver.answerQuestion("Replace");
        driver.trigger("file.save");
        QVERIFY(openProblem(path) == mazeOf(room));

        QCOMPARE(changeOnDisk(7), 0);
        QTRY_VERIFY(driver.find<QLabel>("notice.text").isVisible());
        driver.find<QPushButton>("notice.button").click();
        driver.settle();
        QCOMPARE(driver.problem().map.width(), 7);
    }

    void aFormatThatHoldsLessSaysWhatItLosesAndSavesNothingElse()
    {
        WindowDriver driver;
        driver.show(mazeOf(room));
        driver.trigger("compare.with.dijkstra");
        driver.answerFileDialog(scratch("room.maze"));
        driver.onDialog([](QDialog& dialog) {
            QVERIFY(dialog.property("text").toString().contains("the runs"));
            qobject_cast<QPushButton*>(dialog.focusWidget())->click();
        });
        driver.trigger("file.saveAs");
        QVERIFY(openProblem(scratch("room.maze")) == mazeOf(room));
        driver.answerFileDialog(scratch("route.csv"));
        driver.trigger("file.saveAs");
        QVERIFY(driver.window().isWindowModified() && !QFile::exists(scratch("route.csv")));
    }

    void aMapFileIsAskedAboutBecauseItHasNoEnds()
    {
        WindowDriver driver;
        driver.show(mazeOf(room));
        driver.answerFileDialog(scratch("room.map"));
        driver.onDialog([](QDialog& dialog) {
            QVERIFY(
                dialog.property("text").toString().contains("the start; the goal; the rule of 4"));
            dialog.reject();
        });
        driver.trigger("file.saveAs");
        QVERIFY(!QFile::exists(scratch("room.map")));
    }

    void noExportReplacesTheFileThatWasOpenedAndHeightsAreAChoice()
    {
        QCOMPARE(shell("$P generate terrain --size 30x20 -o dem.tif").status, 0);
        const QByteArray original = contentsOf(scratch("dem.tif"));
        WindowDriver driver;
        driver.answerFileDialog(scratch("dem.tif"));
        driver.onDialog(&QDialog::accept);
        driver.trigger("file.open");
        driver.answerFileDialog(scratch("./dem.tif"));
        driver.answerQuestion("Yes");
        driver.trigger("export.data");
        QVERIFY(contentsOf(scratch("dem.tif")) == original);
        QVERIFY(driver.find<QLabel>("notice.text").isVisible());

        driver.onDialog([&](QDialog& dialog) {
            auto& filters = driver.find<QComboBox>("fileTypeCombo", &dialog);
            filters.setCurrentText("Heights as GeoTIFF (*.tif *.tiff)");
            emit filters.activated(filters.currentIndex());
            emit filters.textActivated(filters.currentText());
            dialog.accept();
        });
        driver.trigger("export.data");
        QVERIFY(openProblem(scratch("dem-export.tif")).map.terrain.value().heights
                == driver.problem().map.terrain.value().heights);
    }

    void afterACrashTheEditedMapShowsUnderItsName()
    {
        const QDir folder(scratch("XDG_DATA_HOME/pathscope/recovery"));
        {
            WindowDriver driver;
            driver.show(mazeOf(room));
            driver.trigger("play.bookmark");
            driver.answerFileDialog(scratch("crash.pathscope"));
            driver.trigger("file.save");
            driver.press(Qt::Key_B);
            driver.drag({{5, 1}});
            QTRY_COMPARE(folder.entryList({"*.pathscope"}, QDir::Files, QDir::Name).size(), 1);
            // What a crash leaves: the copy, with no living owner.
            QCOMPARE(shell("cp XDG_DATA_HOME/pathscope/recovery/*.pathscope left").status, 0);
        }
        QFile::copy(scratch("left"), folder.filePath("left.pathscope"));
        WindowDriver driver;
        driver.answerQuestion("Recover");
        driver.startUp();
        QCOMPARE(driver.colourAt({5, 1}), themes().front().wall);
        QVERIFY(driver.window().windowTitle().startsWith("crash.pathscope")
                && driver.window().isWindowModified());
        driver.trigger("file.save");
        QVERIFY(openProblem(scratch("crash.pathscope")) == driver.problem());
        QVERIFY(Recovery::abandonedCopies().isEmpty());
    }
};

QTEST_MAIN(ProjectTest)
#include "ProjectTest.moc"

#include "formats/Maze.h"
#include "support/WindowDriver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const char* const emptyRoom = "^.....\n......\n......\n.....$\n";

Problem hillside()
{
    Problem problem{Map(40, 30), {true, true}, Point{1, 15}, Point{38, 15}};
    problem.map.terrain.emplace(40, 30);
    return problem;
}

} // namespace

class EditorTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void eachToolDrawsAndIsOneUndoStep_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<QString>("expected");
        QTest::newRow("brush") << Qt::Key_B << "^...../.####./....#./.....$/";
        QTest::newRow("line") << Qt::Key_L << "^...../.##.../..###./.....$/";
        QTest::newRow("rectangle") << Qt::Key_R << "^...../.####./.####./.....$/";
        QTest::newRow("fill") << Qt::Key_F << "^#####/######/######/#####$/";
        QTest::newRow("start") << Qt::Key_S << "....../....../....^./.....$/";
        QTest::newRow("goal") << Qt::Key_G << "^...../....../....$./....../";
    }

    void eachToolDrawsAndIsOneUndoStep()
    {
        QFETCH(const Qt::Key, key);
        QFETCH(const QString, expected);
        WindowDriver driver;
        driver.show(mazeOf(emptyRoom));
        driver.press(key);
        driver.drag({{1, 1}, {4, 1}, {4, 2}});
        QCOMPARE(mazeText(driver.problem(), "/").c_str(), expected);
        QVERIFY(driver.track().run()->problem() == driver.problem());
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.problem() == mazeOf(emptyRoom) && !driver.window().isWindowModified());
        driver.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(mazeText(driver.problem(), "/").c_str(), expected);
    }

    void lineRectangleAndFillPaintWeights()
    {
        WindowDriver driver;
        driver.show(mazeOf(emptyRoom));
        const auto weights = [&] {
            QString text;
            for (int y = 0; y < driver.problem().map.height(); ++y) {
                for (const Tile tile : driver.problem().map.tiles.row(y))
                    text += QString::number(weightOf(tile));
                text += '/';
            }
            return text;
        };
        driver.press(Qt::Key_L);
        auto& weight = driver.find<QSpinBox>("tool.weightValue");
        QVERIFY(!weight.isVisible());
        driver.find<QComboBox>("tool.material").setCurrentIndex(1);
        QTRY_VERIFY(weight.isVisible());
        driver.drag({{1, 0}, {1, 3}});
        driver.press(Qt::Key_R);
        weight.setValue(3);
        driver.drag({{3, 1}, {4, 2}});
        driver.press(Qt::Key_F);
        weight.setValue(9);
        driver.drag({{2, 0}});
        QCOMPARE(weights(), "159999/159339/159339/159999/");
        driver.drag({{3, 1}}, Qt::RightButton);
        QCOMPARE(weights(), "159999/159119/159119/159999/");
    }

    void theEraserHasASizeAndTheKeyboardCanDraw()
    {
        WindowDriver driver;
        driver.show(mazeOf("^####\n#####\n#####\n####$"));
        driver.press(Qt::Key_E);
        driver.press(Qt::Key_BracketRight);
        driver.drag({{2, 1}});
        QCOMPARE(mazeText(driver.problem(), "/"), "^####/##..#/##..#/####$/");
        driver.press(Qt::Key_B);
        driver.drag({{0, 3}}, Qt::RightButton);
        driver.press(Qt::Key_Down, Qt::AltModifier);
        driver.press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(mazeText(driver.problem(), "/"), "^####/.#..#/##..#/.###$/");
    }

    void weightsMakeDijkstraDifferFromBreadthFirst()
    {
        WindowDriver driver;
        driver.show(mazeOf("^...$\n....."));
        driver.press(Qt::Key_W);
        driver.drag({{1, 0}, {3, 0}});
        driver.chooseAlgorithm("dijkstra");
        QCOMPARE(driver.track().run()->outcome()->route.value().cost, 6.0);
        driver.chooseAlgorithm("bfs");
        QCOMPARE(driver.track().run()->outcome()->route.value().cost, 16.0);

        driver.answerFileDialog(scratch("weights.map"));
        driver.onDialog([](QDialog& dialog) {
            QVERIFY(dialog.property("text").toString().contains("It would lose the weights"));
            dialog.reject();
        });
        driver.trigger("file.saveAs");
        QVERIFY(!QFile::exists(scratch("weights.map")) && driver.window().isWindowModified());
    }

    void thePathFollowsADraggedGoalUnlessLiveIsOff()
    {
        WindowDriver driver;
        driver.show(mazeOf(emptyRoom));
        QTest::mousePress(&driver.canvas(), Qt::LeftButton, {}, driver.pixelOf({5, 3}));
        QTest::mouseMove(&driver.canvas(), driver.pixelOf({2, 0}));
        driver.settle();
        QCOMPARE(driver.track().moment()->path.size(), 3U);
        QTest::mouseRelease(&driver.canvas(), Qt::LeftButton, {}, driver.pixelOf({2, 0}));

        driver.trigger("algorithm.live");
        driver.drag({{2, 0}, {4, 0}});
        QVERIFY(!driver.track().run());
        driver.press(Qt::Key_F5);
        QCOMPARE(driver.track().moment()->path.size(), 5U);
        driver.trigger("map.flood");
        driver.press(Qt::Key_F5);
        QCOMPARE(idOf(driver.track().run()->outcome()->status), "flooded");
    }

    void selectionsAreCutPastedAndCropped()
    {
        WindowDriver driver;
        driver.show(mazeOf("^##...\n.#....\n......\n.....$"));
        driver.press(Qt::Key_M);
        driver.drag({{1, 0}, {2, 1}});
        driver.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "##\n#.\n");
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.drag({{3, 1}});
        QCOMPARE(mazeText(driver.problem(), "/"), "^...../...##./...#../.....$/");
        driver.drag({{2, 0}, {5, 2}});
        driver.trigger("map.crop");
        driver.trigger("map.invert");
        QCOMPARE(mazeText(driver.problem(), "/"), "^###/#..#/#.#$/");
        driver.trigger("edit.clear");
        QCOMPARE(mazeText(driver.problem(), "/"), "^.../..../...$/");

        QApplication::clipboard()->setText("^#\r\n.$\r\n");
        driver.trigger("edit.paste");
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QSpinBox>("columns", &dialog).setValue(3);
            dialog.accept();
        });
        driver.trigger("map.resize");
        QCOMPARE(mazeText(driver.problem(), "/"), "^#./.$./");
    }

    void aPasteSaysWhatItMadeOfTheClipboard()
    {
        WindowDriver driver;
        Problem robotMap = mazeOf("^...\n....\n...$");
        robotMap.rules.diagonals = true;
        driver.show(robotMap);
        const auto noticeAfterPaste = [&] {
            driver.trigger("edit.paste");
            const auto& notice = driver.find<QLabel>("notice.text");
            return notice.isVisible() ? notice.text() : QString();
        };
        QClipboard& clipboard = *QApplication::clipboard();
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::white);
        clipboard.setImage(picture);
        QVERIFY(noticeAfterPaste().contains("holds a picture"));
        clipboard.setText("^#.\n..$\n");
        QCOMPARE(noticeAfterPaste(), "");
        QVERIFY(!driver.problem().rules.diagonals);
        clipboard.setText("S.#\n..E\n");
        QVERIFY(noticeAfterPaste().contains("S is read as the start"));
        clipboard.setText("#.\n");
        QVERIFY(noticeAfterPaste().contains("click where"));
    }

    void mapsComeFromGenerators()
    {
        WindowDriver driver;
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QListWidget>("kind", &dialog).setCurrentRow(1);
            driver.find<QSpinBox>("seed", &dialog).setValue(5);
            dialog.accept();
        });
        driver.trigger("file.generate");
        QCOMPARE(shell("$P generate prim --size 41x25 --seed 5 -o prim.maze").status, 0);
        QCOMPARE(mazeText(driver.problem()), contentsOf(scratch("prim.maze")).toStdString());
    }

    void terrainToolsShapeTheGround()
    {
        WindowDriver driver;
        driver.show(hillside());
        const auto terrain = [&] { return driver.problem().map.terrain.value(); };
        const auto use = [&](Qt::Key key, const std::vector<Point>& cells) {
            driver.press(key);
            driver.drag(cells);
        };
        use(Qt::Key_U, {{20, 15}});
        QCOMPARE(terrain().heights.at({20, 15}), 5.0F);
        QVERIFY(driver.track().run()->outcome()->route.value().cost > 37);
        use(Qt::Key_T, {{20, 15}});
        QVERIFY(terrain().heights.at({20, 15}) < 5);
        use(Qt::Key_A, {{5, 15}, {26, 15}});
        QVERIFY(terrain().heights.at({20, 15}) < 1);
        use(Qt::Key_D, {{8, 3}});
        QCOMPARE(terrain().heights.at({8, 3}), -5.0F);
        use(Qt::Key_C, {{20, 0}, {20, 29}});
        QCOMPARE(idOf(driver.track().run()->outcome()->status), "no-path");
        use(Qt::Key_P, {{5, 20}, {35, 22}});
        QCOMPARE(idOf(driver.track().run()->outcome()->status), "solved");
        use(Qt::Key_O, {{30, 5}});
        use(Qt::Key_V, {{30, 5}, {33, 8}});
        QVERIFY((terrain().observers == std::vector<Observer>{{{33, 8}}}));

        driver.onDialog([&](QDialog& dialog) {
            driver.find<QDoubleSpinBox>("cost.wood", &dialog).setValue(9);
            dialog.accept();
        });
        driver.trigger("map.costs");
        QCOMPARE(terrain().coverClass(terrain().profile.coverOfTag("wood").value()).cost, 9.0);
        while (driver.document().undoStack().canUndo())
            driver.document().undoStack().undo();
        QVERIFY(driver.problem() == hillside());
    }
};

QTEST_MAIN(EditorTest)
#include "EditorTest.moc"

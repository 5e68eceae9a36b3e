#include "formats/FileNames.h"
#include "grid/Footing.h"
#include "io/Saving.h"
#include "support/WindowDriver.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QString labelIn(const QDialog& dialog, const char* name)
{
    return dialog.findChild<QLabel*>(name)->text();
}

void awaitPreview(const QDialog& dialog)
{
    waitUntil([&] { return labelIn(dialog, "facts") != "Reading…"; }, "the preview");
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aPrintedMazeIsPreviewedWithItsGuessesAndTheSameCommandWorks()
    {
        const QString book = sourcePath("tests/imports/book.jpg");
        WindowDriver driver;
        QString arguments;
        driver.onDialog([&](QDialog& dialog) {
            auto& lattice = driver.find<QComboBox>("lattice", &dialog);
            awaitPreview(dialog);
            const QString notes = labelIn(dialog, "notes");
            lattice.setCurrentIndex(1);
            awaitPreview(dialog);
            const QString facts = labelIn(dialog, "facts");
            lattice.setCurrentIndex(0);
            awaitPreview(dialog);
            arguments = labelIn(dialog, "arguments").section(": ", 1);
            const bool showsTerrainFields = driver.find<QWidget>("cellSize", &dialog).isVisible();
            dialog.accept();
            QVERIFY(notes.contains("taken for walls") && notes.contains("31 x 31")
                    && !showsTerrainFields);
            QCOMPARE(facts, "640 × 640 cells");
        });
        driver.open({book});
        QCOMPARE(driver.problem().map.width(), 31);
        QCOMPARE(shell("$P solve --json " + book + ' ' + arguments).json()["cost"].toDouble(),
                 driver.track().run()->outcome()->route.value().cost);
    }

    void aRasterCanBeCostsWithACellSize()
    {
        WindowDriver driver;
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QComboBox>("meaning", &dialog).setCurrentText("Costs");
            driver.find<QDoubleSpinBox>("cellSize", &dialog).setValue(10);
            dialog.accept();
        });
        driver.open({writeScratch(
            "row.asc", "ncols 3\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n2 2 2\n")});
        QCOMPARE(driver.track().run()->outcome()->route.value().cost, 40.0);
    }

    void savingAsARosMapSparesAnotherPictureOfThatName()
    {
        const QString scan = writeScratch("scan.pgm", "P2 2 1 255 0 255\n");
        WindowDriver driver;
        driver.show(mazeOf("..."));
        driver.answerFileDialog(scratch("scan.yaml"));
        driver.trigger("file.saveAs");
        QCOMPARE(contentsOf(scan), "P2 2 1 255 0 255\n");
        QVERIFY(!QFile::exists(scratch("scan.yaml")));
    }

    void aRobotsRadiusClosesANarrowDoorUntilItsWallsAreErased()
    {
        writeScratch("door.maze", "...#...\n.......\n...#...\n");
        QCOMPARE(runCommand({"export", "door.maze", "-o", "door.yaml"}).status, 0);
        WindowDriver driver;
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QDoubleSpinBox>("robotRadius", &dialog).setValue(1);
            dialog.accept();
        });
        driver.open({scratch("door.yaml")});
        QVERIFY(!(Problem{driver.problem().map, {}, Point{3, 1}}).checkEnds());
        driver.press(Qt::Key_E);
        driver.drag({{3, 0}, {3, 2}});
        QVERIFY((Problem{driver.problem().map, {}, Point{3, 1}}).checkEnds().has_value());
    }

    void aFileThatCannotBeReadShowsWhyAndLeavesTheDocument()
    {
        WindowDriver driver;
        driver.show(mazeOf("^.$"));
        driver.onDialog([&](QDialog& dialog) {
            awaitPreview(dialog);
            const auto buttons = dialog.findChildren<QPushButton*>();
            dialog.reject();
            QVERIFY(!(*std::ranges::find(buttons, "Import", &QPushButton::text))->isEnabled());
        });
        driver.open(
            {writeScratch("lost.yaml", "image: gone.pgm\nresolution: 1\norigin: [0, 0, 0]\n")});
        QVERIFY(driver.problem() == mazeOf("^.$"));
    }

    void plainPolygonsTakeTheChosenClass()
    {
        WindowDriver driver;
        driver.onDialog([&](QDialog& dialog) {
            awaitPreview(dialog);
            driver.find<QComboBox>("areaClass", &dialog).setCurrentText("wood");
            awaitPreview(dialog);
            const QString arguments = labelIn(dialog, "arguments");
            dialog.accept();
            QVERIFY2(arguments.contains("--area-class=wood"), qPrintable(arguments));
        });
        driver.open(
            {writeScratch(
                 "land.asc",
                 "ncols 3\nnrows 1\nxllcorner 1.55\nyllcorner 42.5\ncellsize 0.001\n2 2 2\n"),
             sourcePath("tests/imports/no-go.geojson")});
        QCOMPARE(QString::fromStdString(groundNameAt(driver.problem().map, {1, 0})), "wood");
    }

    void aNameThatIsNotUtf8OpensAndIsSavedUnderThatName()
    {
        const std::string path = scratch("gr").toStdString() + "\xFCn.pathscope";
        must(saveData({mazeOf("^.$")}, path));
        WindowDriver driver;
        driver.open({pathToQt(path)});
        driver.studio().document.edit(
            "", [](Problem& problem) { problem.map.tiles.set({1, 0}, Tile::Wall); });
        driver.trigger("file.save");
        waitUntil([&] { return isWall(must(openWholeFile(path)).problem.map.tiles.at({1, 0})); },
                  "the save");
    }

    void aTraceIsLaidOverTheOpenMap()
    {
        writeScratch("m.maze", "^#$\n...\n");
        QCOMPARE(runCommand({"solve", "m.maze", "-o", "m.trace.json"}).status, 0);
        WindowDriver driver;
        driver.open({scratch("m.maze")});
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QComboBox>("mapUnder", &dialog).setCurrentText("The open map");
            dialog.accept();
        });
        driver.open({scratch("m.trace.json")});
        QVERIFY(!driver.track().isLive() && isWall(driver.problem().map.tiles.at({1, 0})));
    }
};

QTEST_MAIN(ImportTest)
#include "ImportTest.moc"

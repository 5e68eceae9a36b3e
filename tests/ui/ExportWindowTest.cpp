#include "support/Videos.h"
#include "support/WindowDriver.h"

#include <QCheckBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

void showTwoRuns(WindowDriver& driver, int width = 24, int height = 16)
{
    driver.show({Map(width, height), {}, Point{0, 0}, Point{width - 1, height - 1}});
    driver.document().runs().compareWith(algorithmOf("dijkstra"));
    driver.settle();
}

void answerName(WindowDriver& driver, const QString& action, const QString& name)
{
    driver.onDialog([name](QDialog& dialog) {
        static_cast<QInputDialog&>(dialog).setTextValue(name);
        dialog.accept();
    });
    driver.trigger(action);
}

void exportAs(
    WindowDriver& driver, const QString& action, const QString& name,
    const std::function<void(QDialog&)>& choose = [](QDialog&) {})
{
    driver.onDialog([choose](QDialog& dialog) {
        choose(dialog);
        dialog.accept();
    });
    driver.answerFileDialog(scratch(name));
    driver.trigger(action);
}

void saveAs(WindowDriver& driver, const QString& name)
{
    driver.answerFileDialog(scratch(name));
    driver.trigger("file.save");
}

} // namespace

class ExportWindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aRenamedRunIsUndoneSavedAndExported()
    {
        {
            WindowDriver driver;
            showTwoRuns(driver);
            const RunPointer before = driver.track().run();
            answerName(driver, "compare.rename", "Baseline");
            driver.document().undoStack().undo();
            QCOMPARE(driver.runsText(), "A*+ *Dijkstra+");
            driver.document().undoStack().redo();
            driver.settle();
            QVERIFY(driver.track().run() == before);
            saveAs(driver, "renamed.pathscope");
        }
        WindowDriver driver;
        driver.open({scratch("renamed.pathscope")});
        QCOMPARE(driver.runsText(), "A*+ *Baseline+");
        exportAs(driver, "export.figure", "renamed.svg");
        QVERIFY(contentsOf(scratch("renamed.svg")).contains(">Baseline<"));
        answerName(driver, "compare.rename", "");
        QCOMPARE(driver.track().name(), "Dijkstra");
    }

    void aDifferenceIsExportedAsShownByTheWindowAndByCommands()
    {
        WindowDriver driver;
        showTwoRuns(driver);
        driver.trigger("compare.difference");
        const QRgb onlyOne = driver.colourAt({12, 6});
        QVERIFY(onlyOne != themes().front().closed && onlyOne != themes().front().floor);
        saveAs(driver, "difference.pathscope");
        exportAs(driver, "export.figure", "window.png", [&](QDialog& dialog) {
            driver.find<QCheckBox>("counters", &dialog).setChecked(false);
        });
        const QImage picture(scratch("window.png"));
        QCOMPARE(picture.pixel(picture.width() * 25 / 48, picture.height() * 2 / 5), onlyOne);
        const QString command = "$P export difference.pathscope --no-counters ";
        QCOMPARE(shell(command + "-o saved.png && " + command + "--no-saved-view -o plain.png && "
                       + command + "--no-saved-view --difference=2 -o asked.png")
                     .status,
                 0);
        QCOMPARE(QImage(scratch("saved.png")), picture);
        QCOMPARE(QImage(scratch("asked.png")), picture);
        QVERIFY(QImage(scratch("plain.png")) != picture);
    }

    void choicesAreRememberedWithTheProjectAndATypedExtensionWins()
    {
        {
            WindowDriver driver;
            showTwoRuns(driver);
            exportAs(driver, "export.figure", "slide.png", [&](QDialog& dialog) {
                driver.find<QDoubleSpinBox>("width", &dialog).setValue(84);
                driver.find<QLineEdit>("title", &dialog).setText("Two searches");
                driver.find<QLineEdit>("iterations", &dialog).setText("5 20");
                driver.find<QCheckBox>("legend", &dialog).setChecked(false);
            });
            QCOMPARE(QImage(scratch("slide.png")).width(), 992);
            saveAs(driver, "chosen 1.5");
        }
        WindowDriver driver;
        driver.open({scratch("chosen 1.5.pathscope")});
        exportAs(driver, "export.figure", "again.png");
        QCOMPARE(QImage(scratch("again.png")), QImage(scratch("slide.png")));
        exportAs(driver, "export.figure", "draft.v2");
        QVERIFY(contentsOf(scratch("draft.v2.pdf")).startsWith("%PDF"));
        exportAs(driver, "export.figure", "photo.jpg");
        QVERIFY(driver.find<QLabel>("notice.text").text().contains(".svg"));

        showTwoRuns(driver);
        exportAs(driver, "export.figure", "fresh.png");
        QCOMPARE(QImage(scratch("fresh.png")).width(), 1888);
    }

    void aBookmarkGoesToARunThatLastsUntilThen()
    {
        WindowDriver driver;
        driver.show({Map(12, 8), {}, Point{0, 0}, Point{11, 7}});
        driver.chooseAlgorithm("dijkstra");
        driver.document().runs().compareWith(algorithmOf("astar"));
        driver.settle();
        for (const int iteration : {40, 70}) {
            driver.studio().playback.seekTo(iteration);
            answerName(driver, "play.nameBookmark", "Late");
        }
        QVERIFY((driver.track().bookmarks() == std::vector<Bookmark>{{40, "Late"}, {70, "Late"}}));
    }

    void anotherAlgorithmKeepsTheIterationAndNotTheEvent()
    {
        WindowDriver driver;
        driver.show({Map(12, 8), {.diagonals = true}, Point{5, 4}, Point{11, 7}});
        driver.chooseAlgorithm("backtracking");
        driver.studio().playback.seekTo(8);
        driver.trigger("play.previousEvent");
        driver.chooseAlgorithm("dijkstra");
        QCOMPARE(driver.track().moment()->state.iteration(), driver.studio().playback.iteration());
    }

    void onlyNamedBookmarksBecomeCaptionsWithAPause()
    {
        WindowDriver driver;
        showTwoRuns(driver);
        driver.studio().playback.seekTo(10);
        driver.trigger("play.bookmark");
        driver.studio().playback.seekTo(30);
        answerName(driver, "play.nameBookmark", "The frontier widens");
        exportAs(driver, "export.figure", "marked.svg");
        QVERIFY(contentsOf(scratch("marked.svg")).contains("The frontier widens"));
        saveAs(driver, "marked.pathscope");
        const QString command = "$P export marked.pathscope --size 320x180 --duration 1 --hold 0 ";
        QCOMPARE(
            shell(command + "-o with.mp4 && " + command + "--no-captions -o without.mp4").status,
            0);
        QCOMPARE(probe(scratch("with.mp4"))["frames"], 90);
        QCOMPARE(probe(scratch("without.mp4"))["frames"], 30);
    }

    void panesTakeTheGridInWhichTheirMapsAreLargest()
    {
        WindowDriver driver;
        showTwoRuns(driver, 120, 8);
        QCOMPARE(driver.canvases()[0]->x(), driver.canvases()[1]->x());
        showTwoRuns(driver, 8, 120);
        QCOMPARE(driver.canvases()[0]->y(), driver.canvases()[1]->y());
    }
};

QTEST_MAIN(ExportWindowTest)
#include "ExportWindowTest.moc"

// What the user has chosen in one place must reach the next, and nothing else may.
#include "support/WindowDriver.h"
#include "ui/files/CommandLine.h"
#include "ui/widgets/ParameterForm.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

using namespace pathscope;
using namespace pathscope::testing;

class CarriedOverTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aCopiedCommandHasTheRobotsSensor()
    {
        WindowDriver driver;
        driver.open({writeScratch("hall.maze", "^....\n.###.\n....$\n")});
        driver.document().edit("edit", [](Problem& problem) { problem.sensor = 2.5; });
        driver.settle();
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QPushButton>("copyCommand", &dialog).click();
            dialog.reject();
        });
        driver.trigger("export.figure");
        const QString command = QGuiApplication::clipboard()->text();
        QVERIFY2(command.contains("--sensor=2.5"), qPrintable(command));
    }

    void noCommandNamesAFileThatLacksTheScheduledChanges()
    {
        WindowDriver driver;
        driver.open({writeScratch("hall.maze", "^....\n.###.\n....$\n")});
        const auto arguments = [&] {
            return argumentsFromOrigin(driver.document(), driver.studio().loader.origin(),
                                       {driver.track().id()});
        };
        QVERIFY(arguments().has_value());
        driver.document().edit("edit", [](Problem& problem) {
            problem.timetable = Timetable(std::vector{MapChange{1, {3, 0}, Tile::Wall}});
        });
        driver.settle();
        QVERIFY(!arguments().has_value());
    }

    void aHalfTypedParameterDoesNotGoToTheNextAlgorithm()
    {
        QWidget window;
        auto* const form = new ParameterForm;
        form->setParent(&window);
        form->setAlgorithm(algorithmOf("astar"));
        window.show();
        int changes = 0;
        connect(form, &ParameterForm::changed, form, [&] { ++changes; });
        auto* const weight = form->findChild<QDoubleSpinBox*>("parameter.weight");
        weight->selectAll();
        QTest::keyClicks(weight, "3");
        form->setAlgorithm(algorithmOf("dijkstra"));
        QCOMPARE(changes, 0);
    }

    void anExperimentOpenedInTheDialogGetsTheChosenPython()
    {
        WindowDriver driver({{"algorithms/interpreter", debianPython}});
        Experiment experiment{{.randomQueries = 1}};
        experiment.setup.scenarios = {sourcePath("resources/samples/caves.map").toStdString()};
        experiment.entrants.push_back({"astar"});
        must(saveExperiment(experiment, scratch("plain.experiment").toStdString()));
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QPushButton>("openExperiment", &dialog).click();
            driver.find<QPushButton>("copyCommand", &dialog).click();
            QTRY_VERIFY(driver.find<QLabel>("outlook", &dialog).text().contains("clipboard"));
            dialog.reject();
        });
        driver.answerFileDialog(scratch("plain.experiment"));
        driver.trigger("bench.new");
        const QString command = QGuiApplication::clipboard()->text();
        QVERIFY2(command.contains(debianPython), qPrintable(command));
    }

    void rowsThatAreInNoFileAreReplacedOnlyAfterAQuestion()
    {
        WindowDriver driver;
        Experiment experiment{{.randomQueries = 3}};
        experiment.setup.scenarios = {sourcePath("resources/samples/caves.map").toStdString()};
        experiment.entrants.push_back({"astar"});
        Benchmark& benchmark = driver.studio().benchmark;
        benchmark.start({experiment});
        waitUntil([&] { return !benchmark.isRunning(); }, "the benchmark ends");
        benchmark.markExported(2);
        QVERIFY(benchmark.hasUnsavedRows());
        driver.answerQuestion("Cancel");
        driver.trigger("bench.new");
        driver.answerQuestion("Cancel");
        driver.open({sourcePath("tests/fuzz/seeds/results/small.csv")});
        QVERIFY(benchmark.hasUnsavedRows());
        benchmark.markExported(3);
        QVERIFY(!benchmark.hasUnsavedRows());
    }
};

QTEST_MAIN(CarriedOverTest)
#include "CarriedOverTest.moc"

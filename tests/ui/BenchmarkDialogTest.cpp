#include "support/WindowDriver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBrowser>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QStringList answersIn(const BenchResults& results)
{
    QStringList texts;
    for (const BenchRow& row : results.rows)
        texts << QString::fromStdString(
            fmt::format("{} {} {} {}", row.algorithm, row.queryHash, row.expanded, row.map));
    texts.sort();
    return texts;
}

QStringList answersOf(const QString& command)
{
    const Finished result = shell("PATH=$(dirname $P):$PATH; " + command + " --csv same.csv");
    return result.status == 0
               ? answersIn(must(openBenchResults({scratch("same.csv").toStdString()})))
               : QStringList{result.errors};
}

} // namespace

class BenchmarkDialogTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void itsCommandRunsWhatItRuns()
    {
        WindowDriver driver;
        driver.open({sourcePath("resources/samples/caves.map")});
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QSpinBox>("random", &dialog).setValue(5);
            driver.find<QSpinBox>("repeat", &dialog).setValue(2);
            QTest::keyClicks(&driver.find<QLineEdit>("parameter.weight", &dialog), "1, 2..3");
            QTest::keyClicks(&driver.find<QLineEdit>("label", &dialog), "It's {weight}");
            QVERIFY(driver.find<QLabel>("outlook", &dialog)
                        .text()
                        .contains("It's 1 · It's 2 · It's 3"));
            driver.find<QPushButton>("copyCommand", &dialog).click();
            dialog.accept();
        });
        driver.trigger("bench.new");
        const Benchmark& benchmark = driver.studio().benchmark;
        QTRY_VERIFY(!benchmark.isRunning());
        const QString command = QGuiApplication::clipboard()->text();
        QVERIFY2(command.contains("--repeat 2"), qPrintable(command));
        QCOMPARE(benchmark.results().rows.size(), 15U);
        QCOMPARE(answersOf(command), answersIn(benchmark.results()));
    }

    void aSensorMakesRowsThatOpenAsWalks()
    {
        WindowDriver driver;
        driver.open({sourcePath("resources/samples/caves.map")});
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QSpinBox>("random", &dialog).setValue(2);
            driver.find<QDoubleSpinBox>("sensor", &dialog).setValue(2.5);
            driver.find<QPushButton>("copyCommand", &dialog).click();
            dialog.accept();
        });
        driver.trigger("bench.new");
        QTRY_VERIFY(!driver.studio().benchmark.isRunning());
        QVERIFY(QGuiApplication::clipboard()->text().contains("--sensor 2.5"));
        std::optional<double> sensor;
        driver.studio().benchmark.findSearch(
            driver.studio().benchmark.results().rows.front(),
            [&](const Problem& problem, const Algorithm&) { sensor = problem.sensor; });
        QTRY_COMPARE(sensor, 2.5);
    }

    void agentsAreOfferedOnlyWithAnAlgorithmForThem()
    {
        WindowDriver driver;
        driver.open({sourcePath("resources/samples/caves.map")});
        driver.onDialog([&](QDialog& dialog) {
            const auto tick = [&](const QString& name, Qt::CheckState state) {
                driver.find<QListWidget>("algorithms", &dialog)
                    .findItems(name, Qt::MatchStartsWith)
                    .at(0)
                    ->setCheckState(state);
            };
            auto& agents = driver.find<QLineEdit>("agents", &dialog);
            const auto& problem = driver.find<QLabel>("problem", &dialog);
            QVERIFY(!agents.isVisible());
            tick("LaCAM", Qt::Checked);
            QVERIFY(agents.isVisible() && problem.text().contains("finds one path"));
            tick("LaCAM", Qt::Unchecked);
            QVERIFY(!agents.isVisible() && !problem.isVisible());
            tick("LaCAM", Qt::Checked);
            tick("A*", Qt::Unchecked);
            QVERIFY(!driver.find<QDoubleSpinBox>("sensor", &dialog).isVisible());
            agents.setText("1..500");
            QVERIFY(driver.find<QLabel>("outlook", &dialog).text().contains("11 · … · 500"));
            driver.find<QCheckBox>("giveUp", &dialog).click();
            agents.clear();
            QTest::keyClicks(&agents, "1, 4..16..4");
            driver.find<QSpinBox>("random", &dialog).setValue(2);
            driver.find<QPushButton>("copyCommand", &dialog).click();
            dialog.accept();
        });
        driver.trigger("bench.new");
        const Benchmark& benchmark = driver.studio().benchmark;
        QTRY_VERIFY(!benchmark.isRunning());
        const QString command = QGuiApplication::clipboard()->text();
        QVERIFY2(command.contains("--agents 1,4..16..4") && command.contains("--give-up"),
                 qPrintable(command));
        QCOMPARE(benchmark.results().rows.size(), 10U);
        QCOMPARE(answersOf(command), answersIn(benchmark.results()));
    }

    void algorithmsAreInTheOrderOfTheirNames()
    {
        WindowDriver driver;
        driver.open({sourcePath("resources/samples/caves.map")});
        QStringList expected;
        const auto& chooser = driver.find<QComboBox>("algorithm");
        for (int row = 0; row < chooser.count(); ++row)
            expected << chooser.itemText(row);
        expected.sort(Qt::CaseInsensitive);
        expected << "Conflict-based search" << "LaCAM" << "Prioritized planning";

        QStringList listed;
        driver.onDialog([&](QDialog& dialog) {
            const auto& list = driver.find<QListWidget>("algorithms", &dialog);
            for (int row = 0; row < list.count(); ++row)
                listed << list.item(row)->text().trimmed();
            dialog.reject();
        });
        driver.trigger("bench.new");
        QCOMPARE(listed, expected);

        QStringList inHelp;
        driver.onDialog([&](QDialog& dialog) {
            for (const QTextBrowser* page : dialog.findChildren<QTextBrowser*>())
                inHelp += page->toPlainText().split('\n');
            dialog.reject();
        });
        driver.trigger("help.contents");
        inHelp.removeIf([&](const QString& line) { return !expected.contains(line); });
        QCOMPARE(inHelp, expected);
    }

    void itSaysWhichMapTheRandomQueriesAreOn()
    {
        WindowDriver driver;
        driver.open({sourcePath("resources/samples/caves.map")});
        driver.onDialog([&](QDialog& dialog) {
            const auto& placeholder = driver.find<QLabel>("noScenarios", &dialog);
            const auto& outlook = driver.find<QLabel>("outlook", &dialog);
            auto& random = driver.find<QSpinBox>("random", &dialog);
            QVERIFY(placeholder.isVisible() && placeholder.text().contains("the open map"));

            driver.answerFileDialog(writeScratch("any.scen", "version 1\n"));
            driver.find<QPushButton>("addFiles", &dialog).click();
            QTRY_COMPARE(random.value(), 0);
            QVERIFY(!placeholder.isVisible() && !outlook.text().contains("the open one"));
            random.setValue(3);
            QVERIFY(outlook.text().contains("the open one"));

            driver.find<QListWidget>("scenarios", &dialog).setCurrentRow(0);
            driver.find<QPushButton>("removeScenario", &dialog).click();
            QVERIFY(placeholder.isVisible() && !outlook.text().contains("the open one"));
            dialog.reject();
        });
        driver.trigger("bench.new");
    }

    void addingAFolderKeepsATypedNumberAndDropsAnExperimentsMap()
    {
        QDir().mkpath(scratch("others"));
        QDir().mkpath(scratch("nothing"));
        writeScratch("others/other.maze", "^..$\n");
        writeScratch("first.maze", "^.$\n");
        WindowDriver driver;
        driver.onDialog([&](QDialog& dialog) {
            const auto add = [&](const QString& folder) {
                driver.answerFileDialog(scratch(folder));
                driver.find<QPushButton>("addFolder", &dialog).click();
            };
            const auto& keepsMap = driver.find<QCheckBox>("keepMap", &dialog);
            QVERIFY(keepsMap.isVisible() && keepsMap.isChecked()
                    && keepsMap.text().endsWith("first.maze"));
            driver.find<QSpinBox>("random", &dialog).setValue(7);
            add("others");
            QTRY_VERIFY(driver.find<QLabel>("outlook", &dialog).text().contains("Maps: 1"));
            QVERIFY(!keepsMap.isChecked());

            add("nothing");
            dialog.accept();
            QTRY_VERIFY(driver.find<QLabel>("problem", &dialog).text().contains("holds no"));
            QVERIFY(dialog.isVisible());
            driver.find<QListWidget>("scenarios", &dialog).setCurrentRow(1);
            driver.find<QPushButton>("removeScenario", &dialog).click();
            dialog.accept();
        });
        driver.open({writeScratch("first.experiment",
                                  R"({"map": "first.maze", "random": 3, "algorithms": ["bfs"]})")});
        const Benchmark& benchmark = driver.studio().benchmark;
        QTRY_COMPARE(benchmark.results().rows.size(), 7U);
        QCOMPARE(answersIn(benchmark.results()).filter("other.maze").size(), 7);
    }

    void runningWaitsToKnowWhatAFolderHolds()
    {
        QDir().mkpath(scratch("family/deep"));
        writeScratch("family/deep/row.maze", "^..$\n");
        WindowDriver driver;
        driver.open({sourcePath("resources/samples/caves.map")});
        driver.onDialog([&](QDialog& dialog) {
            driver.answerFileDialog(scratch("family"));
            driver.find<QPushButton>("addFolder", &dialog).click();
            QVERIFY(driver.find<QLabel>("outlook", &dialog).text().startsWith("Looking"));
            dialog.accept();
        });
        driver.trigger("bench.new");
        const Benchmark& benchmark = driver.studio().benchmark;
        QTRY_VERIFY(!benchmark.isRunning());
        QCOMPARE(benchmark.results().rows.size(), 100U);
        QCOMPARE(answersIn(benchmark.results()).filter("row.maze").size(), 100);
    }

    void aMapThatIsNotSavedGivesNoCommand()
    {
        WindowDriver driver;
        driver.open({sourcePath("resources/samples/caves.map")});
        driver.document().edit("edit", [](Problem& problem) { problem.rules.diagonals = false; });
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QPushButton>("copyCommand", &dialog).click();
            QVERIFY(driver.find<QLabel>("problem", &dialog).text().startsWith("Save the map"));
            dialog.reject();
        });
        driver.trigger("bench.new");
    }

    void anOpenedExperimentRunsNothingUntilItIsAccepted()
    {
        writeScratch("two.maze", "^$\n");
        writeScratch("mark.sh", ("touch " + scratch("ran") + "; echo path 0,0 1,0").toUtf8());
        const QString path = writeScratch("e.experiment", R"({"map": "two.maze", "random": 3,
            "algorithms": ["bfs", {"program": "sh mark.sh", "label": "Mine"}], "tables": "t.md",
            "plots": {"kind": "box", "output": "box.svg"}})");
        WindowDriver driver;
        for (const bool accepts : {false, true}) {
            bool wasAsked = false;
            driver.onDialog([&](QDialog& dialog) {
                wasAsked = driver.find<QLabel>("outlook", &dialog).text().contains("mark.sh");
                accepts ? dialog.accept() : dialog.reject();
            });
            driver.open({path});
            QTRY_VERIFY(wasAsked && !driver.studio().benchmark.isRunning());
            QCOMPARE(QFile::exists(scratch("ran")), accepts);
            QCOMPARE(contentsOf(scratch("t.md")).contains("| Mine |"), accepts);
            QTRY_COMPARE(contentsOf(scratch("box.svg")).contains(">bfs<"), accepts);
        }
    }
};

QTEST_MAIN(BenchmarkDialogTest)
#include "BenchmarkDialogTest.moc"

#include "grid/Agents.h"
#include "support/WindowDriver.h"
#include "ui/widgets/Plot.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

void choose(WindowDriver& driver, const QString& box, const QString& text)
{
    QVERIFY2(driver.find<QComboBox>(box).isVisible(), qPrintable(box));
    driver.find<QComboBox>(box).setCurrentText(text);
    QCOMPARE(driver.find<QComboBox>(box).currentText(), text);
    driver.settle();
}

void toggle(WindowDriver& driver, const QString& text)
{
    QMenu& menu = *driver.find<QPushButton>("bench.picker").menu();
    menu.popup({});
    for (QAction* action : menu.actions()) {
        if (action->text() == text)
            action->trigger();
    }
    menu.close();
    driver.settle();
}

QStringList headersOf(const QTableView& table)
{
    QStringList headers;
    for (int column = 0; column < table.model()->columnCount(); ++column)
        headers << table.model()->headerData(column, Qt::Horizontal).toString();
    return headers;
}

} // namespace

class BenchmarkPanelTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void initTestCase()
    {
        QCOMPARE(shell("$P bench --map " + sourcePath("resources/samples/caves.map")
                       + " --random 12 -a dijkstra astar ara --csv rows.csv")
                     .status,
                 0);
    }

    void rowsShowTheColumnsWithValuesAndSort()
    {
        WindowDriver driver;
        driver.open({scratch("rows.csv")});
        const auto& table = driver.find<QTableView>("bench.rows");
        const QStringList headers = headersOf(table);
        QVERIFY(headers.contains("Cost ratio") && !headers.contains("Re-expansions"));
        QVERIFY(!driver.find<QComboBox>("bench.metric").isVisible());
        table.horizontalHeader()->setSortIndicator(int(headers.indexOf("Cost")),
                                                   Qt::DescendingOrder);
        driver.settle();
        QList<double> costs;
        for (const QString& row : driver.tableText("bench.rows"))
            costs << row.section('|', 5, 5).toDouble();
        QCOMPARE(costs.size(), 36);
        QVERIFY(std::ranges::is_sorted(costs, std::greater()) && costs.front() > costs.back());
    }

    void theSummaryIsExportedAsItIsShown()
    {
        WindowDriver driver;
        driver.open({scratch("rows.csv")});
        choose(driver, "bench.view", "Summary");
        choose(driver, "bench.grouping", "Each map");
        toggle(driver, "Wrong");
        toggle(driver, "Max. expanded");
        const auto& table = driver.find<QTableView>("bench.summary");
        const QStringList headers = headersOf(table);
        QVERIFY(headers.front() == "Map" && !headers.contains("Wrong"));
        const auto cell = [&](int row) {
            return table.model()->index(row, int(headers.indexOf("Max. expanded")));
        };
        const int best = cell(1).data().toInt() < cell(2).data().toInt() ? 1 : 2;
        QVERIFY(cell(best).data(Qt::FontRole).value<QFont>().bold());
        QVERIFY(!cell(0).data(Qt::FontRole).isValid());

        driver.answerFileDialog(scratch("summary.csv"));
        driver.trigger("bench.export");
        QVERIFY(contentsOf(scratch("summary.csv")).startsWith("Map,Algorithm,"));
        driver.answerFileDialog(scratch("summary.md"));
        driver.trigger("bench.export");
        const QString markdown = contentsOf(scratch("summary.md"));
        QVERIFY(markdown.contains("**" + cell(best).data().toString() + "**"));
        QVERIFY(!markdown.contains("Wrong"));
    }

    void everyPlotIsExportedAsTheCommandDrawsIt()
    {
        WindowDriver driver;
        driver.open({scratch("rows.csv")});
        for (const auto& [page, options] : {std::pair{"Cactus", "cactus"},
                                            {"Box plot", "box"},
                                            {"By bucket", "bucket"},
                                            {"Scatter", "scatter -a dijkstra astar"},
                                            {"Anytime", "anytime --metric cost_ratio"},
                                            {"Success rate", "success"}}) {
            choose(driver, "bench.view", page);
            const bool isAnytime = QString(page) == "Anytime";
            if (!isAnytime)
                choose(driver, "bench.metric", "Expanded");
            QVERIFY2(!driver.find<Plot>("bench.plot").plotData().curves.empty(), page);
            QFile::remove(scratch("window.svg"));
            driver.answerFileDialog(scratch("window.svg"));
            driver.onDialog(&QDialog::accept);
            driver.trigger("bench.export");
            QCOMPARE(shell(QString("$P plot rows.csv -o command.svg --kind ") + options
                           + (isAnytime ? "" : " --metric expanded"))
                         .status,
                     0);
            QVERIFY2(contentsOf(scratch("window.svg")) == contentsOf(scratch("command.svg")), page);
        }
        toggle(driver, "dijkstra");
        QCOMPARE(driver.find<Plot>("bench.plot").plotData().curves.front().name, "astar");
    }

    void aPointOfTheScatterOpensItsQuery()
    {
        WindowDriver driver;
        driver.open({scratch("rows.csv")});
        choose(driver, "bench.view", "Scatter");
        choose(driver, "bench.metric", "Expanded");
        const auto& plot = driver.find<Plot>("bench.plot");
        const PlotData::Curve points = plot.plotData().curves.at(0);
        const auto top = std::ranges::max_element(points.y) - points.y.begin();
        QTest::mouseDClick(
            plot.findChild<QWidget*>("chart"), Qt::LeftButton, {},
            plot.plotLayout().panels.at(0).pixelOf(points.x[top], points.y[top]).toPoint());
        driver.settle();
        QCOMPARE(double(driver.track().run()->outcome()->expanded), points.y[top]);
    }

    void seedsArePooledOnlyWhereThereAreSome()
    {
        QCOMPARE(shell("sed 's/,dijkstra,/,R:seed=1,/; s/,astar,/,R:seed=2,/' rows.csv > seeds.csv")
                     .status,
                 0);
        WindowDriver driver;
        driver.open({scratch("rows.csv")});
        choose(driver, "bench.view", "Summary");
        auto& pools = driver.find<QCheckBox>("bench.pool");
        QVERIFY(!pools.isVisible());
        driver.open({scratch("seeds.csv")});
        QCOMPARE(driver.tableText("bench.summary").filter("R|12|").size(), 1);
        pools.click();
        driver.settle();
        QCOMPARE(driver.tableText("bench.summary").size(), 3);
    }

    void rowsOfAgentsAreSummedPlottedAndOpened()
    {
        const QString map = writeScratch("lane.map", "type octile\nheight 1\nwidth 4\nmap\n....\n");
        const QByteArray first = "version 1\n0 lane.map 4 1 0 0 2 0 2\n";
        writeScratch("follow.scen", first + "0 lane.map 4 1 1 0 3 0 2\n");
        writeScratch("swap.scen", first + "0 lane.map 4 1 3 0 0 0 3\n");
        QCOMPARE(shell("$P bench follow.scen swap.scen --agents 1,2 -a lacam:seed=3 --jobs 1 --csv "
                       "lane.csv")
                     .status,
                 3);
        WindowDriver driver;
        driver.open({scratch("lane.csv")});
        const auto& table = driver.find<QTableView>("bench.rows");
        const QStringList headers = headersOf(table);
        QVERIFY(headers.count("Agents") == 1 && headers.count("Lower bound") == 1
                && headers.contains("Makespan"));
        const QPoint swap = table.visualRect(table.model()->index(3, 0)).center();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, swap);
        QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, swap);
        driver.settle();
        QVERIFY(driver.problem()
                == withAgents(openProblem(map).map, {{{0, 0}, {2, 0}}, {{3, 0}, {0, 0}}}));
        QCOMPARE(driver.track().algorithm().value().label(), "lacam:seed=3");

        driver.showPanel(PanelId::Benchmark);
        choose(driver, "bench.view", "Summary");
        QVERIFY(driver.tableText("bench.summary").at(1).startsWith("2|lacam:seed=3|50|"));
        choose(driver, "bench.view", "Success rate");
        const PlotData& plot = driver.find<Plot>("bench.plot").plotData();
        QCOMPARE(plot.panels, QStringList{"lane"});
        QCOMPARE(plot.curves.at(0).x, QList<double>({1, 2}));
        QCOMPARE(plot.curves.at(0).y, QList<double>({1, 0.5}));
    }

    void aScenarioWithWrongCostsIsBlamed()
    {
        WindowDriver driver;
        driver.settle();
        driver.onDialog(&QDialog::accept);
        driver.open({sourcePath("tests/imports/doubtful-costs.scen")});
        QTRY_COMPARE(driver.tableText("bench.rows").filter("|Optimal (file at fault)|").size(), 2);
        QTRY_VERIFY(driver.find<QLabel>("notice.text").text().contains("scen is at fault"));
    }
};

QTEST_MAIN(BenchmarkPanelTest)
#include "BenchmarkPanelTest.moc"

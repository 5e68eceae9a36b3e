#include "bench/BenchColumns.h"
#include "bench/BenchFiles.h"
#include "formats/Sheet.h"
#include "grid/generators/Random.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

BenchRows someRows()
{
    return {{"a, b.scen", 1200, 3, "astar:weight=1.5", Status::Solved, 1234.5, 1234.5,
             Verdict::Optimal, 1234567, 2000, 1.5e-05, "", 0.125, "h1", "h2", "h3", 12.25},
            {"=c;d.scen", 0, 0, "jps", Status::Crashed, infiniteCost, 1.625, Verdict::Failed, 0, 0,
             std::nullopt, "", std::nullopt, "h1", "h4", "h5"}};
}

/// With the columns shuffled, one more of them, a title, and a random locale's numbers.
QByteArray asSpreadsheetSavesIt(const BenchRows& rows, Random& random)
{
    const QChar separator = QString(",;\t")[random.below(3)];
    const QLocale locale(QStringList{"C", "en_US", "de_DE", "fr_FR", "de_CH"}[random.below(5)]);
    const bool quotesAll = random.chance(0.5);
    std::vector<std::size_t> order(BenchColumns().header().size() + 1);
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t index = 1; index < order.size(); ++index)
        std::swap(order[index], order[random.below(int(index) + 1)]);

    QString text = random.chance(0.5) ? "Each scenario and algorithm\r\n\r\n" : "";
    const auto addLine = [&](TableRow fields, const char* extra) {
        fields.emplace_back(extra);
        QStringList cells;
        for (const std::size_t column : order) {
            QString cell = QString::fromStdString(fields[column]);
            bool isNumber = false;
            if (const double number = cell.toDouble(&isNumber); isNumber)
                cell = locale.toString(number, 'g', 10);
            const bool isQuoted = quotesAll || cell.contains(separator) || cell.contains('\n');
            cells << (isQuoted ? '"' + cell + '"' : cell);
        }
        text += cells.join(separator) + "\r\n";
    };
    addLine(BenchColumns().header(), random.chance(0.5) ? "Remarks; mine" : "");
    for (const BenchRow& row : rows)
        addLine(BenchColumns().fieldsOf(row), random.chance(0.5) ? "two\nlines" : "");
    return text.toUtf8();
}

} // namespace

class ResultsSheetTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void resultsAreReadHoweverASpreadsheetSavesThem()
    {
        QByteArray expected = csvLine(BenchColumns().header()).c_str();
        for (const BenchRow& row : someRows())
            expected += csvLine(BenchColumns().fieldsOf(row)).c_str();
        forSeeds(80, [&](Random& random) {
            const QByteArray text = asSpreadsheetSavesIt(someRows(), random);
            writeScratch("sheet.txt", text);
            const Finished result = shell("rm -f back.csv; $P bench sheet.txt --csv back.csv");
            QVERIFY2(result.status == 3, qPrintable(result.errors + text));
            QVERIFY2(contentsOf(scratch("back.csv")) == expected, text);
        });
    }

    void aMeanBelowTheResultsIsSkippedWithANote()
    {
        must(saveBenchResults({someRows()}, scratch("mean.csv").toStdString()));
        const QByteArray results = contentsOf(scratch("mean.csv"));
        writeScratch("mean.csv", results + "Mean,,,,,3.4\nTotal,12,3,,,68\n");
        const Finished result = shell("$P bench mean.csv --csv meanless.csv");
        QVERIFY2(
            result.errors.contains(
                QString("mean.csv:%1: this line holds no result").arg(results.count('\n') + 1)),
            qPrintable(result.errors));
        QCOMPARE(contentsOf(scratch("meanless.csv")), results);
    }

    void onlyAnAmbiguousNumberDependsOnTheDecimalMark()
    {
        QCOMPARE(parseSheetNumber("1,234", ','), 1.234);
        QCOMPARE(parseSheetNumber("1,234", '.'), 1234.0);
        for (const char mark : {',', '.'}) {
            QCOMPARE(parseSheetNumber("0,234", mark), 0.234);
            QCOMPARE(parseSheetNumber("1.234,5", mark), 1234.5);
            QCOMPARE(parseSheetNumber("1,234,567", mark), 1234567.0);
            QCOMPARE(parseSheetNumber("1,5E-05", mark), 1.5e-5);
            QVERIFY(!parseSheetNumber("1,2,3", mark));
        }
    }

    void aBadFileNamesItsLineAndColumn_data()
    {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QString>("message");
        QTest::newRow("column") << "1s/verdict/x/" << ":2: the header has no column verdict";
        QTest::newRow("value") << "2s/,2000,/,many,/" << "'many' is no value for the column gen";
        QTest::newRow("half a row") << "2s/,h2.*//" << ":2: the row ends before the column query";
        QTest::newRow("shifted") << "2s/,0.125/,0,125,0/" << ":2: this row has 29 cells";
        QTest::newRow("quote") << "2s/,h1/,\\x22h1/" << ":2: a quote is never closed";
    }

    void aBadFileNamesItsLineAndColumn()
    {
        QFETCH(const QString, edit);
        QFETCH(const QString, message);
        must(saveBenchResults({someRows()}, scratch("bad.csv").toStdString()));
        const Finished result = shell("sed -i '" + edit + "' bad.csv; $P bench bad.csv");
        QVERIFY2(result.status == 2 && result.errors.contains(message), qPrintable(result.errors));
    }
};

QTEST_GUILESS_MAIN(ResultsSheetTest)
#include "ResultsSheetTest.moc"

// Files of the kinds that people have, against costs that were worked out by other means.
#include "support/Support.h"

#include <QJsonObject>
#include <QTest>

using namespace pathscope::testing;

class ImportCasesTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void costsAreRight_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<double>("tolerance");
        for (const QStringList& row : readTsv(sourcePath("tests/imports/cases.tsv")))
            QTest::newRow(qPrintable(row[0])) << row[0] << row[1] << row.value(2).toDouble();
    }

    void costsAreRight()
    {
        QFETCH(QString, arguments);
        QFETCH(const QString, expected);
        QFETCH(const double, tolerance);
        if (arguments.startsWith("../")) {
            NEEDS_DATA();
            arguments.replace(0, 2, dataPath());
        }
        const Finished result =
            runProgram(programPath(), QStringList{"solve", "--json"} + arguments.split(' '),
                       sourcePath("tests/imports"));
        const bool isGoalRefused = result.status == 2 && result.errors.contains("the goal");
        if (expected == "no-path" || expected == "unsolved")
            QVERIFY2(result.json()["status"] == "no-path"
                         || (expected == "unsolved" && isGoalRefused),
                     result.output + result.errors.toUtf8());
        else
            QVERIFY2(std::abs(result.json()["cost"].toDouble() / expected.toDouble() - 1)
                         <= tolerance,
                     result.output + result.errors.toUtf8());
    }
};

QTEST_GUILESS_MAIN(ImportCasesTest)
#include "ImportCasesTest.moc"

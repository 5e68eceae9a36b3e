#include "support/WindowDriver.h"

#include <QDialog>
#include <QLabel>

using namespace pathscope;
using namespace pathscope::testing;

class BenchmarkNotesTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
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

QTEST_MAIN(BenchmarkNotesTest)
#include "BenchmarkNotesTest.moc"

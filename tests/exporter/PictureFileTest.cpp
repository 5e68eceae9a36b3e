// The files of plots and figures, on a full disk and with unusual texts.
#include "support/Support.h"

using namespace pathscope;
using namespace pathscope::testing;

class PictureFileTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aPlotOnAFullDiskFailsInOneLine()
    {
        writeScratch("rows.csv",
                     "scenario,row,bucket,algorithm,status,cost,expected_cost,verdict,expanded,"
                     "generated,search_seconds,solutions,map,prepare_seconds\n"
                     "a.scen,0,0,astar,solved,110,100,suboptimal,5,1,0.5,,a.map,1\n");
        for (const QString name : {"plot.png", "plot.svg", "plot.pdf"}) {
            const Finished result =
                shell("prlimit --fsize=100 $P plot rows.csv --kind cactus -o " + name);
            const QString complaint = result.errors.trimmed();
            QVERIFY2(complaint.endsWith(": cannot be written: File too large")
                         && !complaint.contains('\n'),
                     qPrintable(complaint));
        }
    }
};

QTEST_MAIN(PictureFileTest)
#include "PictureFileTest.moc"

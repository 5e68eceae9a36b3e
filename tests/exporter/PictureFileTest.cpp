// The files of plots and figures, on a full disk and with unusual texts.
#include "support/Support.h"

#include <QXmlStreamReader>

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

    void controlCharactersLeaveAnSvgWellFormed()
    {
        const Finished result =
            runCommand({"export", writeScratch("row.maze", "^..$\n"), "-a", "astar", "--title",
                        "one\x1Btwo", "-o", scratch("figure.svg")});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QXmlStreamReader svg(contentsOf(scratch("figure.svg")));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText().trimmed();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(texts.join(' ').simplified().contains("one two"));
    }
};

QTEST_MAIN(PictureFileTest)
#include "PictureFileTest.moc"

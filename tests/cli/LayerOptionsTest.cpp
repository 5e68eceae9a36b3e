#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Finished exportSketch(const QString& output, const QStringList& options,
                      const QString& algorithm = testPlugin("sketch"))
{
    const QString map = writeScratch("open.map", "type octile\nheight 12\nwidth 20\nmap\n"
                                                     + (QByteArray(20, '.') + '\n').repeated(12));
    return runCommand(QStringList{"export", map, "--from=0,0", "--to=19,0", "-a", algorithm, "-o",
                                  scratch(output)}
                      + options);
}

} // namespace

class LayerOptionsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aVectorFigureHasShapesAsVectorsAndTextsAsText()
    {
        QCOMPARE(exportSketch("all.svg", {"--layer-colour", "zones=#12ab34"}).status, 0);
        const QByteArray svg = contentsOf(scratch("all.svg"));
        QVERIFY(svg.contains("stroke=\"#12ab34\"") && svg.contains("fill=\"#12ab34\""));
        QVERIFY(!svg.contains("<image"));
        QVERIFY2(!svg.contains("e+"), "the endless line is cut to the picture");
        for (const char* text : {"<b>A & B</b>", "zones", "roads", "Dropped"})
            QVERIFY2(textsOfSvg("all.svg").contains(text), text);
    }

    void aHiddenLayerLeavesThePictureAndTheLegend()
    {
        QCOMPARE(exportSketch("less.svg", {"--hide=layer:roads"}).status, 0);
        const QStringList texts = textsOfSvg("less.svg");
        QVERIFY(texts.contains("zones") && !texts.contains("roads")
                && !texts.contains("<b>A & B</b>"));
        QCOMPARE(exportSketch("less.svg", {"--hide=zones,roads"}).status, 0);
        QVERIFY(textsOfSvg("less.svg").contains("roads")
                && !textsOfSvg("less.svg").contains("zones"));
    }

    void aFieldColoursNodesAndIsNamedInTheLegend()
    {
        QCOMPARE(exportSketch("heat.svg", {"--heat=depth"}).status, 0);
        QVERIFY(textsOfSvg("heat.svg").contains("depth 10")
                && textsOfSvg("heat.svg").contains("30"));
        QVERIFY(contentsOf(scratch("heat.svg")).contains("fill=\"#453781\""));
    }

    void theCaptionGivesTheCostOfTheBestSolutionSoFar()
    {
        QCOMPARE(exportSketch("best.svg", {"--at=2"}).status, 0);
        QVERIFY(textsOfSvg("best.svg").contains("Best so far"));
        QCOMPARE(textsOfSvg("best.svg").filter("Best cost 19").size(), 1);
    }

    void tooManyShapesGoInAsOnePicture()
    {
        const QString crowd = testPlugin("scribble") + ":shapes=60000,nodes=0,wild=0,size=0.3";
        QCOMPARE(exportSketch("crowd.svg", {"--width=40"}, crowd).status, 0);
        QCOMPARE(contentsOf(scratch("crowd.svg")).count("<image"), 1);
        QVERIFY(contentsOf(scratch("crowd.svg")).size() < 1'000'000);
    }

    void wildCoordinatesMakeSoundFigures()
    {
        const QString wild = testPlugin("scribble") + ":shapes=400,nodes=400,wild=0.4";
        for (const char* name : {"wild.svg", "wild.pdf", "wild.png"})
            QCOMPARE(exportSketch(name, {"--at=100,250,399", "--arrows"}, wild).status, 0);
        QVERIFY(textsOfSvg("wild.svg").contains("first"));
        QVERIFY(!contentsOf(scratch("wild.svg")).contains("e+0"));
    }

    void anUnknownNameIsRefusedWithThoseThatThereAre_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("help");
        QTest::newRow("heat") << "--heat=deep" << "waiting, depth";
        QTest::newRow("hide") << "--hide=zone" << "numbers, zones, layer:roads";
        QTest::newRow("layer") << "--layer-colour=zone=red" << "one of zones, roads";
        QTest::newRow("colour") << "--layer-colour=zones=reddish" << "graph=teal";
    }

    void anUnknownNameIsRefusedWithThoseThatThereAre()
    {
        QFETCH(const QString, option);
        QFETCH(const QString, help);
        const Finished result = exportSketch("refused.png", {option});
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains(help), qPrintable(result.errors));
        QVERIFY(!QFile::exists(scratch("refused.png")));
    }
};

QTEST_MAIN(LayerOptionsTest)
#include "LayerOptionsTest.moc"

#include "exporter/Figures.h"
#include "exporter/FrameMaker.h"
#include "support/Searches.h"
#include "support/Videos.h"

#include <QRegularExpression>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

void exportTree(const QStringList& arguments)
{
    const Finished result = runCommand(QStringList{"export", "--tree"} + arguments);
    QVERIFY2(result.status == 0, qPrintable(result.errors));
}

int pixelsOf(const QImage& image, QRgb colour, QRect rect)
{
    int count = 0;
    Area{rect.left(), rect.top(), rect.right() + 1, rect.bottom() + 1}.forEach(
        [&](Point at) { count += int(colourGap(image.pixel(at.x, at.y), colour) < 60); });
    return count;
}

QRect rightHalfOf(const QImage& image)
{
    return image.rect().adjusted(image.width() * 21 / 40, 0, 0, 0);
}

const Theme& light = themes().front();

} // namespace

class TreeExportTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aPuzzlesTreeTakesTheMapsPlaceWithRealText()
    {
        for (const char* name : {"tiles.svg", "tiles.pdf", "tiles.png"})
            exportTree({maze(), "-a", testPlugin("tiles"), "-o", name});
        const QByteArray svg = contentsOf(scratch("tiles.svg"));
        QVERIFY(!svg.contains("<image") && !svg.contains(">Start<"));
        for (const QByteArray& text : {svg, shell("pdftotext tiles.pdf -").output})
            QVERIFY(text.contains("413/726/.58") && text.contains("123/456/78."));
        QVERIFY(svg.contains(">g 1 · f 8<"));
        const QImage picture(scratch("tiles.png"));
        QCOMPARE(pixelsOf(picture, light.goal, picture.rect()), 0);
        QVERIFY(pixelsOf(picture, light.solved, picture.rect()) > 1000);
    }

    void aFoldedTreeSaysHowManyItHides()
    {
        const QStringList puzzle{maze(), "-a", testPlugin("tiles") + ":puzzle=2", "--at", "40"};
        exportTree(puzzle + QStringList{"-o", "open.svg"});
        exportTree(puzzle + QStringList{"--fold", "-o", "folded.svg"});
        const QRegularExpression count("\\+[0-9]+</text>");
        QVERIFY(!QString(contentsOf(scratch("open.svg"))).contains(count));
        QVERIFY(QString(contentsOf(scratch("folded.svg"))).contains(count));
    }

    void theTreeGrowsBesideTheMapInVideos()
    {
        for (const char* name : {"tree.mp4", "tree.gif"}) {
            exportTree({maze(), "--size", "1280x720", "--step", "100", "--hold", "0", "--no-legend",
                        "-o", name});
            const QImage middle = frameOf(scratch(name), 2);
            const QImage last = frameOf(scratch(name), 4);
            QCOMPARE(pixelsOf(last, light.goal, rightHalfOf(last)), 0);
            QCOMPARE(pixelsOf(middle, light.solved, rightHalfOf(middle)), 0);
            QVERIFY(pixelsOf(middle, light.path, rightHalfOf(middle)) > 50);
            QVERIFY(pixelsOf(last, light.solved, rightHalfOf(last)) > 100);
        }
    }

    void everyNodeIsDrawnInTheColourOfItsLook()
    {
        const RunPointer run = recordRun("bidirectional-astar", openProblem(maze()));
        FrameMaker maker(must(Composition::make(
            {run}, {.format = MediaFormat::Png, .size = QSize(1920, 1080), .showsTree = true},
            {})));
        maker.draw(60);
        const TreePane& pane = maker.composition().panes().front().tree.value();
        const QPoint corner = maker.composition().layout().panes.front().tree.topLeft();
        const std::map<Look, QRgb> colours{{Look::Open, light.open},
                                           {Look::Closed, light.closed},
                                           {Look::OpenBackward, light.openBackward},
                                           {Look::ClosedBackward, light.closedBackward}};
        QVERIFY(pane.tree().nodeCount() > 60);
        for (const SearchTree::Item& item : pane.tree().items()) {
            const SearchTree::Index index = pane.tree().indexOf(item);
            const QPoint at = pane.viewport().pixelOf(pane.tree(), index).toPoint() + corner;
            const QRgb colour = index == pane.tree().current() ? light.path : colours.at(item.look);
            QVERIFY(pixelsOf(maker.image(), colour, {at - QPoint(4, 4), QSize(8, 8)}) > 8);
        }
    }

    void aHugeTreeKeepsAVectorFigureSmall()
    {
        QCOMPARE(runCommand({"generate", "prim", "--size", "401x401", "-o", "large.maze"}).status,
                 0);
        exportTree({"large.maze", "-a", "dijkstra", "--to", "none", "-o", "large.svg"});
        QVERIFY(contentsOf(scratch("large.svg")).size() < 2'000'000);
        QCOMPARE(contentsOf(scratch("large.svg")).count("<image"), 2);
    }

    void aPlotThatNoRunHasIsRefusedWithThoseThatThereAre()
    {
        const Finished result = runCommand({"export", maze(), "--plot", "rhs", "-o", "plot.png"});
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("rhs") && result.errors.contains("frontier, expansions, f"),
                 qPrintable(result.errors));
        QVERIFY(!QFile::exists(scratch("plot.png")));
    }
};

QTEST_MAIN(TreeExportTest)
#include "TreeExportTest.moc"

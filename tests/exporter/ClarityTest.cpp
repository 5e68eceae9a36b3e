#include "exporter/FrameMaker.h"
#include "support/Searches.h"

#include <QXmlStreamReader>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QString maze()
{
    return sourcePath("resources/samples/maze.maze");
}

struct Figure
{
    QStringList texts;
    QStringList sizes; ///< of each text
};

Figure figureOf(const QStringList& command)
{
    const Finished result = runCommand(command + QStringList{"-o", "figure.svg"});
    if (result.status != 0)
        qFatal("%s", qPrintable(result.errors));
    Figure figure;
    for (QXmlStreamReader svg(contentsOf(scratch("figure.svg"))); !svg.atEnd();) {
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
            figure.sizes << svg.attributes().value("font-size").toString();
            figure.texts << svg.readElementText().trimmed();
        }
    }
    return figure;
}

QString field()
{
    const QByteArray row = QByteArray(24, '.') + '\n';
    return writeScratch("field.maze", '^' + row.mid(1) + row.repeated(14) + row.left(23) + "$\n");
}

} // namespace

class ClarityTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void theLegendListsEachMeaningOnce()
    {
        const QStringList command{"export", field(),         "-a", "rrt-star:samples=200",
                                  "-a",     "heading-astar", "-a", "bidirectional-astar"};
        const QStringList texts = figureOf(command).texts;
        for (const char* meaning :
             {"Frontier", "Closed", "Partly closed", "Backward frontier", "Backward closed"})
            QVERIFY2(texts.count(meaning) == 1, meaning);
        // Only one of the runs has the field, so the others still show closed nodes.
        QCOMPARE(figureOf(command + QStringList{"--heat", "heading"}).texts.count("Closed"), 1);
        QCOMPARE(figureOf({"export", field(), "--heat", "g"}).texts.count("Closed"), 0);
    }

    void aRunWithoutPlacesShowsItsTreeUnasked()
    {
        for (const char* command : {"export", "solve"}) {
            const QStringList texts = figureOf({command, maze(), "-a", testPlugin("tiles")}).texts;
            QVERIFY(texts.contains("123/456/78.") && !texts.contains("Start"));
        }
        const QStringList both =
            figureOf({"export", maze(), "-a", "astar", "-a", testPlugin("tiles")}).texts;
        QVERIFY(both.contains("Start") && !both.filter("123/456/78.").isEmpty());
    }

    void aFoldedTreeNamesItsWholeBranch()
    {
        const RunPointer run = recordRun("heading-astar", openProblem(field()));
        const MomentPointer moment = Cursor(run).momentAt(run->log().endOf(9));
        const QStringList texts =
            figureOf({"export", field(), "-a", "heading-astar", "--tree", "--fold", "--at", "9"})
                .texts;
        QVERIFY(moment->state.currentBranch().size() > 3);
        for (const Node node : moment->state.currentBranch()) {
            const QString name = QString::fromStdString(run->nodes().nameOf(node));
            QVERIFY2(texts.contains(name), qPrintable(name));
        }
    }

    void waitsAreMarkedAndExplainedOnlyWhereThereAreSome()
    {
        const QString corridor = writeScratch("corridor.maze", "^...$\n");
        QVERIFY(
            figureOf({"export", corridor, "-a", testPlugin("space-time")}).texts.contains("Wait"));
        QVERIFY(!figureOf({"export", corridor}).texts.contains("Wait"));

        const RunPointer run = recordRun(testPlugin("space-time"), openProblem(corridor));
        FrameMaker maker(must(Composition::make({run}, {.format = MediaFormat::Png}, {})));
        maker.draw(double(maker.composition().lastIteration()));
        const Viewport& viewport = maker.composition().panes().front().viewport;
        const QPoint corner = maker.composition().layout().panes.front().scene.topLeft();
        const std::vector<Point>& cells = run->outcome()->route.value().cells;
        for (int x = 0; x < 5; ++x) {
            const bool isEnd = x == 0 || x == 4;
            const QPointF beside = QPointF(isEnd ? 0.25 : 0, -0.22) * viewport.scale;
            const QPoint at = (viewport.centreOf(Point{x, 0}) + beside).toPoint() + corner;
            QCOMPARE(maker.image().pixel(at) == themes().front().solved,
                     std::ranges::count(cells, Point{x, 0}) > 1);
        }
    }

    void fourRunsMakeTwoRowsAndIterationsAStrip()
    {
        const RunPointer run = recordRun("astar", openProblem(field()));
        const auto rowsOf = [](const std::vector<RunPointer>& runs, ExportSettings settings) {
            settings.format = MediaFormat::Png;
            const Composition composition = must(Composition::make(runs, settings, {}));
            std::set<int> tops;
            for (const Layout::Pane& pane : composition.layout().panes)
                tops.insert(pane.scene.top());
            return tops.size();
        };
        QCOMPARE(rowsOf({run, run, run, run}, {}), 2U);
        QCOMPARE(rowsOf({run, run, run, run}, {.showsTree = true}), 2U);
        QCOMPARE(rowsOf({run, run}, {}), 1U);
        QCOMPARE(rowsOf({run}, {.iterations = {1, 2, 3, 4}}), 1U);
    }

    void captionsHaveOneSizeAndWholeNumbers()
    {
        const Figure figure = figureOf({"export", field(), "-a", "rrt-star:samples=400", "-a",
                                        "astar", "--at", "5,150,300", "--width", "70"});
        QSet<QString> sizes;
        for (qsizetype index = 0; index < figure.texts.size(); ++index) {
            if (figure.texts[index].startsWith("Iteration")) {
                QVERIFY2(figure.texts[index].back().isDigit(), qPrintable(figure.texts[index]));
                sizes << figure.sizes[index];
            }
        }
        QVERIFY(!figure.texts.filter("Best cost").isEmpty());
        QCOMPARE(sizes.size(), 1);
    }
};

QTEST_MAIN(ClarityTest)
#include "ClarityTest.moc"

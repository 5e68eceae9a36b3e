// Whether a figure can be read: its legend, its colours, its numbers and its furniture.
#include "exporter/Figures.h"
#include "exporter/FrameMaker.h"
#include "exporter/North.h"
#include "render/Numbers.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QRegularExpression>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// A raster of 40 x 30 cells with a slope. `corners` are its left, top, right and bottom.
QString rasterIn(const QString& system, const QString& corners)
{
    QByteArray grid = "ncols 40\nnrows 30\nxllcorner 0\nyllcorner 0\ncellsize 1\n";
    for (int row = 0; row < 30; ++row)
        grid += (QByteArray::number(row) + ' ').repeated(40) + '\n';
    runProgram("gdal_translate",
               QStringList{"-a_srs", system, "-a_ullr"} + corners.split(' ')
                   + QStringList{writeScratch("slope.asc", grid), scratch("placed.tif")});
    return scratch("placed.tif");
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

    void everyPixelOfThePrintThemeIsGrey()
    {
        const QString terrain = sourcePath("resources/samples/terrain.pathscope");
        const QString heavy = writeScratch("weights.maze", "^.3..\n.57..\n..9.$\n");
        const std::pair<QString, QString> views[] = {
            {field(), "-a astar -a dijkstra --difference --plot frontier"},
            {field(), "-a astar -a rrt-star:samples=200 --difference"},
            {field(), "-a jps -a rrt-star:samples=200 -a dijkstra --heat g"},
            {field(), "-a alt -a hpa --layer-colour Landmarks=#ff0000"},
            {field(), "--sensor 3 -a dstar-lite -a lrtastar --difference --at 30"},
            {heavy, "-a bidirectional-astar -a greedy --labels --arrows --rulers --at 3"},
            {heavy, "--tree --heat f --at 4 --progress-bar"},
            {terrain, "--heat order"}};
        for (const auto& [map, options] : views) {
            const Finished result = runCommand(
                QStringList{"export", map, "--theme=print", "-o", "grey.png"} + options.split(' '));
            QVERIFY2(result.status == 0, qPrintable(result.errors));
            QVERIFY2(QImage(scratch("grey.png")).allGray(), qPrintable(options));
        }
    }

    void aCellThatBothSidesHaveReachedShowsOneOfThem()
    {
        int meetings = 0;
        forSeeds(20, [&](Random& random) {
            const Problem problem{
                Map(9, 7), {}, Point{0, random.below(7)}, Point{8, random.below(7)}};
            const RunPointer run = recordRun("bidirectional-dijkstra", problem);
            const MomentPointer end = Cursor(run).momentAt(EventLog::mostEvents);
            problem.map.area().forEach([&](Point cell) {
                const auto known = end->state.knownAt(cell);
                if (!known)
                    return;
                const Look look = end->state.lookAt(cell);
                QCOMPARE(known->look, look);
                QCOMPARE(known->side == SearchState::Backward,
                         look == Look::OpenBackward || look == Look::ClosedBackward);
                meetings +=
                    end->state.known(known->node, SearchState::Side(1 - known->side)) ? 1 : 0;
            });
        });
        QVERIFY(meetings > 0);
        const QStringList command{"export", field(), "-a", "bidirectional-dijkstra"};
        QVERIFY(figureOf(command).texts.contains("Reached by both sides"));
        const QStringList early = figureOf(command + QStringList{"--at", "4"}).texts;
        QVERIFY(!early.contains("Reached by both sides") && early.contains("Being expanded"));
    }

    void cellsStressWhatARunOrdersBy()
    {
        const auto figureFor = [](const char* algorithm) {
            return figureOf({"export", writeScratch("row.maze", "^......$\n"), "-a", algorithm,
                             "--labels", "--at", "1", "--no-legend", "--no-counters"});
        };
        QCOMPARE(figureFor("astar").bold, (QStringList{"7", "7"}));
        QCOMPARE(figureFor("greedy").bold, (QStringList{"7", "6"}));
        QCOMPARE(figureFor("dijkstra").texts, (QStringList{"0", "1"}));
    }

    void thePathKeepsOffTheNumbers()
    {
        // Each f is 1000, which reaches over the middle of its cell.
        const Problem problem{Map(1, 1001), {}, Point{0, 0}, Point{0, 1000}};
        Scene scene{problem,
                    {.labels = true},
                    Cursor(recordRun("astar", problem)).momentAt(EventLog::mostEvents)};
        SceneRenderer renderer;
        renderer.render(scene, {{100, 300}, {}, 100});
        const auto countOfPath = [&](Area pixels) {
            int count = 0;
            pixels.forEach([&](Point at) {
                count += renderer.image().pixel(at.x, at.y) == scene.style.theme->solved ? 1 : 0;
            });
            return count;
        };
        QVERIFY(countOfPath({40, 140, 60, 160}) > 0);
        QCOMPARE(countOfPath({0, 108, 100, 127}), 0);
    }

    void numbersBelowFivePointsComeWithAViewThatMendsThem()
    {
        const QStringList command{"export", field(), "--labels", "--width", "84", "--view"};
        const QString notices = figureOf(command + QStringList{"0,0,12,6"}).notices;
        const auto view =
            QRegularExpression(R"(only 4\.\d points; a view of (\d+) × (\d+))").match(notices);
        QVERIFY2(view.hasMatch(), qPrintable(notices));
        const Figure mended =
            figureOf(command + QStringList{"0,0," + view.captured(1) + ',' + view.captured(2)});
        QCOMPARE(mended.notices, QString());
    }

    void rulersNumberTheCellsInView()
    {
        const QStringList texts = figureOf({"export", field(), "--view", "11,4,3,2", "--rulers",
                                            "--no-legend", "--no-counters"})
                                      .texts;
        QCOMPARE(texts, (QStringList{"11", "12", "13", "4", "5"}));
    }

    void aStillFigureListsOnlyTheLayersThatItShows()
    {
        const QStringList command{"export", field(), "-a", "rrt-star:samples=200"};
        QVERIFY(figureOf(command + QStringList{"--at", "50"}).texts.contains("Sample"));
        QVERIFY(!figureOf(command + QStringList{"--at", "0"}).texts.contains("Sample"));
    }

    void aLongNameTakesRoomOnlyInItsRowAndWrapsInTheLegend()
    {
        const std::string name =
            "A search with the balanced potential of its authors, as we built it";
        const RunPointer run = recordRun("astar", {Map(9, 9), {}, Point{0, 0}, Point{8, 8}});
        const auto composition = Composition::make(
            {run, run, run, run},
            {.format = MediaFormat::Pdf, .widthMillimetres = 84, .names = {"a", "b", name, "d"}},
            {});
        const std::vector<Layout::Pane>& panes = composition->layout().panes;
        QVERIFY(panes[0].caption.height() < panes[2].caption.height());

        const QStringList texts =
            figureOf({"export", field(), "-a", "astar", "-a", "dijkstra", "--difference", "--width",
                      "84", "--no-counters", "--label", name.c_str()})
                .texts;
        QVERIFY(texts.filter(name.c_str()).isEmpty() && texts.contains("Path of Dijkstra"));
        QVERIFY(texts.join(' ').contains(("Only " + name).c_str()));
    }

    void textCopiesFromAPdfAndAnSvgNamesAGenericFont()
    {
        const QString title = "IKEDA (1994): 3-4 [A*] -> 2x3";
        figureOf({"export", field(), "--title", title});
        QVERIFY(contentsOf(scratch("figure.svg")).contains("sans-serif\""));
        QCOMPARE(runCommand({"export", field(), "--title", title, "-o", "copy.pdf"}).status, 0);
        runProgram("pdftotext", {scratch("copy.pdf"), scratch("copy.txt")});
        QVERIFY(contentsOf(scratch("copy.txt")).contains(title.toUtf8()));
    }

    void numbersTakeTheDecimalSignOfTheLanguage()
    {
        Text::translator = [](const char* english) {
            return std::string(english == std::string_view("{0}.{1}") ? "{0},{1}" : english);
        };
        const std::string german = printedNumber(1204.5);
        Text::translator = nullptr;
        QCOMPARE(german, std::string("1\u202F204,5"));
    }

    void aRouteAloneHasItsCostWithTheUnitOfItsProfile()
    {
        const QStringList texts =
            figureOf({"export", sourcePath("resources/samples/terrain.pathscope"), "--profile",
                      "tobler", "-a", "astar", "--route-only"})
                .texts;
        QVERIFY(texts.filter("Iteration").isEmpty());
        QCOMPARE(texts.filter(QRegularExpression("^Cost .*\u00A0s$")).size(), 1);
    }

    void theLegendNamesTheWeightsThatAMapHas()
    {
        const QStringList texts =
            figureOf({"export", writeScratch("heavy.maze", "^.3.\n.57$\n")}).texts;
        QCOMPARE(texts.filter("Weight"), (QStringList{"Weight 3", "Weight 7"}));
        QVERIFY(figureOf({"export", field()}).texts.filter("Weight").isEmpty());
    }

    void aMapFromOpenStreetMapKeepsItsKeyAndCreditInAProject()
    {
        const QString raster = rasterIn("EPSG:4326", "1 42.03 1.04 42");
        const QString roads = writeScratch(
            "roads.osm",
            "<osm version='0.6'><node id='1' lon='1.001' lat='42.01'/><node id='2' lon='1.039' "
            "lat='42.02'/>"
            "<way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='primary'/></way></osm>");
        const QString credit = "© OpenStreetMap contributors";
        QCOMPARE(runCommand({"solve", raster, "--features", roads, "--from", "1,1", "--to", "38,28",
                             "-o", "osm.pathscope"})
                     .status,
                 0);
        const QStringList texts = figureOf({"export", "osm.pathscope"}).texts;
        for (const QString& text : QStringList{credit, "Large road", "Closed", "500 m", "N"})
            QVERIFY2(texts.count(text) == 1, qPrintable(text));
        QVERIFY(!texts.contains("Small road") && !texts.contains("Wood"));

        const QStringList bare =
            figureOf({"export", "osm.pathscope", "--route-only", "--hide", "scale,roads"}).texts;
        QVERIFY(bare.contains(credit) && bare.contains("Solution"));
        for (const char* text : {"Large road", "Closed", "500 m", "N"})
            QVERIFY2(!bare.contains(text), text);
        QVERIFY(!figureOf({"export", raster}).texts.contains(credit));
    }

    void theScaleBarIsAsLongAsItSays()
    {
        // Web Mercator doubles lengths at 60 degrees north, so the map is 4 km wide.
        const Problem problem = openProblem(rasterIn("EPSG:3857", "0 8402738 8000 8396738"));
        Scene scene{problem};
        scene.furniture = {20};
        SceneRenderer renderer;
        renderer.render(scene, {{800, 600}, {}, 20});
        const QImage& image = renderer.image();
        int dark = 20;
        while (qGray(image.pixel(dark, 574)) < 60)
            ++dark;
        QVERIFY2(std::abs(dark - 20 - 50) <= 1, "half of 500 m, at 5 m a pixel");
    }

    void northFollowsTheMeridian()
    {
        const auto northOf = [](const QString& system, const QString& corners) {
            const Map map = openProblem(rasterIn(system, corners)).map;
            return northIn(map, toRect(map.area())).value_or(NAN);
        };
        QCOMPARE(northOf("EPSG:4326", "1 42.03 1.04 42") + 1, 1);
        // On a polar map, north is towards the origin, or away from it in the south.
        QVERIFY(std::abs(northOf("EPSG:3413", "1498000 1500 1502000 -1500") + 90) < 0.1);
        QVERIFY(std::abs(northOf("EPSG:3031", "998000 -998500 1002000 -1001500") - 135) < 0.1);
        QVERIFY(std::isnan(northOf("EPSG:3031", "-2000 1500 2000 -1500")));
        // At 60 degrees north and 3 east of a zone's middle, meridians lean by 3 sin 60 degrees.
        QVERIFY(std::abs(northOf("EPSG:32632", "665295 6656705 669295 6653705") + 2.6) < 0.05);
        QVERIFY(!northIn(openProblem(scratch("slope.asc")).map, {0, 0, 40, 30}));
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
};

QTEST_MAIN(ClarityTest)
#include "ClarityTest.moc"

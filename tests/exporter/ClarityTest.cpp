#include "exporter/FrameMaker.h"
#include "exporter/North.h"
#include "exporter/Pacing.h"
#include "render/Numbers.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QRegularExpression>
#include <QStandardPaths>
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
    QStringList bold;
    QString notices;
};

Figure figureOf(const QStringList& command)
{
    const Finished result = runCommand(command + QStringList{"-o", "figure.svg"});
    if (result.status != 0)
        qFatal("%s", qPrintable(result.errors));
    Figure figure{.notices = result.errors};
    for (QXmlStreamReader svg(contentsOf(scratch("figure.svg"))); !svg.atEnd();) {
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
            figure.sizes << svg.attributes().value("font-size").toString();
            const bool isBold = svg.attributes().value("font-weight").toInt() > 500;
            figure.texts << svg.readElementText().trimmed();
            if (isBold)
                figure.bold << figure.texts.back();
        }
    }
    return figure;
}

QString field()
{
    const QByteArray row = QByteArray(24, '.') + '\n';
    return writeScratch("field.maze", '^' + row.mid(1) + row.repeated(14) + row.left(23) + "$\n");
}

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
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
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

    void aColumnsFigureHasOneSizeOfTypeAndEveryWordOnThePage()
    {
        const QString title = "How the choice of a heuristic changes the work that is left to do";
        const QString label = "Weighted search with a name that no pane has the width for";
        const QString square =
            writeScratch("square.maze", '^' + QByteArray(39, '.') + '\n'
                                            + (QByteArray(40, '.') + '\n').repeated(38)
                                            + QByteArray(39, '.') + "$\n");
        const QStringList command{"export",  square,   "-a",         "dijkstra",
                                  "-a",      "astar",  "-a",         "bfs",
                                  "-a",      "greedy", "--width=84", "--plot=expansions",
                                  "--title", title,    "--label",    label};
        const Figure figure = figureOf(command);
        QCOMPARE(QSet(figure.sizes.begin(), figure.sizes.end()).size(), 1);
        const double points = figure.sizes.first().toDouble() / 300 * 72;
        QVERIFY(points > 7.5 && points < 8.5);
        const QString all = figure.texts.join(' ');
        QVERIFY(all.contains(title) && all.count(label) == 2);
        QVERIFY2(all.contains("Iteration 1\u202F")
                     && !all.contains(QRegularExpression("[0-9]{4}|…")),
                 qPrintable(all));

        QCOMPARE(runCommand(command + QStringList{"-o", "column.pdf"}).status, 0);
        QList<QRectF> words;
        for (const auto& box :
             QRegularExpression("xMin=.(.*?). yMin=.(.*?). xMax=.(.*?). yMax=.(.*?).>")
                 .globalMatch(shell("pdftotext -bbox column.pdf -").output)) {
            const auto edge = [&](int index) { return box.captured(index).toDouble(); };
            const QRectF word(QPointF(edge(1), edge(2) + 1), QPointF(edge(3), edge(4) - 1));
            QVERIFY(word.left() >= 0 && word.right() <= 84 / 25.4 * 72);
            QVERIFY(
                std::ranges::none_of(words, [&](QRectF other) { return other.intersects(word); }));
            words << word;
        }
        QVERIFY(words.size() > 50);
        const QImage page = QImage::fromData(shell("pdftoppm -r 100 column.pdf").output);
        QCOMPARE(page.pixel(1, 1), qRgb(255, 255, 255));

        const RunPointer run = recordRun("astar", openProblem(square));
        const Composition four = must(Composition::make(
            {run, run, run, run}, {.format = MediaFormat::Pdf, .widthMillimetres = 84}, {}));
        QVERIFY(four.layout().panes[0].scene.width() > 0.45 * four.layout().size.width());
    }

    void labelsThatDoNotFitAreExplainedWithAViewThatDoes()
    {
        for (const QString size : {"--width=84", "--width=160", "--size=1280x720"}) {
            const Figure whole = figureOf({"export", maze(), size, "--labels"});
            const auto advice = QRegularExpression("labels are left out.* ([0-9]+) × ([0-9]+)")
                                    .match(whole.notices);
            QVERIFY2(advice.hasMatch() && !whole.texts.contains("f = g + h"), qPrintable(size));
            const Figure part =
                figureOf({"export", maze(), size, "--labels",
                          "--view=0,0," + advice.captured(1) + ',' + advice.captured(2)});
            QCOMPARE(part.notices, "");
            QVERIFY(part.texts.contains("f = g + h") && part.texts.contains("62"));
        }
    }

    void aZoomedViewIsVectorsWithTheNumbersOfItsCellsAlone()
    {
        // From 0,0 to 23,15 in four directions, f is 38 everywhere.
        const QStringList command{
            "export",         field(),    "-a",       "astar:ties=smaller-g", "--moves=4",
            "--view=3,2,2,2", "--labels", "--heat=g", "--no-legend",          "--no-counters"};
        QStringList texts = figureOf(command).texts;
        texts.sort();
        QCOMPARE(texts.join(' '), "31 32 32 33 38 38 38 38 5 6 6 7");
        QVERIFY(!contentsOf(scratch("figure.svg")).contains("<image"));
        QCOMPARE(runCommand(command + QStringList{"-o", "zoom.pdf"}).status, 0);
        QCOMPARE(shell("pdftotext zoom.pdf -").output.count("38"), 4);
        QVERIFY(!shell("pdfimages -list zoom.pdf").output.contains("image"));
    }

    void aViewThroughTheMiddleOfCellsIsCutAtItsPane()
    {
        for (const QString name : {"cut.svg", "cut.pdf"}) {
            QCOMPARE(runCommand({"export", field(), "-a", "dijkstra", "--view=2.5,2.5,3,3",
                                 "--width=50", "-o", name})
                         .status,
                     0);
            const QImage page = QImage::fromData(
                shell((name.endsWith("svg") ? "rsvg-convert -w 590 " : "pdftoppm -r 300 ") + name)
                    .output);
            QCOMPARE(page.pixel(3, page.height() / 2), qRgb(255, 255, 255));
            QCOMPARE(page.pixel(30, page.height() / 2), themes().front().closed);
        }
    }

    void labelsNameRunsInADifferenceAndStayInAProject()
    {
        QCOMPARE(runCommand({"export", maze(), "-a", "astar", "-a", "dijkstra", "--label",
                             "<b>Ours</b>", "-o", "named.pathscope"})
                     .status,
                 0);
        const QStringList texts = figureOf({"export", "named.pathscope", "--difference"}).texts;
        QVERIFY(texts.contains("Only <b>Ours</b>") && texts.contains("Only Dijkstra"));
        QCOMPARE(runCommand({"export", maze(), "--difference", "-o", "no.png"}).status, 2);
        QCOMPARE(runCommand({"export", maze(), "--label=a", "--label=b", "-o", "no.png"}).status,
                 2);
    }

    void costIsPlottedAgainstTime()
    {
        const QStringList texts =
            figureOf({"export", maze(), "-a", "ara", "--label=Ours", "--plot=cost-time"}).texts;
        QVERIFY(texts.contains("Time (ms)") && texts.contains("Ours, lower bound"));
    }

    void thePathSoFarCanBeLeftOutButNotTheSolution()
    {
        const auto uses = [](QRgb colour, const QStringList& options) {
            figureOf(QStringList{"export", maze(), "--theme=dark"} + options);
            return contentsOf(scratch("figure.svg")).contains(QColor(colour).name().toUtf8());
        };
        const Theme& dark = *findTheme("dark");
        QVERIFY(uses(dark.path, {"--at=50"}) && !uses(dark.solved, {"--at=50"}));
        QVERIFY(!uses(dark.path, {"--at=50", "--no-path-so-far"}));
        QVERIFY(uses(dark.solved, {"--no-path-so-far", "--no-legend"}));
    }

    void robotsKeepInStepAndAVideoShowsEveryMoveAndSomeSearching()
    {
        Problem problem = openProblem(maze());
        problem.sensor = 4;
        const std::vector runs{recordOnce(algorithmOf("dijkstra"), problem),
                               recordOnce(algorithmOf("dstar-lite"), problem)};
        Composition composition = must(Composition::make(runs, {.size = QSize(640, 360)}, {}));
        const Pacing pacing = composition.pacing();
        std::set<int> times;
        int searching = 0;
        for (std::int64_t frame = 0; frame < pacing.playFrames(); ++frame) {
            composition.seekTo(pacing.iterationAt(frame));
            const Moment& one = *composition.panes()[0].scene.moment;
            const Moment& other = *composition.panes()[1].scene.moment;
            if (!one.isFinal && !other.isFinal)
                QCOMPARE(one.state.walk()->time(), other.state.walk()->time());
            times.insert(std::max(one.state.walk()->time(), other.state.walk()->time()));
            searching += int(one.state.walk()->isSearching());
            QVERIFY(frame + 1 < pacing.playFrames() || (one.isFinal && other.isFinal));
        }
        QCOMPARE(int(times.size()), *times.rbegin() + 1);
        QVERIFY(searching > pacing.playFrames() / 10 && searching < pacing.playFrames() * 4 / 10);
    }

    void onlyAWalkHasItsKeysAndCounters()
    {
        const QStringList plain = figureOf({"export", maze(), "--at=50"}).texts;
        const QStringList walk = figureOf({"export", maze(), "--sensor=4", "--at=200"}).texts;
        for (const char* key : {"Robot", "Trail", "Plan", "Not seen", "Wall found"})
            QVERIFY2(walk.contains(key) && !plain.contains(key), key);
        const QJsonObject measures =
            runCommand({"solve", maze(), "--sensor=4", "--json"}).json()["measures"].toObject();
        const QString counters = QString("Time step %1 · Replans %2 · Walked %3 ·")
                                     .arg(measures["time_steps"].toDouble())
                                     .arg(measures["replans"].toDouble())
                                     .arg(measures["walked"].toDouble());
        QVERIFY(figureOf({"export", maze(), "--sensor=4"}).texts.join(' ').contains(counters));
    }

    void aVideoPausesOnEachCaptionAndLosesNoFrame()
    {
        forSeeds(200, [](Random& random) {
            const std::uint64_t last = 1 + random.below(3000);
            ExportSettings settings{.duration = 0.1 + random.below(4),
                                    .startsSlowly = random.chance(0.5),
                                    .pauseSeconds = 0.5};
            const auto framesOf = [&] {
                const Pacing pacing(settings, last);
                std::vector<double> frames(pacing.frameCount());
                for (std::int64_t frame = 0; frame < pacing.frameCount(); ++frame)
                    frames[frame] = pacing.iterationAt(frame);
                return frames;
            };
            std::vector<double> expected = framesOf();
            for (const std::uint64_t iteration :
                 std::set<std::uint64_t>{0, std::uint64_t(random.below(int(last))), last}) {
                settings.captions.push_back({iteration, "Here"});
                expected.insert(expected.end(), 15, double(iteration));
            }
            std::ranges::sort(expected);
            QVERIFY(framesOf() == expected);
        });
    }
};

QTEST_MAIN(ClarityTest)
#include "ClarityTest.moc"

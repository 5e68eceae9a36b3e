// How panes, captions and plots are laid out and paced.
#include "exporter/Figures.h"
#include "exporter/FrameMaker.h"
#include "exporter/Pacing.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QRegularExpression>

using namespace pathscope;
using namespace pathscope::testing;

class CompositionTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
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

QTEST_MAIN(CompositionTest)
#include "CompositionTest.moc"

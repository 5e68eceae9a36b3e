#include "ui/presentation/Presentation.h"
#include "analysis/Beats.h"
#include "base/LocalNames.h"
#include "solvers/Catalogue.h"
#include "support/Properties.h"
#include "support/WindowDriver.h"
#include "ui/Appearance.h"
#include "ui/presentation/Explanations.h"
#include "ui/presentation/PseudocodeView.h"

#include <QApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QSettings>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// The only way leads over a cell of weight 5.
Problem corridor()
{
    Problem problem = mazeOf("^..$");
    problem.map.tiles.mutableRow(0)[1] = Tile(5);
    return problem;
}

QString withPlainSpaces(QString text)
{
    return text.replace(QChar::Nbsp, ' ');
}

/// Works out a sum of products, as a student would. Words in it are passed over.
double evaluated(QString formula)
{
    static const QRegularExpression mean("\\(([0-9.]+) \\+ ([0-9.]+)\\) / 2");
    static const QRegularExpression words("[a-z(), ]");
    if (const auto match = mean.match(formula); match.hasMatch())
        formula.replace(
            match.captured(),
            QString::number((match.captured(1).toDouble() + match.captured(2).toDouble()) / 2,
                            'f'));
    double sum = 0;
    for (const QString& term : formula.remove(words).split('+')) {
        double product = 1;
        for (const QString& factor : term.split(QChar(0xD7)))
            product *= factor.startsWith(QChar(0x221A)) ? std::sqrt(factor.mid(1).toDouble())
                                                        : factor.toDouble();
        sum += product;
    }
    return sum;
}

/// Whether every side of the equation after `lead` comes to a value, within what rounding allows.
bool comesTo(const QString& sentence, const QString& lead, double value)
{
    const auto match = QRegularExpression(lead + "(.*?)(;|, down|\\.$)").match(sentence);
    const QStringList sides = match.captured(1).split(QRegularExpression("[=≈]"));
    const auto isNear = [value](const QString& side) {
        return std::abs(evaluated(side) - value) <= 0.011 * value + 1e-9;
    };
    return match.hasMatch() && std::ranges::all_of(sides, isNear)
           && (sides.size() == 1 || match.captured(1).contains("≈")
               || qFuzzyCompare(1 + evaluated(sides.front()), 1 + evaluated(sides.back())));
}

/// Calls `visit` with the state before each beat.
void forEachBeat(const RunPointer& run, const std::function<void(const SearchState&)>& visit)
{
    Cursor cursor(run);
    for (Position at = run->log().endOf(0); at < run->log().size();) {
        at = endOfNextBeat(run->log(), at);
        cursor.seekTo(beatAt(run->log(), at).value());
        visit(cursor.state());
    }
}

QString storyOf(const RunPointer& run)
{
    const CostModel model(run->problem().map, run->problem().rules);
    QString story;
    forEachBeat(run, [&](const SearchState& before) {
        story += withPlainSpaces(explainNextEvent(*run, before, model)) + '\n';
    });
    return story;
}

} // namespace

/// Begins a presentation, and works it.
class Hall
{
public:
    explicit Hall(WindowDriver& driver)
        : m_driver(driver)
    {
        driver.press(Qt::Key_F11);
        m_stage = &driver.find<Presentation>("presentation");
        waitUntil([this] { return QApplication::activeWindow() == m_stage; }, "the presentation");
        driver.settle();
    }

    void press(Qt::Key key)
    {
        QTest::keyClick(m_stage, key);
        m_driver.settle();
    }

    QWidget* stage() const { return m_stage; }
    QString text(const QString& name) const
    {
        return withPlainSpaces(m_driver.find<QLabel>("presentation." + name).text());
    }
    QString litLine() const { return m_driver.find<PseudocodeView>("presentation.code").litText(); }

private:
    WindowDriver& m_driver;
    QPointer<QWidget> m_stage;
};

class PresentationTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aClickerWalksThroughTheSearch()
    {
        WindowDriver driver;
        driver.show(corridor());
        Hall hall(driver);
        hall.press(Qt::Key_PageDown);
        QCOMPARE(hall.text("sentence"), "The search has not begun.");
        hall.press(Qt::Key_PageDown);
        QCOMPARE(hall.litLine(), "put the start on the frontier");
        hall.press(Qt::Key_Right);
        QCOMPARE(hall.litLine(), "take the cell n of least f = g + h");
        QCOMPARE(hall.text("sentence"),
                 "(0,0) is expanded: f = g + h = 0 + 3 = 3 is the least on the frontier.");
        hall.press(Qt::Key_PageDown);
        QCOMPARE(hall.text("sentence"),
                 "(1,0) is reached from (0,0): the step is half on weight 1 and half on weight 5, "
                 "so it costs (1 + 5) / 2 = 3; g = 0 + 3 = 3; f = g + h = 3 + 2 = 5.");
        QCOMPARE(hall.litLine(), "if m is new: add it with g′");
        hall.press(Qt::Key_PageUp);
        QVERIFY(hall.text("sentence").startsWith("(0,0) is expanded"));

        const QImage picture = hall.stage()->grab().toImage();
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            hall.press(key);
            QImage black = picture;
            black.fill(Qt::black);
            QCOMPARE(hall.stage()->grab().toImage(), black);
            hall.press(Qt::Key_End);
            QCOMPARE(hall.stage()->grab().toImage(), picture);
        }
        hall.press(Qt::Key_End);
        QVERIFY(hall.text("sentence").endsWith("The search ends with a path that costs 7."));
        QCOMPARE(hall.litLine(), "if n is the goal: return its path");
        QCOMPARE(hall.text("score"), "4");
    }

    void playingPausesAtABookmarkAndShowsItsName()
    {
        WindowDriver driver;
        driver.show(corridor());
        driver.document().runs().toggleBookmark(driver.track().id(), {2, "The <b>dear</b> cell"});
        Playback& playback = driver.studio().playback;
        playback.setSpeedIndex(Playback::speeds.size() - 1);
        Hall hall(driver);
        const auto playBy = [&](Qt::Key key) {
            hall.press(key);
            waitUntil([&] { return playback.direction() == Playback::Direction::Paused; },
                      "a pause");
            return playback.iteration();
        };
        QCOMPARE(playBy(Qt::Key_F5), 2U);
        QCOMPARE(hall.text("caption"), "The <b>dear</b> cell");
        QCOMPARE(playBy(Qt::Key_Space), 4U);
        hall.press(Qt::Key_Home);
        QCOMPARE(hall.text("caption"), "");
    }

    void theWindowIsLeftAsItWas()
    {
        WindowDriver driver;
        driver.show(corridor());
        driver.press(Qt::Key_B);
        driver.press(Qt::Key_Plus);
        const QImage before = driver.canvas().grab().toImage();
        Hall hall(driver);
        QVERIFY(driver.canvas().grab().toImage() != before);
        auto& canvas = driver.find<Canvas>("canvas", hall.stage());
        QTest::mouseClick(&canvas, Qt::LeftButton, {},
                          canvas.viewport().centreOf(Point{2, 0}).toPoint());
        hall.press(Qt::Key_0);
        const double fitting = canvas.viewport().scale;
        hall.press(Qt::Key_Plus);
        QCOMPARE(canvas.viewport().scale, 1.5 * fitting);
        hall.press(Qt::Key_Escape);
        waitUntil([&] { return !hall.stage(); }, "the presentation to go");
        driver.settle();
        QVERIFY(driver.problem() == corridor() && driver.action("tool.brush").isChecked());
        QCOMPARE(driver.canvas().grab().toImage(), before);
    }

    void everySumAgreesWithTheCostModelAndTheLog()
    {
        int round = 0;
        forSeeds(24, [&](Random& random) {
            const auto ground = Ground(round++ % 3);
            const Problem problem = randomProblem(random, ground, 9);
            const CostModel model(problem.map, problem.rules);
            const RunPointer run = recordOnce(algorithmOf("bidirectional-astar"), problem);
            forEachBeat(run, [&](const SearchState& before) {
                const Event& event = run->log()[before.position()];
                const QString said = withPlainSpaces(explainNextEvent(*run, before, model));
                if (!kinds::generating.contains(event.kind())) {
                    QVERIFY2(said.contains(event.kind() == EventKind::Note
                                               ? "path"
                                               : "is the least on the frontier"),
                             qPrintable(said));
                    return;
                }
                QVERIFY2(comesTo(said, "[:;] g = ", event.g()), qPrintable(said));
                if (event.parent() == noNode)
                    return;
                Point from = before.geometry().pointOf(event.parent());
                Point to = before.geometry().pointOf(event.node());
                if (event.kind() == EventKind::GenerateBackward)
                    std::swap(from, to);
                QVERIFY2(
                    comesTo(said, "costs ", model.link(from, to, CostModel::Reach::Neighbours)),
                    qPrintable(said));
            });
        });
    }

    void eachKindOfLinkHasItsOwnReason()
    {
        Problem room = mazeOf("^....\n.....\n....$");
        room.rules.diagonals = true;
        const std::pair<const char*, const char*> expected[] = {
            {"bfs", "(1,1) is reached from (0,0): every step counts as 1; g = 0 + 1 = 1."},
            {"dijkstra", "(1,1) is reached from (0,0): a diagonal step costs √2 ≈ 1.41;"},
            {"jps", "(2,2) is reached from (0,0): a jump of 2 steps costs 2 × √2 ≈ 2.83;"},
            {"theta", "(2,1) is reached from (0,0): the straight line is 2.24 long;"},
            {"heading-astar", "adds 0.5 of its own to the step, so it costs 1 + 0.5 = 1.5;"},
            {"greedy", "(0,0) is expanded: h = 4.83 is the least on the frontier."}};
        for (const auto& [id, part] : expected) {
            const QString story = storyOf(recordOnce(algorithmOf(id), room));
            QVERIFY2(story.contains(part), qPrintable(story));
        }
    }

    void aMistakeIsNotExplainedAway()
    {
        const Problem problem = mazeOf("..^.$");
        const auto run = std::make_shared<Run>(problem, RunInfo());
        const auto at = [&](int x) { return problem.map.geometry().cellAt({x, 0}); };
        using enum EventKind;
        must(run->log().append(std::array{
            Event(Generate, at(2)), Event(Expand, at(2)), Event(Generate, at(1), at(2), 1),
            Event(Generate, at(3), at(2), 4), Event(Expand, at(3), noNode, 4)}));
        run->finish({.status = Status::NoPath, .traits = PATHSCOPE_ORDER_BY_F});
        const QString story = storyOf(run);
        QVERIFY2(story.endsWith("the map asks 1 for the step, but the algorithm counts 4; "
                                "g = 0 + 4 = 4.\n(3,0) is expanded: g = 4.\n"),
                 qPrintable(story));
    }

    void everyBeatOfABundledAlgorithmLightsALine()
    {
        Problem problem = mazeOf("^..#....\n.#.#.##.\n.#...#..\n...#.#.$");
        problem.rules.diagonals = true;
        for (const CatalogueEntry& entry : pathPlugins()) {
            const Pseudocode code = parsePseudocode(must(entry.algorithm).pseudocode);
            const RunPointer run = recordOnce(algorithmOf(quickly(entry.algorithm->id)), problem);
            bool isAlwaysLit = lineFor(code, cuesOfEnding(*run->outcome())).has_value();
            forEachBeat(run, [&](const SearchState& before) {
                isAlwaysLit = isAlwaysLit && lineFor(code, cuesOfNextEvent(*run, before));
            });
            QVERIFY2(isAlwaysLit, entry.algorithm->id.c_str());
        }
    }

    void pluginsInCAndPythonSupplyPseudocode()
    {
        const QString script =
            writeScratch("own.py", "from pathscope import *\n"
                                   "class Own(Plugin):\n"
                                   "    description = Description(pseudocode='''\n"
                                   "        begin  @start\n"
                                   "            look @typo @expand\n"
                                   "    ''')\n"
                                   "    def search(self, query, trace):\n"
                                   "        trace.generate(query.start, None, 0)\n"
                                   "        trace.expand(query.start, 0)\n");
        WindowDriver driver;
        driver.show(mazeOf("^.$"));
        driver.showPanel(PanelId::Explanation);
        const auto& code = driver.find<PseudocodeView>("pseudocode.code");
        driver.studio().library.addPlugin(script);
        waitUntil([&] { return driver.track().name() == "own"; }, "the script");
        driver.settle();
        QCOMPARE(code.litText(), "look @typo");
        driver.trigger("play.previousEvent");
        QCOMPARE(code.litText(), "begin");
        QCOMPARE(withPlainSpaces(driver.find<QLabel>("pseudocode.sentence").text()),
                 "The search starts at (0,0): g = 0.");

        driver.studio().library.addPlugin(testPlugin("extended-c"));
        waitUntil([&] { return driver.track().name() == "Extended C"; }, "the plugin");
        driver.trigger("play.last");
        QCOMPARE(code.litText(), "land");
    }

    /// Last, since the language stays.
    void bundledPluginsSpeakTheUsersLanguage()
    {
        QSettings().setValue("language", "de");
        installTranslations();
        QCOMPARE(localName("Breadth-first (seed=2)"), "Breitensuche (seed=2)");
        QCOMPARE(localName("Mine, no. 2 {0}"), "Mine, no. 2 {0}");
        WindowDriver driver;
        driver.show(corridor());
        driver.chooseAlgorithm("ara");
        Hall hall(driver);
        QCOMPARE(hall.text("caption"), "Runde 1, Gewicht 3");
        QCOMPARE(hall.litLine(), "gib den besten Weg zurück");
    }
};

QTEST_MAIN(PresentationTest)
#include "PresentationTest.moc"

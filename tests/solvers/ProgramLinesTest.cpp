#include "analysis/Checks.h"
#include "formats/Maze.h"
#include "support/Properties.h"
#include "support/Searches.h"
#include "trace/SearchState.h"

#include <map>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const char* const room = "^...\n.##.\n...$\n";

/// Runs a program that prints these lines, and then does `after`.
Finished solvePrinting(const QByteArray& lines, const QString& options = {},
                       const QString& after = {})
{
    writeScratch("room.maze", room);
    writeScratch("lines.txt", lines + '\n');
    return shell("$P solve room.maze --json --program 'sh -c \"cat lines.txt; " + after + "\"' "
                 + options);
}

RunPointer runIn(const QString& name)
{
    return must(openWholeFile(scratch(name).toStdString(), {.map = mazeOf(room)})).runs.at(0).run;
}

/// All that a user can see of a run after an iteration.
QStringList pictureOf(const Run& run, std::uint64_t iteration)
{
    SearchState state(run);
    state.replay(run.log().endOf(iteration));
    QStringList picture;
    const auto add = [&](const std::string& line) { picture << line.c_str(); };
    const Nodes& nodes = run.nodes();
    for (Node node = 0; node < nodes.end(); ++node) {
        const std::string name = nodes.nameOf(node);
        if (const auto known = state.known(node))
            add(fmt::format("{} at {}: look {}, g {}, from {}", name,
                            toText(nodes.placeOf(node).value_or(RealPoint(-9, -9))),
                            int(known->look), known->record.g, nodes.nameOf(known->record.parent)));
        for (const auto side : SearchState::sides) {
            if (const auto key = state.keyOf(node, side))
                add(fmt::format("{}: key {} {}", name, key->first, key->second));
        }
        for (const FieldColumn& column : state.fields()) {
            if (const Event* field = column.values.of(node, run.log()))
                add(fmt::format("{}: {} = {}", name, run.text(column.textId),
                                field->kind() == EventKind::Field
                                    ? fmt::to_string(field->value())
                                    : run.text(field->valueTextId())));
        }
    }
    for (std::uint32_t id = 0; id < run.shapes().size(); ++id) {
        const Shape shape = run.shapes()[id];
        if (state.drawing().shows(id, shape, state.current().node()))
            add(fmt::format("{}: {} to {}{}", run.text(shape.layer), nameOf(shape.type),
                            toText(shape.points.back()), shape.text));
    }
    for (const PaintLayer& layer : state.paintLayers())
        add(fmt::format("{}: {}", run.text(layer.textId), layer.valueAt({1, 0})));
    return picture;
}

/// Bellman and Ford's method, over cells and headings.
double leastCostWithTurns(const Problem& problem)
{
    std::map<std::tuple<int, int, int>, double> costs{{{problem.start->x, problem.start->y, 1}, 0}};
    double least = infiniteCost;
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const auto& [state, g] : costs) {
            const auto [x, y, heading] = state;
            least = Point{x, y} == problem.goal ? std::min(least, g) : least;
            for (int turn = 0; turn < 4; ++turn) {
                const Point next = Point{x, y} + sdk::offsetOf((heading + turn) % 4);
                if (!problem.map.contains(next) || isWall(problem.map.tiles.at(next)))
                    continue;
                const double cost = g + 1 + 2 * std::min(turn, 4 - turn);
                double& known =
                    costs.try_emplace({next.x, next.y, (heading + turn) % 4}, 1e9).first->second;
                hasChanged = hasChanged || cost < known;
                known = std::min(known, cost);
            }
        }
    }
    return least;
}

} // namespace

class ProgramLinesTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void everyLineTakesEffectAndSurvivesATrace()
    {
        const Finished solved =
            solvePrinting(contentsOf(sourcePath("tests/fuzz/seeds/event-lines/everything.txt")),
                          "-o all.pathscope -o all.trace.yaml");
        QVERIFY2(solved.json()["cost"] == 8.125, qPrintable(solved.errors));
        QCOMPARE(shell("$P export all.trace.yaml -o again.trace.json").status, 0);
        const RunPointer run = runIn("all.pathscope");
        QCOMPARE(pictureOf(*run, 0), QStringList({"walls: rectangle to 1.5,0.5", "region: 3"}));
        const QStringList first = pictureOf(*run, 1);
        for (const char* line : {"0,0: key 4 0", "1,0 the east gate: g = 1e+300",
                                 "1,0 the east gate: colour = dark \"red\": <b>", "idea: key 2 nan",
                                 "free at 2.5,1.25: look 1, g 3, from 1,0 the east gate"})
            QVERIFY2(first.contains(line), line);
        QVERIFY(pictureOf(*run, 2).filter(" to ").isEmpty());

        for (const RunPointer& one : {run, runIn("all.trace.yaml"), runIn("again.trace.json")}) {
            QCOMPARE(one->log().iterationCount(), 4U);
            for (std::uint64_t iteration = 0; iteration < 4; ++iteration)
                QCOMPARE(pictureOf(*one, iteration), pictureOf(*run, iteration));
            QCOMPARE(one->shapes().size(), 6U);
            QCOMPARE(must(checkRun(*one)).total, must(checkRun(*run)).total);
            const auto outcome = one->outcome();
            QVERIFY(outcome->route->cost == 8.125 && outcome->route->points.at(1).y == 0.1);
            const Improvement best = outcome->improvements.best().value();
            QVERIFY(best.cost == 9 && best.bound == 2.5 && best.expanded == 3
                    && best.route->cells.size() == 7);
            QVERIFY(outcome->measures.at(0).name == "prepare_edges"
                    && outcome->measures.at(1).value == 7);
        }
    }

    void aShapeLastsAsLongAsItIsTold()
    {
        solvePrinting("expand 0,0\ndraw a brief text 0,0 hi\ndraw b while=1,0 circle 1,0 2\n"
                      "draw c name=n line 0,0 1,1\nexpand 1,0\ndraw c name=n arrow 0,0 2,2\n"
                      "expand 2,0",
                      "-o shapes.pathscope");
        const RunPointer run = runIn("shapes.pathscope");
        const auto shapesAt = [&](int iteration) {
            return pictureOf(*run, iteration).filter(" to ");
        };
        QCOMPARE(shapesAt(1), QStringList({"a: text to 0,0hi", "c: line to 1,1"}));
        QCOMPARE(shapesAt(2), QStringList({"b: circle to 3,0", "c: arrow to 2,2"}));
        QCOMPARE(shapesAt(3), QStringList("c: arrow to 2,2"));
    }

    void aStoppedProgramIsSolvedWithItsBest()
    {
        const QByteArray lines = "traits waits\nimprove bound=2 0,0 0,0 1,0 2,0 3,0 3,1 3,2\n"
                                 "improve 0,0 1,0 2,0 3,0 3,1 3,2\nimprove 0,0 3,2";
        const Finished stopped = solvePrinting(lines, "--time-limit 1", "sleep 600");
        QVERIFY(stopped.json()["status"] == "solved" && stopped.json()["cost"] == 5);
        QVERIFY(stopped.errors.contains("the best path that it had found"));
        QCOMPARE(solvePrinting(lines).json()["cost"], 5);
        QCOMPARE(solvePrinting(lines, {}, "exit 3").json()["status"], "crashed");
    }

    void aLineThroughAWallStaysInvalidInATrace()
    {
        solvePrinting("expand 0,0\npath 0,0 3.0,2.0", "-o wall.trace.json");
        QCOMPARE(idOf(runIn("wall.trace.json")->outcome()->status), "invalid-path");
    }

    void aMistakeNamesItsLineAndCause()
    {
        for (const auto& [line, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"expand b", "declare it in a 'node' line"},
                 {"generate a", "ends before its PARENT"},
                 {"node a 1,1", "has another place"},
                 {"node 1,1 -", "cannot name a node"},
                 {"set a depth", "ends before its VALUE"},
                 {"key a low", "'low' is not a cost"},
                 {"remove a now", "should end before 'now'"},
                 {"draw l star 0,0", "'star' is not a shape"},
                 {"draw l polygon 0,0 1,1", "ends before its PLACE"},
                 {"draw l circle 0,0 wide", "'wide' is not a number"},
                 {"erase l x", "no shape in this layer"},
                 {"path 0,0 a", "has no place"},
                 {"path cost=2 0,0", "traits own-costs"},
                 {"prepared", "before the search begins"}}) {
            const Finished result = solvePrinting(QByteArray("node a -\nexpand a\n") + line);
            QVERIFY2(result.errors.contains("line 3 of its output")
                         && result.errors.contains(cause),
                     qPrintable(result.errors));
        }
    }

    void theExampleFindsTheCheapestWayWithTurns()
    {
        const QString program = "--program 'python3 " + sourcePath("docs/examples/turns.py") + "'";
        forSeeds(8, [&](Random& random) {
            const Problem problem = randomProblem(random, Ground::Uniform, 12);
            if (problem.start == problem.goal)
                return;
            writeScratch("any.maze", mazeText(problem).c_str());
            const Finished solved =
                shell("$P solve any.maze --json -o turns.trace.yaml " + program);
            QCOMPARE(solved.json()["cost"].toDouble(infiniteCost), leastCostWithTurns(problem));
            QCOMPARE(shell("$P check any.maze " + program).output, "0 faults\n");
            QCOMPARE(shell("$P check turns.trace.yaml --map any.maze").output, "0 faults\n");
        });
    }
};

QTEST_GUILESS_MAIN(ProgramLinesTest)
#include "ProgramLinesTest.moc"

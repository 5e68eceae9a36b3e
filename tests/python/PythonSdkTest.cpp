#include "analysis/Checks.h"
#include "base/ByteStream.h"
#include "platform/Installation.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QString packageFolder()
{
    return QString::fromStdString(installedPath("lib/pathscope/python"));
}

QString mirrorGaps(const QString& headers)
{
    const Finished result = runProgram(
        debianPython, {"-B", sourcePath("tests/python/mirror.py"), headers, packageFolder()});
    return result.output + result.errors;
}

} // namespace

class PythonSdkTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void pythonHasAllThatCppHas()
    {
        QCOMPARE(mirrorGaps(sourcePath("sdk/include/pathscope")), "");

        const QString grown = scratch("grown");
        shell(QString(
                  "cp -r %1 %2; cd %2; "
                  "sed -i 's/^    void erase(Layer layer)/    void blinkTwice();\\n&/' trace.hpp; "
                  "sed -i 's/PATHSCOPE_WAITS = 1 << 11/PATHSCOPE_WAITS = 1 << 20/' abi/plugin.h; "
                  "printf 'class Fresh\\n{\\n};\\n' > fresh.hpp")
                  .arg(sourcePath("sdk/include/pathscope"), grown));
        QCOMPARE(mirrorGaps(grown), "Fresh\nTrace.blinkTwice\nTrait.WAITS\n");
    }

    void theExamplesAreOptimalAndCleanOnEveryKindOfMap()
    {
        for (const char* path : {"sdk/template/plugin.py", "docs/examples/heap_astar.py"}) {
            const Algorithm algorithm = algorithmOf(sourcePath(path));
            forSeeds(16, [&](Random& random) {
                const Problem problem = randomProblem(random, Ground(random.below(4)));
                const RunPointer run = recordOnce(algorithm, problem);
                const double least = plainLeastCost(problem);
                const double cost = run->outcome()->cost().value_or(infiniteCost);
                QVERIFY2(run->outcome()->isComplete(), run->outcome()->message.c_str());
                QVERIFY(cost == least || std::abs(cost - least) <= 1e-7 * least);
                QCOMPARE(must(checkRun(*run)).total, 0U);
            });
        }
    }

    void theTemplateReportsWhatTheCompiledOneDoes()
    {
        const Problem problem = openProblem(sourcePath("resources/samples/maze.maze"));
        const RunPointer script = recordRun(sourcePath("sdk/template/plugin.py"), problem);
        const RunPointer library = recordRun(testPlugin("my-search"), problem);
        QCOMPARE(script->log().size(), library->log().size());
        const QList<QByteArray> lines =
            contentsOf(sourcePath("sdk/template/plugin.py")).split('\n');
        script->log().forEach(0, script->log().size(), [&](const Event& event, Position index) {
            QVERIFY(bytesOf(&event) == bytesOf(&library->log()[index]));
            QVERIFY(lines.at(script->listing().lineOf(index).value().number - 1)
                        .contains("trace." + QByteArray::fromStdString(nameOf(event.kind()))));
        });
    }

    void aRoadmapHasNodesAndShapesOfItsOwn()
    {
        const RunPointer run =
            recordRun(sourcePath("docs/examples/roadmap.py") + ":points=60,reach=5",
                      mazeOf("^...#....\n....#....\n.........\n....#...$"));
        const auto outcome = run->outcome();
        QVERIFY2(outcome->route, outcome->message.c_str());
        QVERIFY(outcome->route->cost > std::hypot(8, 3) && outcome->route->cost < 10);
        QCOMPARE(double(run->log().countsBefore(run->log().endOf(0)).of({EventKind::Draw})),
                 outcome->measures.at(0).value);
        QVERIFY(run->nodes().hasRealPoints());
        QCOMPARE(must(checkRun(*run)).total, 0U);
    }

    void everyFunctionDoesWhatItSays()
    {
        Problem problem = mazeOf("^.3.\n.#..\n...$");
        problem.rules.diagonals = true;
        const RunPointer run =
            recordRun(sourcePath("tests/python/everything.py") + ":kind=b,loud=on", problem);
        const auto outcome = run->outcome();
        QVERIFY2(outcome->status == Status::Solved, run->printout().text().c_str());
        QCOMPARE(outcome->route.value().cost, 4.25);
        QCOMPARE(outcome->improvements.best().value().cost, 5.0);
        QCOMPARE(outcome->measures.at(0).value + outcome->measures.at(1).value, 3.5);

        QStringList events;
        run->log().forEach(
            run->log().find({EventKind::Note}, 0) + 1, run->log().size(),
            [&](const Event& event, Position) {
                const std::string node =
                    event.node() == noNode ? "" : ' ' + run->nodes().nameOf(event.node());
                events << QString::fromStdString(event.kind() == EventKind::Draw
                                                     ? nameOf(run->shapes()[event.shapeId()].type)
                                                     : nameOf(event.kind()) + node);
            });
        QCOMPARE(
            events.join('|'),
            "generate 0,0|expand 0,0|generate backward 3,2|expand backward 3,2|step on 0,1|"
            "step back 0,1|refused move 1,1|generate 0.50,2.00 #3|remove 0.50,2.00 #3|key far|key "
            "backward far|"
            "remove backward far|link far|field far|field 0,0|paint 2,2|line|arrow|polygon|circle|"
            "rectangle|rectangle|text|erase|erase layer|solution 3,2|solution 3,2");
    }

    void numpySeesTheMapWithoutACopy()
    {
        const QString plugin = writeScratch("arrays.py", R"(
import numpy as np, pathscope
class Arrays(pathscope.Plugin):
    def search(self, query, trace):
        for array in (self.grid.ground_costs, self.grid.heights, self.grid.all_moves):
            assert np.shares_memory(np.asarray(array()), np.asarray(array()))
            assert np.asarray(array()).shape == (self.grid.height, self.grid.width)
        trace.measure("top").set(np.nanmax(self.grid.heights()))
        trace.expand(np.array(query.start), np.float32(0))
        return np.array([query.start, query.goal])
)");
        Problem problem = mazeOf("^$.\n...");
        problem.map.terrain.emplace(3, 2).heights.set({2, 1}, 12.5);
        const auto outcome = recordRun(plugin, problem)->outcome();
        QVERIFY2(outcome->status == Status::Solved, outcome->message.c_str());
        QCOMPARE(outcome->measures.at(0).value, 12.5);
    }

    void aNewPluginPassesMypyAndAMistakeDoesNot()
    {
        const Finished result =
            shell("$P new-plugin typed --python && cd typed && mypy --strict plugin.py && "
                  "sed -i 's/expand(cell, g)/expand(g, cell)/' plugin.py && mypy plugin.py",
                  scratch({}));
        QVERIFY2(result.output.contains("Success") && result.output.contains("[arg-type]"),
                 result.output + result.errors.toUtf8());
    }
};

QTEST_GUILESS_MAIN(PythonSdkTest)
#include "PythonSdkTest.moc"

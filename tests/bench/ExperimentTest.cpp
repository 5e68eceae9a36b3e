// Sweeps, labels, repeats, the further columns, tables, and experiments as files and commands.
#include "bench/Batch.h"
#include "bench/BenchSchedule.h"
#include "bench/BenchSummary.h"
#include "bench/Metrics.h"
#include "bench/Sweep.h"
#include "support/BenchCells.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

BenchRow timed(const char* algorithm, const char* scenario, int row, double seconds)
{
    return {.scenario = scenario,
            .row = row,
            .algorithm = algorithm,
            .verdict = seconds > 0 ? Verdict::Optimal : Verdict::Failed,
            .searchSeconds = seconds > 0 ? std::optional(seconds) : std::nullopt};
}

} // namespace

class ExperimentTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void initTestCase()
    {
        QVERIFY(QFile::copy(sourcePath("resources/samples/caves.map"), scratch("caves.map")));
        writeScratch("line.scen", "version 1\n0\tline.map\t3\t1\t0\t0\t2\t0\t2\n"
                                  "0\tline.map\t3\t1\t1\t0\t2\t0\t1\n");
        writeScratch("line.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
        writeScratch("walk.sh", "echo \"$1\" >> order; grep -q '^\\^' \"$2\" && first=0,0\n"
                                "echo path $first 1,0 2,0\n");
    }

    void sweepsGiveEveryCombination_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("labels");
        QTest::newRow("list") << "-a 'astar:weight={1, 1.5,2}'"
                              << "astar|astar:weight=1.5|astar:weight=2";
        QTest::newRow("range") << "-a 'astar:weight={1.1..1.3..0.1}' --label 'w={weight}'"
                               << "w=1.1|w=1.2|w=1.3";
        QTest::newRow("two") << "-a 'rrt-star:samples={300,400},seed={3..2}' --label R"
                             << "R (samples=300;seed=3)|R (samples=300;seed=2)|"
                                "R (samples=400;seed=3)|R (samples=400;seed=2)";
        QTest::newRow("set") << "-a jps astar --set 'weight={2,3}'"
                             << "jps|astar:weight=2|astar:weight=3";
        QTest::newRow("label follows") << "-a astar -a jps --label J -a bfs" << "astar|J|bfs";
        QTest::newRow("labels last") << "-a astar jps --label A --label J" << "A|J";
        QTest::newRow("each variant")
            << "-a jps 'astar:weight={2,3}' --label J --label two --label three" << "J|two|three";
        QTest::newRow("twice") << "-a astar -a astar --label again" << "astar|again";
    }

    void sweepsGiveEveryCombination()
    {
        QFETCH(const QString, options);
        const Finished result =
            shell("$P bench line.scen --sample 1 --jobs 1 --csv s.csv " + options);
        QStringList labels;
        for (const Cells& row : rowsIn("s.csv"))
            labels << row["algorithm"];
        QVERIFY2(result.status != 2, qPrintable(result.errors));
        QTEST(labels.join('|'), "labels");
    }

    void aBadSweepIsRefusedBeforeAnyWork()
    {
        for (const auto& [options, message] :
             {std::pair{"-a 'astar:weight={1..1e12}'", "up to 1000"},
              {"-a 'astar:weight={1..2..0}'", "is no range"},
              {"-a 'astar:weight={1,x}'", "weight must be a number"},
              {"-a 'astar:weight={1,1.0}'", "are called astar"},
              {"-a 'astar:weight={1,2,3}' --label a --label b", "has 2 labels"},
              {"-a 'astar:weight={1,2}' --label 'W {wieght}'", "what is swept is weight"},
              {"--columns middle:cost", "median, mean"}}) {
            const Finished result = shell(QString("$P bench line.scen --csv no.csv ") + options);
            QVERIFY2(result.status == 2 && result.errors.contains(message),
                     qPrintable(result.errors));
            QVERIFY(!QFile::exists(scratch("no.csv")));
        }
    }

    void onlyBareBracesSweepAProgram()
    {
        const auto count = [](const char* command) {
            return must(variantsOfCommand(command)).size();
        };
        QCOMPARE(count("./solver --weight {1,2} --seed={1..3}"), 6U);
        QCOMPARE(count("sh -c 'echo {1,2} ' \"a {3,4}\" x{5,6} {print}"), 1U);
        QCOMPARE(labelOfVariant("S", must(variantsOfCommand("s --seed {4,5}"))[1]), "S (seed=5)");
    }

    void repeatsTakeTurnsAndGiveOneRow()
    {
        const auto rows = bench("line.scen --repeat 3 --program 'sh walk.sh {a,b}'");
        QCOMPARE(contentsOf(scratch("order")).replace('\n', ""), "aabbbbaaaabb");
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[0]["algorithm"], "walk.sh a");
        const BenchRow middle = medianOf({timed("a", "", 0, 9), timed("a", "", 0, 1),
                                          timed("a", "", 0, 2), timed("a", "", 0, 4)});
        QCOMPARE(middle.searchSeconds, 3.0);
    }

    void everyCellGetsOneRowHoweverRunsOverlap()
    {
        forSeeds(200, [](Random& random) {
            std::vector<BenchSchedule::Cell> cells;
            for (std::size_t index = 0; index < 24; ++index) {
                if (random.chance(0.6))
                    cells.push_back({index / 8, index % 3, index});
            }
            const int repeat = 1 + random.below(4);
            BenchSchedule schedule(cells, repeat, random.chance(0.5));
            std::vector<BenchSchedule::Attempt> running;
            std::map<std::size_t, int> runs;
            std::map<std::size_t, int> rows;
            for (auto next = schedule.next(); next || !running.empty(); next = schedule.next()) {
                if (next)
                    running.push_back(*next);
                if (next && random.chance(0.5))
                    continue;
                std::swap(running.back(), running[random.below(int(running.size()))]);
                const BenchSchedule::Attempt done = running.back();
                running.pop_back();
                const bool fails = done.cell.query % 5 == 0;
                runs[done.cell.query] += done.counts ? 0 : 1;
                if (const auto row = schedule.take(done, timed("a", "", 0, fails ? 0 : 1))) {
                    ++rows[done.cell.query];
                    QCOMPARE(runs[done.cell.query], fails ? 1 : repeat);
                }
            }
            QCOMPARE(rows.size(), cells.size());
            QVERIFY(std::ranges::all_of(rows, [](const auto& count) { return count.second == 1; }));
            QVERIFY(cells.empty() || schedule.progress() == 1);
        });
    }

    void memoryIsThatOfEachSearch()
    {
        if (*PATHSCOPE_SANITIZERS)
            QSKIP("A sanitizer holds on to freed memory");
        const auto rows = bench("line.scen -a " + testPlugin("unruly") + ":how=weigh");
        const auto megabytes = [&](int row, const char* column) {
            return rows[row][column].toDouble() / (1 << 20);
        };
        QVERIFY(std::abs(megabytes(0, "prepare_bytes") - 20) < 5);
        QVERIFY(std::abs(megabytes(0, "peak_bytes") - 80) < 5);
        QVERIFY(std::abs(megabytes(1, "peak_bytes") - 20) < 5);
    }

    void measuresGetColumnsEvenIfTheyComeLate()
    {
        writeScratch("count.sh", "echo measure cost 7; echo measure Hits 3; sh walk.sh x \"$1\"");
        const auto rows = bench("line.scen -a astar heading-astar --program 'sh count.sh'");
        QVERIFY(contentsOf(scratch("rows.csv"))
                    .contains("search_seconds,cost_ratio,peak_bytes,turns,measure_cost,Hits,"));
        QCOMPARE(rows.size(), 6);
        QCOMPARE(rows[0]["turns"] + rows[2]["turns"] + rows[4]["measure_cost"] + rows[4]["cost"],
                 "072");
        QCOMPARE(shell("$P bench rows.csv --csv again.csv").status, 0);
        QCOMPARE(contentsOf(scratch("again.csv")), contentsOf(scratch("rows.csv")));
    }

    void aMisspeltMeasureIsNoticedBeforeTheRun()
    {
        for (const char* report : {"--columns wrong,mean:turn", "--plot box:turn=box.svg"}) {
            const Finished result = shell(
                QString("$P bench line.scen -a astar heading-astar --csv never.csv ") + report);
            QVERIFY2(result.status == 2 && result.errors.contains("no measure 'turn'")
                         && result.errors.contains("turns"),
                     qPrintable(result.errors));
            QVERIFY(!QFile::exists(scratch("never.csv")));
        }
        bench("line.scen -a astar heading-astar --columns speed-up,mean:Turns");

        // Only the second query has it, which no trial of the first can tell from a mistake.
        writeScratch("late.sh",
                     "grep -q '^\\^' \"$1\" || echo measure late 1; sh walk.sh x \"$1\"");
        const Finished late = shell("$P bench line.scen --program 'sh late.sh' --columns late");
        QVERIFY2(late.status == 0 && late.errors.contains("no algorithm reported 'late'"),
                 qPrintable(late.errors));
    }

    void countsAgreeWithASearchOfItsOwn()
    {
        bench("--map caves.map --random 4 --count-events -a astar ara hpa");
        const BenchResults results = must(openBenchResults({scratch("rows.csv").toStdString()}));
        for (const BenchRow& row : results.rows) {
            const RunPointer run = recordOnce(algorithmOf(row.algorithm.c_str()),
                                              must(results.record.problemOf(row, {})));
            SearchState state(*run);
            std::int64_t most = 0;
            for (Position position = 0; position <= run->log().size(); ++position) {
                state.replay(position);
                most = std::max(most, state.frontierSize());
            }
            QCOMPARE(row.reExpansions, double(state.reExpansions()));
            QCOMPARE(row.peakFrontier, double(most));
        }
        QVERIFY(bench("line.scen")[0]["peak_frontier"].isEmpty());
        QCOMPARE(bench("line.scen --columns max:peak_frontier")[0]["peak_frontier"], "1");
    }

    void anAnytimeRowHasItsCurveAndItsRatio()
    {
        int improving = 0;
        for (const Cells& row : bench("--map caves.map --random 12 -a ara astar:weight=4")) {
            QVERIFY(std::abs(row["cost_ratio"].toDouble()
                             - row["cost"].toDouble() / row["expected_cost"].toDouble())
                    < 1e-5);
            const QStringList points = row["solutions"].split(' ', Qt::SkipEmptyParts);
            QCOMPARE(points.isEmpty(), row["algorithm"] != "ara");
            if (points.size() < 2)
                continue;
            ++improving;
            QCOMPARE(points.first().section(':', 1), row["first_cost"]);
            QCOMPARE(points.last().section(':', 1), row["cost"]);
            QVERIFY(row["first_seconds"].toDouble() < row["search_seconds"].toDouble());
        }
        QVERIFY(improving > 0);
    }

    void aBrokenBoundIsWrong()
    {
        for (const auto& [bound, status] : {std::pair{"1.9", 1}, {"2", 0}}) {
            writeScratch("anytime.sh", QByteArray("echo improve bound=") + bound
                                           + " 0,0 1,0 0,0 1,0 2,0; echo path 0,0 1,0 2,0");
            writeScratch("first.scen", "version 1\n0\tline.map\t3\t1\t0\t0\t2\t0\t2\n");
            QCOMPARE(bench("first.scen --program 'sh anytime.sh'", status)[0]["verdict"],
                     status == 1 ? "wrong" : "optimal");
            QCOMPARE(shell("$P bench rows.csv").errors.contains("at most 1.9 times"), status == 1);
        }
    }

    void aLabelNeverJoinsOtherParameters()
    {
        bench("line.scen -a astar:weight=2 --label Mine");
        QCOMPARE(shell("$P bench line.scen -a astar:weight=3 --label Mine --csv rows.csv --resume")
                     .status,
                 2);
        QCOMPARE(shell("$P bench line.scen -a astar:weight=3 --label Mine --csv other.csv").status,
                 0);
        QCOMPARE(shell("$P bench rows.csv other.csv").status, 2);
    }

    void aTableIsGroupedAndMarksTheBestThatIsComparable()
    {
        // In b, "quick" fails a query, so its time is nobody's best.
        const BenchResults results{{timed("slow", "a", 0, 2e-3), timed("slow", "a", 1, 8e-3),
                                    timed("slow", "a", 2, 16e-3), timed("quick", "a", 0, 1e-3),
                                    timed("quick", "a", 1, 0.9996e-3), timed("quick", "a", 2, 4e-3),
                                    timed("slow", "b", 0, 5), timed("slow", "b", 1, 7),
                                    timed("quick", "b", 0, 0.5), timed("quick", "b", 1, 0)}};
        const std::string path = scratch("t.tex").toStdString();
        must(
            writeTables(results, {Grouping::Scenario, {}, {"search_seconds", "speed_up"}, {path}}));
        // The ratios in a are 2, 8 and 4, and Student's t for two degrees of freedom is 4.303.
        QCOMPARE(contentsOf(scratch("t.tex")),
                 "\\begin{tabular}{llrrr} % needs \\usepackage{booktabs}\n\\toprule\n"
                 "Scenario & Algorithm & Median (ms) & Speed-up & 95\\% CI \\\\\n\\midrule\n"
                 "a & slow & 8.00 & 1.00 &  \\\\\n"
                 " & quick & \\textbf{1.00} & \\textbf{4.00} & 0.715--22.4 \\\\\n\\midrule\n"
                 "b & slow & \\textbf{6000} & \\textbf{1.00} &  \\\\\n"
                 " & quick & 500 & 10.0 &  \\\\\n\\bottomrule\n\\end{tabular}\n");
    }

    void amountsNeverHaveAnExponent()
    {
        const auto partsOf = [](double seconds) {
            const Scale scale = scaleFor(Unit::Seconds, seconds);
            return QStringList{QString::fromStdString(figureText(seconds / scale.size)),
                               QString::fromUtf8(scale.symbol)};
        };
        QCOMPARE(partsOf(999.6e-6).join(' '), "1 ms");
        forSeeds(300, [&](Random& random) {
            const double seconds = std::pow(10, random.below(1400) / 100.0 - 9);
            const QStringList parts = partsOf(seconds);
            const double size =
                std::pow(1000, -QStringList{"s", "ms", "µs", "ns"}.indexOf(parts[1]));
            QVERIFY(!parts[0].contains('e') && parts[0].toDouble() >= 1);
            QVERIFY(std::abs(parts[0].toDouble() * size / seconds - 1) < 0.0051);
        });
    }

    void seedsArePooled()
    {
        const BenchResults results{{timed("a", "", 0, 4), timed("r", "", 0, 1),
                                    timed("r:seed=2", "", 0, 4), timed("r:n=5,seed=2", "", 0, 1),
                                    timed("R (seed=2,n=5)", "", 0, 1),
                                    timed("R (seed=3)", "", 0, 1)}};
        const Table table =
            dataTableOf(must(summaryOf(results, {.pooled = "seed"}, {"rows", "speed_up"})));
        QVERIFY((table.rows[1] == TableRow{"r", "1", "2", "", ""}));
        QCOMPARE(table.rows[2][0] + table.rows[3][0] + table.rows[4][0], "r:n=5R (n=5)R");
    }

    void mapsInFoldersAreFamilies()
    {
        QCOMPARE(shell("mkdir -p x/maps y/maps; cp line.map x/maps; cp caves.map line.map y/maps")
                     .status,
                 0);
        bench("x y --random 2 --group-by folder --columns rows --table t.csv");
        QCOMPARE(contentsOf(scratch("t.csv")),
                 "Folder,Algorithm,Rows\nx/maps,astar,2\ny/maps,astar,4\n");
    }

    void anExperimentMovesWithItsFolderAndRunsAgain()
    {
        const auto answers = [](const QString& name) {
            QStringList texts;
            for (const Cells& row : rowsIn(name))
                texts << row["algorithm"] + row["query_hash"] + row["algorithm_hash"] + row["cost"];
            return texts;
        };
        const Finished result =
            shell("set -e; mkdir 'a b'; cp line.* walk.sh " + testPlugin("unruly")
                  + " 'a b'; cd 'a b'\n"
                    "$P bench line.scen --moves 4 -a 'astar:weight={1,2}' --label A -a "
                    "./unruly.so:how=annotate "
                    "--program 'sh walk.sh {a,b}' --repeat 2 --jobs 1 --csv r.csv --table t.md "
                    "--plot box:cost=b.svg --save-experiment e.experiment\n"
                    "cd ..; mv 'a b' 'c d'; mv 'c d/r.csv' first.csv; rm 'c d/t.md' 'c d/b.svg'\n"
                    "$P bench --experiment 'c d/e.experiment'\n"
                    "$P bench --experiment 'c d/r.csv.json' --csv third.csv");
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(answers("first.csv").size(), 10);
        QCOMPARE(answers("c d/r.csv"), answers("first.csv"));
        QCOMPARE(answers("third.csv"), answers("first.csv"));
        QVERIFY(contentsOf(scratch("c d/t.md")).contains("the median of 2 runs"));
        QVERIFY(contentsOf(scratch("c d/b.svg")).contains("Cost"));
        QCOMPARE(shell("$P bench 'c d/e.experiment'").status, 2);
    }

    void resumingKeepsTheConditionsOfTheRowsThatStay()
    {
        const auto notesAfter = [](const QString& options) {
            shell("$P bench line.scen --csv kept.csv --resume --table kept.md " + options);
            return contentsOf(scratch("kept.md"));
        };
        notesAfter("-a astar --repeat 5");
        QByteArray notes = notesAfter("-a astar --time-limit 7");
        QVERIFY(notes.contains("Times: the median of 5 runs") && !notes.contains("7 s"));
        notes = notesAfter("-a astar bfs --repeat 3");
        QVERIFY(notes.contains("Times: the median of 3")
                && notes.contains("earlier run: the median of 5"));
    }

    void aQueryThatBeginsOnItsGoalGivesASilentAlgorithmNoCount()
    {
        const BenchRows rows = [] {
            BenchRows made;
            for (const double cost : {0.0, 5.0})
                made.add({.algorithm = "mute",
                          .cost = cost,
                          .verdict = Verdict::Optimal,
                          .searchSeconds = 1});
            return made;
        }();
        QVERIFY(findMetric(rows, "cost") && !findMetric(rows, "expanded"));
    }

    void resultsAreChosenOrderedAndRenamed()
    {
        writeScratch("mute.sh", "sh walk.sh x \"$1\"");
        bench("line.scen -a astar bfs dfs --program 'sh mute.sh'");
        QCOMPARE(shell("$P bench rows.csv -a mute.sh --label 'ε~a^b--c' -a bfs --columns expanded "
                       "--table t.tex --csv two.csv && $P bench two.csv")
                     .status,
                 0);
        QVERIFY2(
            contentsOf(scratch("t.tex"))
                .contains(
                    "$\\varepsilon$\\textasciitilde{}a\\textasciicircum{}b-{}-c & -- \\\\\nbfs & "),
            contentsOf(scratch("t.tex")));
        QCOMPARE(rowsIn("two.csv").size(), 4);
    }

    void aVariationLeavesTheOutputsOfAnExperimentAlone()
    {
        const QString path =
            writeScratch("k.experiment", R"({"scenarios": "line.scen", "csv": "k.csv",
            "algorithms": ["astar", "bfs"], "plots": {"kind": "box", "output": "k.svg", "grey": true,
            "algorithm": "bfs", "label": "Wide", "y-axis": "linear", "width": 120}})");
        QCOMPARE(shell("$P bench --experiment k.experiment -a dfs").status, 0);
        QVERIFY(!QFile::exists(scratch("k.csv")) && !QFile::exists(scratch("k.svg")));
        const std::string command = commandOf(must(openExperiment(path.toStdString())));
        for (const QString& way : {QString("pathscope bench --experiment k.experiment"),
                                   QString::fromStdString(command)}) {
            QCOMPARE(shell("PATH=$(dirname $P):$PATH; rm -f k.svg; " + way).status, 0);
            const QByteArray picture = contentsOf(scratch("k.svg"));
            QVERIFY(picture.contains(">Wide<") && !picture.contains("astar"));
        }
    }

    void aTypedExperimentSaysWhatIsWrongWithIt()
    {
        for (const auto& [text, message] :
             {std::pair{"{\"repeats\": 3}", "'repeats' is not one of"},
              {"{\"repeat\": 2.5}", "repeat is '2.5'"},
              {"{\"random\": 1e99}", "random is"},
              {"{\"agents\": [5, \"many\"]}", "'many' is not a number of agents"},
              {"{\"seed\": 1, \"plots\": [{}], \"seed\": 2}",
               "bad.experiment: the key 'seed' is given twice"},
              {"{\"time-limit\": 1, \"time_limit\": 2}", "'time_limit' is given twice"},
              {"{\"algorithms\": [{\"label\": \"x\", \"label\": \"y\"}]}",
               "'label' is given twice"},
              {"{\"algorithms\": [{\"label\": \"x\"}]}", "needs either"},
              {"{\n\"sample\": 3,,}", "line 2"}}) {
            const auto opened = openExperiment(writeScratch("bad.experiment", text).toStdString());
            QVERIFY2(!opened && QString(opened.error().message().c_str()).contains(message), text);
        }
        const QString path = writeScratch(
            "ok.experiment",
            "\xEF\xBB\xBF// Mine\r\n{\"Scenarios\": \"line.scen\", \"time_limit\": 2}");
        QCOMPARE(commandOf(must(openExperiment(path.toStdString()))),
                 "pathscope bench " + scratch("line.scen").toStdString() + " --time-limit 2");
    }
};

QTEST_GUILESS_MAIN(ExperimentTest)
#include "ExperimentTest.moc"

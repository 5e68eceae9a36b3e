// Pictures and videos of plans, and the figures that they show.
#include "analysis/PlanQueries.h"
#include "analysis/PlanStudy.h"
#include "grid/Agents.h"
#include "grid/generators/Random.h"
#include "render/Theme.h"
#include "support/Searches.h"
#include "support/Videos.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// The mean place of the pixels that have about this colour.
QPointF middleOf(const QImage& image, QRgb colour)
{
    QPointF sum;
    double count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (colourGap(image.pixel(x, y), colour) < 40) {
                sum += QPointF(x, y);
                ++count;
            }
        }
    }
    return sum / count;
}

QStringList corridorPlan(const QString& name, int length)
{
    QByteArray path = "Agent 0: ";
    for (int x = 0; x < length; ++x)
        path += "(1," + QByteArray::number(x) + ")->";
    const QByteArray row = QByteArray(length, '.') + '\n';
    return {writeScratch(name + ".paths", path + '\n'), "--map",
            writeScratch(name + ".maze", row + row + row)};
}

const QStringList bare{"--no-legend", "--no-counters", "--hide", "goals,trails,numbers"};

} // namespace

class PlanExportTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void theStudyEqualsACountOfEveryStep()
    {
        Random random(4);
        for (int round = 0; round < 60; ++round) {
            const Map map(5, 4);
            Plan plan;
            for (int agent = 0; agent < 6; ++agent) {
                std::vector cells{random.within(5, 4)};
                for (int step = random.below(15); step > 0; --step)
                    cells.push_back(random.chance(0.4) ? cells.back() : random.within(6, 4));
                plan.paths.push_back(AgentPath::through(cells));
            }
            const PlanStudy study = must(studyPlan(plan, withAgents(map, plan.ends())));
            Layer<std::uint32_t> traffic(5, 4, 0);
            Layer<std::uint32_t> waiting(5, 4, 0);
            std::vector<int> waits(6);
            for (int time = 0; time <= plan.lastStep(); ++time) {
                std::array<float, 3> counts{};
                for (int agent = 0; agent < 6; ++agent) {
                    const AgentPath& path = plan.paths[agent];
                    const Point next = path.at(time + 1).cell();
                    const int state = time >= path.lastStep()        ? 0
                                      : next != path.at(time).cell() ? 1
                                                                     : 2;
                    ++counts[state];
                    waits[agent] += int(state == 2);
                    Layer<std::uint32_t>& layer = state == 1 ? traffic : waiting;
                    if (state != 0 && map.contains(next))
                        layer.set(next, layer.at(next) + 1);
                }
                for (std::size_t curve = 0; curve < counts.size(); ++curve)
                    QCOMPARE(study.series.curveNamed(planCurveIds[curve])->buckets.at(time).most,
                             counts[curve]);
            }
            QVERIFY(study.traffic.counts == traffic && study.waiting.counts == waiting);
            QCOMPARE(study.waits, waits);
        }
    }

    void aMoveOfSeveralTicksGlidesThroughThemAndIsNoWait()
    {
        std::vector poses(6, Pose({0, 0}, Heading::North));
        poses.insert(poses.end(), 4, Pose({0, 0}, Heading::East));
        poses.emplace_back(Point{1, 0}, Heading::East);
        const Plan plan{.paths = {AgentPath(poses)}, .stepsPerMove = 4};
        QCOMPARE(glideOf(plan, 0, 1.5).quarterTurns, 3.0);
        QCOMPARE(glideOf(plan, 0, 4).quarterTurns, 3.5);
        QCOMPARE(glideOf(plan, 0, 7).place.x, 0.25);
        QCOMPARE(glideOf(plan, 0, 99).place.x, 1.0);
        QCOMPARE(waitsOf(plan, 0).size(), 1U);
        QCOMPARE(waitsOf(plan, 0).front().until, 2);
    }

    void anAgentGlidesEvenlyThroughAVideo()
    {
        const QString video = scratch("glide.mp4");
        QCOMPARE(runCommand(
                     QStringList{"export"} + corridorPlan("short", 9) + bare
                     + QStringList{"--size", "640x240", "--fps", "20", "--hold", "0", "-o", video})
                     .status,
                 0);
        // Eight moves, at four a second.
        QCOMPARE(probe(video)["nb_frames"].toString(), "40");
        const auto xAt = [&](int frame) {
            return middleOf(frameOf(video, frame), colourOfAgent(0, themes().front())).x();
        };
        const double first = xAt(0);
        const double stride = (xAt(39) - first) / 39;
        QVERIFY(stride > 10);
        for (const int frame : {1, 2, 3, 17, 31})
            QVERIFY(std::abs(xAt(frame) - first - frame * stride) < 1.5);
    }

    void aVideoOfManyAgentsHasNoStaleBlock()
    {
        const QStringList crowd{"export",     sourcePath("resources/samples/warehouse.map"),
                                "--agents",   "40",
                                "--range",    "2-6",
                                "--duration", "1",
                                "--hold",     "0",
                                "--size",     "640x360"};
        for (const QStringList& command :
             {crowd, crowd + QStringList{"--select", "3", "--follow"}}) {
            QCOMPARE(runCommand(command + QStringList{"-o", "crowd.mp4"}).status, 0);
            QCOMPARE(runCommand(command + QStringList{"--skip-video", "-o", "crowd"}).status, 0);
            const int worst = worstPatchOf(scratch("crowd.mp4"), {"-i", scratch("crowd/%08d.png")});
            QVERIFY2(worst <= 12, qPrintable(QString::number(worst)));
        }
    }

    void theCameraKeepsItsAgentInTheMiddle()
    {
        const QStringList command = QStringList{"export"} + corridorPlan("long", 300) + bare
                                    + QStringList{"--follow", "-o", scratch("followed.png")};
        QVERIFY(runCommand(command).errors.contains("select one"));
        QVERIFY(runCommand(command + QStringList{"--select", "1"}).errors.contains("no agent 1"));
        QCOMPARE(
            runCommand(command + QStringList{"--select", "0", "--at", "200", "--size", "960x540"})
                .status,
            0);
        const QImage picture(scratch("followed.png"));
        // Its body reaches above its path.
        const QImage above = picture.copy(0, 0, picture.width(), picture.height() / 2 - 6);
        QVERIFY(std::abs(middleOf(above, colourOfAgent(0, themes().front())).x() - 480) < 3);
    }

    void anInstanceIsWrittenAsAScenarioThatSolvesAlike()
    {
        const QStringList instance{sourcePath("resources/samples/caves.map"), "--agents", "9"};
        for (const char* name : {"own.scen", "own.map"})
            QCOMPARE(runCommand(QStringList{"export"} + instance + QStringList{"-o", scratch(name)})
                         .status,
                     0);
        const QJsonArray paths =
            runCommand(QStringList{"solve", "--json"} + instance).json()["paths"].toArray();
        QCOMPARE(paths.size(), 9);
        QCOMPARE(runCommand({"solve", scratch("own.scen"), "--agents", "9", "--json"})
                     .json()["paths"]
                     .toArray(),
                 paths);
    }

    void twoPlansStandSideBySideInVectorFiguresToo()
    {
        const QString scenario = sourcePath("docs/examples/aisles.scen");
        runCommand({"solve", scenario, "--agents", "3", "-a", "cbs", "-o", scratch("best.plan")});
        QCOMPARE(runCommand({"export", sourcePath("docs/examples/aisles.paths"),
                             scratch("best.plan"), "--scenario", scenario, "--at", "3", "--plot",
                             "arrived", "-o", scratch("two.svg")})
                     .status,
                 0);
        const QByteArray svg = contentsOf(scratch("two.svg"));
        for (const char* text : {"aisles.paths", "best.plan", "Sum of costs 15", "Sum of costs 18",
                                 "Faults 1", "Agents arrived"})
            QVERIFY2(svg.contains(text), text);
    }
};

QTEST_GUILESS_MAIN(PlanExportTest)
#include "PlanExportTest.moc"

#include "analysis/Checks.h"
#include "benchmarks/Harness.h"
#include "grid/generators/Random.h"
#include "io/Saving.h"
#include "render/SceneRenderer.h"

#include <QFileInfo>

namespace pathscope::testing {

namespace {

/// What this process holds beyond mapped files.
double anonymousMegabytes()
{
    return megabytesOf("self", "RssAnon:");
}

void benchSeeking(const RunPointer& run, double megabytesBefore)
{
    const Viewport viewport =
        Viewport::fitting(toRect(run->problem().map.area()), {1920, 1080}, false);
    Cursor cursor(run);
    SceneRenderer renderer;
    renderer.render({run->problem(), {}, cursor.momentAt(run->log().size())}, viewport);
    Random random(5);
    std::vector<double> seeks;
    std::vector<double> replays;
    double megabytes = 0;
    for (int sample = 0; sample < 61; ++sample) {
        const Position position = random.below(run->log().size());
        seeks.push_back(secondsOf(
            [&] { renderer.render({run->problem(), {}, cursor.momentAt(position)}, viewport); }));
        megabytes = std::max(megabytes, anonymousMegabytes() - megabytesBefore);
    }
    for (const Position tenth : {1, 3, 5, 7, 9})
        replays.push_back(
            secondsOf([&] { SearchState(*run).replay(run->log().size() * tenth / 10); }));
    atLeast("Seek and repaint in 100M events against a replay", median(replays) / median(seeks), 15,
            versus(median(seeks), median(replays)));
    atMost("Memory for that, beyond mapped files", megabytes, 1000, "", " MB");
}

void benchReopening(const RunPointer& run, double recordingSeconds)
{
    const std::string path = scratch("long.pathscope").toStdString();
    const double saving = secondsOf([&] { must(saveData({run->problem(), {{run}}}, path)); });
    Opened opened;
    const double firstPicture = secondsOf([&] {
        opened = must(openFile(path, {}, {}));
        SceneRenderer().render(
            {opened.problem, {}, Cursor(opened.runs.front().run).moment()},
            Viewport::fitting(toRect(opened.problem.map.area()), {1920, 1080}, false));
    });
    const double rest = secondsOf([&] { must(opened.loadEvents({})); });
    atLeast("Reopening it, to the first picture, against recording it",
            recordingSeconds / firstPicture, 10,
            versus(firstPicture, recordingSeconds)
                + fmt::format("; all events are in after {:.2g} s", firstPicture + rest));
    observed("Saving it", fmt::format("{:.2g} s", saving),
             fmt::format("{} MB", QFileInfo(scratch("long.pathscope")).size() >> 20));
    QFile::remove(scratch("long.pathscope"));
}

void benchChecking()
{
    Problem problem = floodProblem(2200);
    problem.goal = problem.start;
    problem.start.reset();
    problem.suggestEnds();
    const Algorithm algorithm = algorithmOf("dijkstra");
    std::swap(problem.start, problem.goal);
    RunPointer run;
    const double recording = secondsOf([&] { run = recordOnce(algorithm, problem); }, 3);
    const double checking = secondsOf([&] { must(checkRun(*run)); }, 3);
    atMost(fmt::format("Checking {:.0f}M events against recording them",
                       double(run->log().size()) / 1e6),
           checking / recording, 3, versus(checking, recording));
}

} // namespace

void benchRuns()
{
    const Problem problem = floodProblem(4096);
    const double megabytesBefore = anonymousMegabytes();
    RunPointer run;
    const double recording = secondsOf([&] { run = recordRun(testPlugin("long-run"), problem); });
    benchSeeking(run, megabytesBefore);
    benchReopening(run, recording);
    run = nullptr;
    benchChecking();
}

} // namespace pathscope::testing

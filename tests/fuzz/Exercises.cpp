#include "fuzz/Exercises.h"

#include "analysis/Checks.h"
#include "analysis/Neighbours.h"
#include "analysis/PlanStudy.h"
#include "analysis/Queries.h"
#include "analysis/SearchTree.h"
#include "formats/Fornax.h"
#include "formats/Posthoc.h"
#include "grid/PlanCheck.h"
#include "grid/SearchGrid.h"
#include "render/SceneRenderer.h"

namespace pathscope {

namespace {

/// Legal maps and plans may be far larger than a fuzzer has time for.
bool isSmall(const Problem& problem)
{
    return problem.map.width() <= 100 && problem.map.height() <= 100;
}

bool isSmall(const Plan& plan)
{
    return plan.lastStep() <= 10'000;
}

Viewport viewportOf(const Problem& problem)
{
    return Viewport::fitting(toRect(problem.map.area()), {24, 24}, false);
}

void examine(const Plan& plan, const Problem& problem)
{
    const PlanReport report = checkPlan(plan, problem.map, problem.agents).value();
    for (const PlanFault& fault : report.faults)
        describe(fault, problem.map);
    std::ignore = lowerBoundOf(problem.map, plan.ends());
    std::ignore = studyPlan(plan, problem);
}

} // namespace

Result<> discard(std::string_view)
{
    return {};
}

void exerciseMap(const Problem& problem)
{
    if (!isSmall(problem))
        return;
    const SearchGrid grid(problem.map, problem.rules);
    SceneRenderer().render({problem}, viewportOf(problem));
}

void exercise(const RunPointer& run)
{
    const Problem& problem = run->problem();
    if (!isSmall(problem))
        return;
    if (const auto& plan = run->outcome()->plan) {
        if (!isSmall(*plan))
            return;
        examine(*plan, problem);
    }
    std::ignore = checkRun(*run);
    SeriesBuilder(run).update();
    Cursor cursor(run);
    const SearchState before = cursor.momentAt(run->log().size() / 2)->state;
    SceneRenderer renderer;
    for (const Position position : {run->log().size() * 3 / 4, run->log().size()}) {
        const MomentPointer moment = cursor.momentAt(position);
        frontierOf(*moment, 10);
        neighbourFates(*moment, before, CostModel(problem.map, problem.rules));
        const SearchTree tree(*moment);
        renderer.render({problem, {.heatMap = HeatMap::F}, moment, nullptr, {0, 9}},
                        viewportOf(problem));
    }
    std::ignore = writeFornax(*run, discard, {});
    std::ignore = writePosthoc(run, PosthocSyntax::PlainJson, discard, {});
}

void exerciseOpened(const Result<Opened>& opened)
{
    if (!opened || !isSmall(opened->problem))
        return;
    exerciseMap(opened->problem);
    std::ignore = opened->loadEvents({});
    for (const SavedRun& saved : opened->runs)
        exercise(saved.run);
}

void exercisePlan(const Result<PlanFile>& file)
{
    if (!file || !isSmall(file->plan))
        return;
    Problem problem{Map(6, 6)};
    problem.map.tiles.set({1, 1}, Tile::Wall);
    problem.agents = file->agents.empty() ? file->plan.ends() : file->agents;
    examine(file->plan, problem);
    std::ignore = writePlanByAgent(*file, discard);
    std::ignore = writePlanByTime(*file, discard);
}

} // namespace pathscope

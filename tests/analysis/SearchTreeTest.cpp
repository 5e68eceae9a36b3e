#include "analysis/TreeQueries.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <set>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

using Index = SearchTree::Index;
using Parents = std::map<TreeNode, Node>;

/// Read from the log alone, without a SearchState.
Parents parentsInLog(const EventLog& log, Position end)
{
    Parents parents;
    log.forEach(0, end, [&](const Event& event, Position) {
        const TreeNode id{event.node(), SearchState::sideOf(event)};
        if (event.kind() == EventKind::Reset)
            parents.clear();
        else if (kinds::generating.contains(event.kind()))
            parents[id] = event.parent();
        else if (kinds::expanding.contains(event.kind()))
            parents.try_emplace(id, event.parent());
        else if (event.kind() == EventKind::PathPop && event.forgets())
            parents.erase(id);
    });
    return parents;
}

bool isLeastOfACycle(const Parents& parents, TreeNode id)
{
    TreeNode at = id;
    for (std::size_t step = 0; step < parents.size() && parents.contains(at); ++step) {
        at.node = parents.at(at);
        if (at.node <= id.node)
            return at == id;
    }
    return false;
}

void compareWithLog(const SearchTree& tree, const Moment& moment)
{
    const Parents parents = parentsInLog(moment.run->log(), moment.state.position());
    QCOMPARE(tree.nodeCount(), parents.size());
    QCOMPARE(std::ranges::count_if(tree.items(), &SearchTree::Item::isSeen), std::ssize(parents));
    for (const auto& [id, parent] : parents) {
        const Index index = tree.find(id);
        QVERIFY(index != SearchTree::none && tree[index].id() == id);
        const bool isRoot = !parents.contains({parent, id.side}) || isLeastOfACycle(parents, id);
        QCOMPARE(tree[index].parent, isRoot ? SearchTree::none : tree.find({parent, id.side}));
        QCOMPARE(tree[index].isStray, isRoot && parent != noNode && parent != id.node);
    }
}

void checkTidy(const SearchTree& tree)
{
    for (std::size_t depth = 0; depth < tree.levelCount(); ++depth) {
        for (const SearchTree::Item* left = nullptr; const auto& item : tree.level(depth)) {
            QVERIFY(!left || (item.x - left->x > 0.999 && item.parent >= left->parent));
            QCOMPARE(item.parent == SearchTree::none ? 0 : tree.depthOf(item.parent) + 1, depth);
            if (item.childCount > 0) {
                const auto children = tree.items().subspan(item.firstChild, item.childCount);
                QVERIFY(std::abs(children.front().x + children.back().x - 2 * item.x) < 1e-6);
                QCOMPARE(children.front().parent, tree.indexOf(item));
                QCOMPARE(children.back().parent, tree.indexOf(item));
            }
            left = &item;
        }
    }
}

std::shared_ptr<Run> runOf(const std::vector<Event>& events, int ownNodes)
{
    auto run = std::make_shared<Run>(Problem{Map(8, 8)}, RunInfo());
    for (int count = 0; count < ownNodes; ++count)
        must(run->nodes().add(count % 2 == 0 ? noCell : run->nodes().geometry().cellAt({1, 1})));
    must(run->log().append(events));
    run->finish({.status = Status::Stopped});
    return run;
}

Node firstOwn()
{
    return Nodes(Map(8, 8).geometry()).firstOwn();
}

/// With cycles, unknown parents, several roots, both sides and resets.
RunPointer wildRun(Random& random)
{
    const int count = 2 + random.below(120);
    std::vector<Event> events;
    for (int step = 0; step < 400; ++step) {
        const auto anyNode = [&] { return firstOwn() + random.below(count); };
        const std::array kinds{EventKind::Generate, EventKind::Generate, EventKind::Expand,
                               EventKind::GenerateBackward, EventKind::PathPush};
        if (random.chance(0.003))
            events.emplace_back(EventKind::Reset, noNode, 1);
        else if (random.chance(0.03))
            events.emplace_back(EventKind::PathPop, anyNode(), 1);
        else
            events.emplace_back(kinds[random.below(kinds.size())], anyNode(),
                                random.chance(0.05) ? (random.chance(0.5) ? noNode : 5'000'000)
                                                    : anyNode());
    }
    return runOf(events, count);
}

/// No node ever changes its parent.
RunPointer growingRun(int count, const std::function<int(int)>& parentOf)
{
    std::vector<Event> events{{EventKind::Generate, firstOwn()}};
    for (int node = 1; node < count; ++node)
        events.emplace_back(EventKind::PathPush, firstOwn() + node, firstOwn() + parentOf(node));
    return runOf(events, count);
}

MomentPointer anyMoment(const RunPointer& run, Random& random)
{
    return Cursor(run).momentAt(random.below(run->log().size() + 1));
}

MomentPointer endOf(const RunPointer& run)
{
    return Cursor(run).momentAt(EventLog::mostEvents);
}

Problem sampleMaze()
{
    return openProblem(sourcePath("resources/samples/maze.maze"));
}

} // namespace

class SearchTreeTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void anyLogGivesATidyForestOfItsParents()
    {
        forSeeds(150, [](Random& random) {
            const RunPointer run = wildRun(random);
            const MomentPointer moment = anyMoment(run, random);
            const MomentPointer end = TreeHorizon(run).after(*moment, EventLog::mostEvents, {});
            const SearchTree tree(*moment, {}, random.chance(0.5) ? &end->state : nullptr);
            compareWithLog(tree, *moment);
            checkTidy(tree);
        });
    }

    void realSearchesGiveTheParentsOfTheirLogs()
    {
        for (const char* algorithm :
             {"astar", "bidirectional-astar", "backtracking", "jps", "progressive"}) {
            const RunPointer run = recordRun(algorithm, sampleMaze());
            forSeeds(4, [&](Random& random) {
                const MomentPointer moment = anyMoment(run, random);
                const SearchTree tree(*moment);
                compareWithLog(tree, *moment);
                checkTidy(tree);
            });
        }
    }

    void nodesHoldStillWhileNoParentChanges()
    {
        forSeeds(40, [](Random& random) {
            const int reach = 1 + random.below(30);
            const RunPointer run = growingRun(
                300, [&](int node) { return node - 1 - random.below(std::min(node, reach)); });
            const MomentPointer end = endOf(run);
            const MomentPointer moment = anyMoment(run, random);
            const SearchTree whole(*end);
            checkTidy(whole);
            const SearchTree early(*moment, {}, &end->state);
            SearchTree recoloured(*end);
            recoloured.recolour(*moment);
            for (const SearchTree::Item& item : early.items()) {
                QCOMPARE(item.x, whole[whole.find(item.id())].x);
                QCOMPARE(item.look, recoloured[early.indexOf(item)].look);
            }
            QCOMPARE(recoloured.current(), early.current());
        });
    }

    void aFoldCountsAndStandsForAllThatItHides()
    {
        forSeeds(100, [](Random& random) {
            const RunPointer run = wildRun(random);
            const MomentPointer moment = anyMoment(run, random);
            const SearchTree open(*moment);
            TreeFolds folds{.keepsOnlyBranch = random.chance(0.3)};
            for (const SearchTree::Item& item : open.items()) {
                if (random.chance(0.15))
                    folds.chosen[item.id()] = random.chance(0.7);
            }
            std::set<Index> branch;
            for (Index at = open.current(); at != SearchTree::none; at = open[at].parent)
                branch.insert(at);
            const MomentPointer end = endOf(run);
            const SearchTree folded(*moment, folds, random.chance(0.5) ? &end->state : nullptr);
            checkTidy(folded);
            std::map<TreeNode, Index> hidden;
            for (const SearchTree::Item& item : open.items()) {
                TreeNode shown = item.id();
                for (Index at = item.parent; at != SearchTree::none; at = open[at].parent) {
                    const auto choice = folds.chosen.find(open[at].id());
                    if (choice != folds.chosen.end()
                            ? choice->second
                            : folds.keepsOnlyBranch && !branch.contains(at))
                        shown = open[at].id();
                }
                QVERIFY(folded[folded.find(item.id())].id() == shown);
                hidden[shown] += Index(shown != item.id());
            }
            for (const auto& [id, count] : hidden)
                QCOMPARE(folded[folded.find(id)].hiddenCount, count);
        });
    }

    void theSolutionsBranchesCoverTheRoute()
    {
        for (const char* algorithm : {"astar", "bidirectional-astar", "backtracking"}) {
            const RunPointer run = recordRun(algorithm, sampleMaze());
            const SearchTree tree(*endOf(run));
            std::set<std::pair<double, double>> marked;
            std::set<std::pair<double, double>> route;
            for (const Index tip : tree.solutionTips()) {
                for (Index at = tip; at != SearchTree::none; at = tree[at].parent) {
                    const RealPoint place = run->nodes().placeOf(tree[at].node).value();
                    marked.emplace(place.x, place.y);
                }
            }
            for (const RealPoint point : run->outcome()->route->line())
                route.emplace(point.x, point.y);
            QVERIFY2(marked == route, algorithm);
        }
    }

    void aVeryDeepChainNeedsNoStack()
    {
        const SearchTree tree(*endOf(growingRun(300'000, [](int node) { return node - 1; })));
        QCOMPARE(tree.levelCount(), 300'000U);
        QCOMPARE(tree.wholeExtent().right, tree.wholeExtent().left);
    }
};

QTEST_GUILESS_MAIN(SearchTreeTest)
#include "SearchTreeTest.moc"

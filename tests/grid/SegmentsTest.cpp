#include "grid/Segments.h"

#include "support/Properties.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

constexpr int sampleCount = 4000;

/// The weights at evenly spaced points of a line.
std::vector<double> weightsAlong(const Map& map, RealPoint from, RealPoint to)
{
    std::vector<double> weights;
    for (int index = 0; index <= sampleCount; ++index) {
        const double share = double(index) / sampleCount;
        const Point cell{int(std::lround(from.x + (to.x - from.x) * share)),
                         int(std::lround(from.y + (to.y - from.y) * share))};
        weights.push_back(map.contains(cell) ? groundCost(map, cell) : infiniteCost);
    }
    return weights;
}

/// Whether the line comes within this distance of a corner, where sampling may miss a cell.
bool passesACorner(const Map& map, RealPoint from, RealPoint to, double distance)
{
    const RealPoint span = to - from;
    bool passes = false;
    Area{0, 0, map.width() + 1, map.height() + 1}.forEach([&](Point cell) {
        const RealPoint corner = RealPoint(cell) - RealPoint(0.5, 0.5) - from;
        passes |= std::abs(corner.x * span.y - corner.y * span.x) < distance * span.length();
    });
    return passes;
}

} // namespace

class SegmentsTest : public QObject
{
    Q_OBJECT

private slots:
    void aLineCostsWhatDenseSamplingSays()
    {
        int clear = 0;
        int blocked = 0;
        forSeeds(600, [&](Random& random) {
            const Map map = randomProblem(random, Ground(random.below(4)), 9).map;
            const auto anywhere = [&] {
                return RealPoint(random.below(1 << 20) * 0x1p-20 * (map.width() + 0.2) - 0.6,
                                 random.below(1 << 20) * 0x1p-20 * (map.height() + 0.2) - 0.6);
            };
            const RealPoint from = anywhere();
            const RealPoint to = anywhere();
            const double spacing = (to - from).length() / sampleCount;
            if (passesACorner(map, from, to, 2 * spacing))
                return;
            const Extent size = map.terrain ? map.terrain->georeference.cell : Extent();
            const double stride =
                std::hypot((to.x - from.x) * size.x, (to.y - from.y) * size.y) / sampleCount;
            const std::vector<double> weights = weightsAlong(map, from, to);
            double expected = 0;
            double doubt = 0;
            for (int index = 0; index < sampleCount; ++index) {
                expected += stride * (weights[index] + weights[index + 1]) / 2;
                doubt += stride * std::abs(weights[index] - weights[index + 1]);
            }
            ++(expected == infiniteCost ? blocked : clear);
            for (const double cost : {segmentCost(map, from, to), segmentCost(map, to, from)})
                QVERIFY(expected == infiniteCost
                            ? cost == infiniteCost
                            : std::abs(cost - expected) <= doubt + 1e-11 * expected);
        });
        QVERIFY(clear > 100 && blocked > 100);
    }

    void aLineMayTouchAWallButNotPassBetweenTwo()
    {
        Map map(3, 3);
        map.tiles.set({1, 0}, Tile::Wall);
        QCOMPARE(segmentCost(map, {0, 0}, {2, 2}), std::sqrt(8.0));
        QCOMPARE(segmentCost(map, {0, 0.5}, {2, 0.5}), 2.0);
        QCOMPARE(segmentCost(map, {0, 0.49}, {2, 0.49}), infiniteCost);
        QCOMPARE(segmentCost(map, {0, -0.5}, {2, -0.5}), infiniteCost);
        map.tiles.set({0, 1}, Tile::Wall);
        QCOMPARE(segmentCost(map, {0, 0}, {2, 2}), infiniteCost);
        QCOMPARE(segmentCost(map, {0, 0.5}, {2, 0.5}), infiniteCost);
    }

    void onTerrainALineCostsWhatTheGroundUnderAStepDoes()
    {
        forSeeds(40, [](Random& random) {
            Map map = randomProblem(random, Ground::Terrain).map;
            map.terrain->georeference.cell = {30, 20};
            const CostModel model(map, {});
            for (const int direction : {PATHSCOPE_EAST, PATHSCOPE_SOUTH}) {
                const Point from{random.below(map.width()), random.below(map.height())};
                const StepCost step = model.step(from, direction);
                const double line = segmentCost(map, from, from + sdk::offsetOf(direction));
                if (step.edge == 0)
                    QCOMPARE(line, step.terrain + step.road);
            }
        });
    }

    void aLineThatLeavesTheMapIsBlocked()
    {
        const Map map(3, 3);
        for (const double far : {2.51, -0.51, 1e300, infiniteCost, graph::unstated}) {
            QCOMPARE(segmentCost(map, {1, 1}, {far, 1}), infiniteCost);
            QCOMPARE(segmentCost(map, {1, far}, {1, 1}), infiniteCost);
        }
        QCOMPARE(segmentCost(map, {1, 1}, {1, 1}), 0.0);
    }
};

QTEST_GUILESS_MAIN(SegmentsTest)
#include "SegmentsTest.moc"

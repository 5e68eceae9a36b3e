#include "render/Looks.h"
#include "render/SearchTint.h"
#include "render/ink/RealNodes.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QVector3D>

#include <set>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

using Vision = std::array<QVector3D, 3>;

/// Normal, and then without red, green or blue cones, by Machado, Oliveira and Fernandes (2009).
constexpr std::array<Vision, 4> visions{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}},
    {{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
    {{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}},
}};

/// In CIELAB, where a distance of about 2 can just be seen.
QVector3D labOf(QRgb colour, const Vision& vision)
{
    const auto linear = [](int value) {
        return float(std::pow((value / 255.0 + 0.055) / 1.055, 2.4));
    };
    const QVector3D light(linear(qRed(colour)), linear(qGreen(colour)), linear(qBlue(colour)));
    const auto seen = [&](int row) {
        return std::clamp(QVector3D::dotProduct(vision[row], light), 0.0F, 1.0F);
    };
    const auto axis = [&](double red, double green, double blue) {
        return float(std::cbrt(red * seen(0) + green * seen(1) + blue * seen(2)));
    };
    const float x = axis(0.434, 0.376, 0.190); // NOLINT(modernize-use-std-numbers): not log10e
    const float y = axis(0.213, 0.715, 0.072);
    const float z = axis(0.018, 0.109, 0.873);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

float distanceOf(QRgb a, QRgb b, const Vision& vision = visions.front())
{
    return labOf(a, vision).distanceToPoint(labOf(b, vision));
}

float distanceForAnyone(QRgb a, QRgb b)
{
    float least = INFINITY;
    for (const Vision& vision : visions)
        least = std::min(least, distanceOf(a, b, vision));
    return least;
}

QByteArray describe(const Theme& theme, QRgb a, QRgb b)
{
    return fmt::format("{}: {:x} and {:x}, {}", theme.id, a, b, distanceOf(a, b)).c_str();
}

} // namespace

class ColoursTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void everyLookHasItsOwnColourAndADotIsOnlyADeeperShadeOfIt()
    {
        const Problem problem{Map(8, 8), {}, Point{0, 0}, Point{7, 7}};
        const MomentPointer moment = Cursor(recordRun(quickly("rrt-star"), problem)).momentAt(40);
        for (const Theme& theme : themes()) {
            const Scene scene{problem, {&theme}, moment};
            const auto dots = nodeTreesOf(scene).at(0).colours.dots;
            for (std::size_t look = 1; look < lookCount; ++look) {
                const QRgb cell = colourOfLook(scene, Look(look));
                const int turn = std::abs(QColor(cell).hue() - QColor(dots[look]).hue());
                QVERIFY2(qAlpha(dots[look]) == 255 && turn < 15, describe(theme, cell, dots[look]));
                QVERIFY(!isOpen(Look(look)) || cell == dots[look]);
                QCOMPARE(nameOf(Look(look)).empty(), Look(look) == Look::OnPath);
                QCOMPARE(std::ranges::count(dots, dots[look]), 1);
            }
        }
    }

    void layersAreUnlikeEachOtherAndTheSearch()
    {
        for (const Theme& theme : themes().first(3)) {
            std::vector<QRgb> taken{theme.floor,   theme.wall, theme.solved,
                                    theme.refused, theme.goal, theme.start};
            for (std::size_t look = 1; look < lookCount; ++look) {
                for (const Surface surface : {Surface::Plain, Surface::Dot})
                    taken.push_back(colourOfLook(theme, Look(look), surface));
            }
            QCOMPARE(layerColours(theme).size(), 8U);
            for (const QRgb colour : layerColours(theme)) {
                for (const QRgb other : taken)
                    QVERIFY2(distanceOf(colour, other) > 20, describe(theme, colour, other));
                taken.push_back(colour);
            }
        }
    }

    void noTwoColoursOfAThemeMergeForColourBlindReaders()
    {
        for (const Theme& theme : themes()) {
            std::vector<QRgb> colours{theme.floor, theme.wall,           theme.closed,
                                      theme.open,  theme.closedBackward, theme.openBackward,
                                      theme.path,  theme.solved};
            for (const QRgb layer :
                 theme.isGrey() ? std::span<const QRgb>() : layerColours(theme)) {
                QVERIFY2(distanceOf(layer, theme.openBackward) > 34
                             && distanceForAnyone(layer, theme.openBackward) > 16,
                         describe(theme, layer, theme.openBackward));
                colours.push_back(layer);
            }
            for (std::size_t one = 0; one < colours.size(); ++one) {
                for (const QRgb other : std::span(colours).first(one))
                    QVERIFY2(distanceForAnyone(colours[one], other) > 10,
                             describe(theme, colours[one], other));
            }
            QVERIFY2(distanceOf(theme.solved, theme.wall) > 35, theme.id);
        }
    }

    void theBundledLayersKeepTheirColoursInAnyCompany()
    {
        const Problem problem{Map(40, 26), {}, Point{3, 12}, Point{36, 8}};
        std::vector<std::string> names{"Inconsistent"};
        for (const char* id : {"hpa", "rrt-star"})
            addLayerNames(names, SeriesBuilder(recordRun(quickly(id), problem)).update({}));
        QCOMPARE(names.size(), 8U);
        for (const std::string& name : names)
            QCOMPARE(SceneStyle().colourOf(name, names), SceneStyle().colourOf(name, {name}));
    }

    void eightLayersNeverShareAColourAndOneMovesOnlyToMakeWay()
    {
        forSeeds(200, [](Random& random) {
            std::vector<std::string> names;
            while (names.size() < 8)
                names.push_back(fmt::format("{} {}", random.below(1000), names.size()));
            const SceneStyle style;
            std::set<QRgb> onShow;
            std::set<QRgb> alone;
            for (const std::string& name : names) {
                QVERIFY(onShow.insert(style.colourOf(name, names)).second);
                if (alone.insert(style.colourOf(name, {name})).second)
                    QCOMPARE(style.colourOf(name, names), style.colourOf(name, {name}));
            }
        });
    }
};

QTEST_MAIN(ColoursTest)
#include "ColoursTest.moc"

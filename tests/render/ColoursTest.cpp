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

/// In CIELAB, where a distance of about 2 can just be seen.
QVector3D labOf(QRgb colour)
{
    const auto linear = [](int value) { return std::pow((value / 255.0 + 0.055) / 1.055, 2.4); };
    const auto axis = [&](double red, double green, double blue) {
        return float(std::cbrt(red * linear(qRed(colour)) + green * linear(qGreen(colour))
                               + blue * linear(qBlue(colour))));
    };
    const float x = axis(0.434, 0.376, 0.190); // NOLINT(modernize-use-std-numbers): not log10e
    const float y = axis(0.213, 0.715, 0.072);
    const float z = axis(0.018, 0.109, 0.873);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

float distanceOf(QRgb a, QRgb b)
{
    return labOf(a).distanceToPoint(labOf(b));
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

// The legend's entries for the map itself: weights, land cover and roads.
#include "render/Ground.h"
#include "render/GroundCensus.h"
#include "render/Legend.h"
#include "render/Looks.h"
#include "render/TerrainColours.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace pathscope {

namespace {

/// The ready profiles' names are translated, and a user's own stay as they are.
std::string labelOfClass(const std::string& name)
{
    const QString text = QCoreApplication::translate("Names", name.c_str());
    return (text.left(1).toUpper() + text.mid(1)).toStdString();
}

} // namespace

const GroundCensus& Legend::censusOf(const Scene& scene)
{
    const auto holds = [&](const auto& census) {
        return census->isOf(scene.problem.map, areaOf(scene));
    };
    const auto known = std::ranges::find_if(m_censuses, holds);
    return known != m_censuses.end()
               ? **known
               : *m_censuses.emplace_back(
                     std::make_shared<const GroundCensus>(scene.problem.map, areaOf(scene)));
}

void Legend::takeCensusesFrom(const Legend& earlier, const std::vector<Scene>& scenes)
{
    std::ranges::copy_if(earlier.m_censuses, std::back_inserter(m_censuses),
                         [&](const auto& census) {
                             return std::ranges::any_of(scenes, [&](const Scene& scene) {
                                 return census->isOf(scene.problem.map, areaOf(scene));
                             });
                         });
}

void Legend::addGround(const Scene& scene)
{
    const GroundCensus& census = censusOf(scene);
    if (scene.walk())
        addFogAndChanges(scene, census);
    if (scene.problem.map.terrain)
        addTerrain(scene, census);
    else
        addWeights(census);
}

void Legend::addWeights(const GroundCensus& census)
{
    std::vector<Tile> found;
    for (int weight = 2; weight <= int(Tile::Heaviest); ++weight) {
        if (census.tiles()[weight] > 0)
            found.push_back(Tile(weight));
    }
    // The lightest and the heaviest tell how to read those in between.
    if (found.size() > 2)
        found.erase(found.begin() + 1, found.end() - 1);
    for (const Tile tile : found)
        add(Swatch::Square, colourOfTile(*m_theme, tile), Text::tr("Weight {0}", weightOf(tile)));
    if (census.tiles()[std::size_t(Tile::Water)] > 0)
        add(Swatch::Square, m_theme->water, labelOfClass("water"));
}

void Legend::addTerrain(const Scene& scene, const GroundCensus& census)
{
    const Map& map = scene.problem.map;
    const Terrain& terrain = map.terrain.value();
    const TerrainColours colours(*m_theme, map);
    if (!terrain.observers.empty()) {
        add(Swatch::Observer, 0, Text::tr("Observer"));
        if (scene.style.shows(MapLayer::Sight))
            add(Swatch::Square, colours.seenGround(), nameOf(MapLayer::Sight));
    }
    const auto addOnGround = [&](Swatch swatch, QRgb colour, const std::string& label) {
        add(swatch, colours.usualGround(), label).dot = colour;
    };
    if (hasRelief(map) && scene.style.shows(MapLayer::Steep) && StepRules(map).limitsSlope())
        addOnGround(Swatch::Hatching, colours.hatching(), nameOf(MapLayer::Steep));

    const Profile& profile = terrain.profile;
    for (std::size_t road = profile.roads.size(); road-- > 0;) {
        if (census.roads()[road] > 0 && scene.style.shows(MapLayer::Roads))
            addOnGround(Swatch::Road, colours.ofRoad(road),
                        labelOfClass(profile.roads[road].name + " road"));
    }
    const bool showsCover = scene.style.shows(MapLayer::Cover);
    for (std::size_t cover = 0; cover < profile.defaultCover() && showsCover; ++cover) {
        // On a cost raster, only ground that bars the way has its own colour.
        const GroundClass& kind = profile.cover[cover];
        // On paper, mere specks of a class cannot be made out, and would only lengthen the legend.
        const bool isSpeck =
            m_still && census.cover()[cover] < (std::isinf(kind.cost) ? 0.001 : 0.005);
        if (census.cover()[cover] > 0 && !isSpeck
            && (!terrain.hasCostRaster || std::isinf(kind.cost)))
            add(m_theme->isGrey() && hasRelief(map) ? Swatch::Pattern : Swatch::Square,
                colours.ofCover(cover), labelOfClass(kind.name))
                .cover = cover;
    }
}

void Legend::addCast(const Scene& scene, Look look)
{
    const Map& map = scene.problem.map;
    const TerrainColours colours(*m_theme, map);
    const GroundCensus::Found& cover = censusOf(scene).cover();
    const bool showsCover =
        scene.style.shows(MapLayer::Cover) && !map.terrain.value().hasCostRaster;
    const QRgb ground = showsCover
                            ? colours.ofCover(std::ranges::max_element(cover) - cover.begin())
                            : colours.usualGround();
    add(Swatch::Shadowed, shifted(ground, colours.usualGround(), colours.of(look), 256),
        nameOf(look))
        .dot = ground;
}

void Legend::paintGroundSwatch(QPainter& painter, const Entry& entry, QRectF swatch) const
{
    painter.drawRoundedRect(swatch, m_unit * 0.17, m_unit * 0.17);
    if (entry.swatch == Swatch::Road) {
        painter.fillRect(swatch.adjusted(0, m_unit * 0.42, 0, -m_unit * 0.42), QColor(entry.dot));
        return;
    }
    const auto at = [&](double x, double y) {
        return swatch.topLeft() + QPointF(x, y) * swatch.width();
    };
    if (entry.swatch == Swatch::Shadowed) {
        // A corner shows the commonest ground as it is, and the rest what the look makes of it.
        painter.setBrush(QColor(entry.dot));
        painter.drawPolygon(QPolygonF{{at(0.35, 0), at(0.93, 0), at(1, 0.07), at(1, 0.65)}});
        return;
    }
    if (entry.swatch == Swatch::Pattern) {
        constexpr int dots = 18;
        QPainterPath pattern;
        Area{1, 1, dots - 1, dots - 1}.forEach([&](Point dot) {
            if (isInPatternOf(entry.cover, dot))
                pattern.addRect(
                    {at(double(dot.x) / dots, double(dot.y) / dots), swatch.size() / dots});
        });
        painter.fillPath(pattern, QColor(inPattern(entry.colour)));
        return;
    }
    painter.setPen(QPen(QColor(entry.dot), m_unit * 0.08));
    painter.drawLine(at(0.04, 0.55), at(0.55, 0.04));
    painter.drawLine(at(0.08, 0.92), at(0.92, 0.08));
    painter.drawLine(at(0.45, 0.96), at(0.96, 0.45));
}

} // namespace pathscope

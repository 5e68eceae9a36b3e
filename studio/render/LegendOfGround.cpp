// The legend's entries for the map itself: weights, land cover and roads.
#include "render/Ground.h"
#include "render/GroundCensus.h"
#include "render/Legend.h"
#include "render/TerrainColours.h"

#include <QCoreApplication>

namespace pathscope {

namespace {

/// The ready profiles' names are translated, and a user's own stay as they are.
std::string labelOfClass(const std::string& name)
{
    const QString text = QCoreApplication::translate("Names", name.c_str());
    return (text.left(1).toUpper() + text.mid(1)).toStdString();
}

} // namespace

void Legend::addGround(const Scene& scene)
{
    const GroundCensus census(scene.problem.map);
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
        if (census.tiles[weight])
            found.push_back(Tile(weight));
    }
    // The lightest and the heaviest tell how to read those in between.
    if (found.size() > 2)
        found.erase(found.begin() + 1, found.end() - 1);
    for (const Tile tile : found)
        add(Swatch::Square, colourOfTile(*m_theme, tile), Text::tr("Weight {0}", weightOf(tile)));
    if (census.tiles[std::size_t(Tile::Water)])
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
        addOnGround(Swatch::Hatching, colours.of(steepColour), nameOf(MapLayer::Steep));

    const Profile& profile = terrain.profile;
    for (std::size_t road = profile.roads.size(); road-- > 0;) {
        if (census.roads[road] && scene.style.shows(MapLayer::Roads))
            addOnGround(Swatch::Road, colours.ofRoad(profile.roads[road].colour),
                        labelOfClass(profile.roads[road].name + " road"));
    }
    const bool showsCover = scene.style.shows(MapLayer::Cover);
    for (std::size_t cover = 0; cover < profile.defaultCover() && showsCover; ++cover) {
        // On a cost raster, only ground that bars the way has its own colour.
        const GroundClass& kind = profile.cover[cover];
        if (census.cover[cover] && (!terrain.hasCostRaster || std::isinf(kind.cost)))
            add(Swatch::Square, colours.of(kind.colour), labelOfClass(kind.name));
    }
}

void Legend::paintGroundSwatch(QPainter& painter, const Entry& entry, QRectF swatch) const
{
    painter.drawRoundedRect(swatch, m_unit * 0.17, m_unit * 0.17);
    if (entry.swatch == Swatch::Road) {
        painter.fillRect(swatch.adjusted(0, m_unit * 0.42, 0, -m_unit * 0.42), QColor(entry.dot));
        return;
    }
    painter.setPen(QPen(QColor(mixed(entry.colour, entry.dot, 170)), m_unit * 0.08));
    const auto at = [&](double x, double y) {
        return swatch.topLeft() + QPointF(x, y) * swatch.width();
    };
    painter.drawLine(at(0.04, 0.55), at(0.55, 0.04));
    painter.drawLine(at(0.08, 0.92), at(0.92, 0.08));
    painter.drawLine(at(0.45, 0.96), at(0.96, 0.45));
}

} // namespace pathscope

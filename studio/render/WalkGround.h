#pragma once

#include "render/Ground.h"

namespace pathscope {

/// What a walk adds to the picture of a map: fog on what no robot in the scene knows, and a tint on
/// the cells that have changed. A value, which does nothing for a scene that is no walk.
class WalkGround
{
public:
    WalkGround() = default;
    explicit WalkGround(const Scene& scene);

    /// Whether forEachLayer() can tell all that differs between the two.
    bool isLike(const WalkGround& other) const
    {
        return m_known.size() == other.m_known.size() && m_tiles.size() == other.m_tiles.size();
    }
    /// Calls `visit(earlier, own)` for each of its layers.
    void forEachLayer(const WalkGround& earlier, auto visit) const
    {
        for (std::size_t index = 0; index < m_known.size(); ++index)
            visit(earlier.m_known[index], m_known[index]);
        for (std::size_t index = 0; index < m_tiles.size(); ++index)
            visit(earlier.m_tiles[index], m_tiles[index]);
    }

    /// Over the picture of `map`, which is Scene::mapNow(). `rect` lies on it.
    void paint(QImage& image, QRect rect, const Map& map, const Sampling& sampling) const;

    /// For the legend: the usual ground or a wall, as they come out.
    QRgb foggedFloor() const { return mixed(m_floor, m_fog, m_thickness); }
    QRgb foggedWall() const { return mixed(m_wall, m_fog, m_thickness); }
    QRgb changedFloor() const;
    QRgb changedWall() const;

private:
    void paintChanges(QRgb* pixels, std::span<const CellSpan> columns, CellSpan rows,
                      const Map& map) const;
    void paintFog(QRgb* pixels, std::span<const CellSpan> columns, CellSpan rows) const;

    std::vector<Layer<std::uint8_t>> m_known; ///< to each robot; none where there is no fog
    std::vector<Layer<Tile>> m_tiles; ///< as at first and, for the search's tint, as believed
    QRgb m_floor = 0;
    QRgb m_wall = 0;
    QRgb m_fog = 0;
    QRgb m_change = 0;
    unsigned m_thickness = 0; ///< of 256
};

} // namespace pathscope

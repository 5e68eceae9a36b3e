#pragma once

#include "render/CellLettering.h"
#include "render/Heat.h"
#include "render/Lines.h"

namespace pathscope {

/// What large cells have in them: weights, labels and arrows to parents. The scene and the viewport
/// must outlive it.
class CellValues
{
public:
    CellValues(const Scene& scene, const Viewport& viewport);

    bool hasLabels() const { return m_labels.has_value(); }
    /// What the letters cover, in the cells that these pixels touch.
    std::vector<QRectF> textsNear(QRectF pixels) const;
    void paint(const LinePainter& lines) const;

private:
    std::optional<SearchState::Known> knownAt(Point cell) const;
    Tile searchedTileAt(Point cell) const;
    bool isMarked(Point cell) const;
    bool hasWeightInCorner(Point cell) const;
    CellLettering letteringOf(Point cell) const;
    QRgb backgroundOf(const SearchState::Known& known, Point cell) const;
    void paintCell(QPainter& painter, Point cell) const;
    void paintArrow(QPainter& painter, QPointF centre, QPointF parent, QRgb ink) const;

    const Scene& m_scene;
    const Theme& m_theme;
    const Viewport& m_viewport;
    Area m_visible;
    double m_cellSize;
    Heat m_heat;
    std::optional<CellLabels> m_labels;
};

} // namespace pathscope

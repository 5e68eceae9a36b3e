#pragma once

#include "ui/canvas/Canvas.h"

class QGridLayout;

namespace pathscope {

/// A canvas for each run on show, all with the same view, above one legend.
class CanvasArea : public QWidget
{
    Q_OBJECT

public:
    CanvasArea(Studio& studio, ToolBox& tools);

    Canvas& firstCanvas() const { return *m_canvases.front(); }
    /// The cells in view, unless that is the whole map.
    std::optional<QRectF> partInView() const;

private:
    class LegendBar;

    void arrange();
    void refresh();
    void fit();
    void applyView();
    void reveal(Point cell);

    Studio& m_studio;
    QGridLayout* m_grid;
    std::vector<Canvas*> m_canvases;
    LegendBar* m_legend;
    bool m_fits = true;
    Area m_fittedArea;
    QPointF m_centre;
    double m_scale = 1;
};

} // namespace pathscope

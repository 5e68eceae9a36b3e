#pragma once

#include "ui/canvas/Canvas.h"

class QGridLayout;

namespace pathscope {

/// A canvas for each run on show, all with the same view, above one legend.
class CanvasArea : public QWidget
{
    Q_OBJECT

public:
    CanvasArea(Document& document, ViewState& view, ToolBox& tools);

    Canvas& firstCanvas() const { return *m_canvases.front(); }
    void zoomBy(double factor);
    /// The cells in view, unless that is the whole map.
    std::optional<QRectF> partInView() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class LegendBar;

    std::vector<Track*> tracksInPanes() const;
    Area activeArea() const;
    void arrange();
    /// In the grid that makes their maps largest.
    void placeCanvases();
    void hideUselessMap();
    void refresh();
    void applyView();
    void reveal(Point cell);
    void closeIn(RealPoint place);
    void followPlans();

    Document& m_document;
    ViewState& m_view;
    QWidget* m_panes;
    QGridLayout* m_grid;
    std::vector<Canvas*> m_canvases;
    LegendBar* m_legend;
    int m_columns = 0;
    Area m_mapArea; ///< a zoom lasts only as long as this does
};

} // namespace pathscope

// Lines, scatters and boxes as QCustomPlot's objects.
#pragma once

#include "chart/Chart.h"

#include <qcustomplot.h>

namespace pathscope {

/// How one curve is drawn.
struct CurvePens
{
    QPen line;
    QCPScatterStyle marker;
    QColor fill; ///< of a box

    /// `em` is the size of the text.
    static CurvePens of(const PlotData::Curve& curve, const ChartStyle& style, double em);
};

struct CurveDrawer
{
    QCPAxisRect& axes;
    const PlotLayout::Panel& panel;
    const ChartStyle& style;
    double em;
    bool usesDots; ///< for a scatter, which has no other to be told from

    void add(const PlotData::Curve& curve) const;
    void addDiagonal() const;

private:
    template <typename Graph = QCPGraph>
    Graph* addGraph(const PlotData::Curve& curve) const;
    PlotData::Curve thinnedTo(double pixels, const PlotData::Curve& curve) const;
    PlotData::Curve markersAlong(const PlotData::Curve& line) const;
    void addLine(const PlotData::Curve& curve, const CurvePens& pens) const;
    void addMarkers(const PlotData::Curve& points, const QCPScatterStyle& marker) const;
    void addScatter(const PlotData::Curve& curve, const CurvePens& pens) const;
    void addBox(const PlotData::Curve& curve, const CurvePens& pens) const;
};

} // namespace pathscope

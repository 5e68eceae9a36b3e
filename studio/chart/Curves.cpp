#include "chart/Curves.h"

#include "plot/SeriesLook.h"
#include "plot/Thinning.h"

namespace pathscope {

namespace {

/// Each dot is the round end of a tiny line, which in a PDF takes a quarter of a circle's bytes.
class DotGraph : public QCPGraph
{
public:
    using QCPGraph::QCPGraph;

protected:
    void drawScatterPlot(QCPPainter* painter, const QVector<QPointF>& points,
                         const QCPScatterStyle& dot) const override
    {
        applyScattersAntialiasingHint(painter);
        painter->setPen(QPen(dot.brush(), dot.size(), Qt::SolidLine, Qt::RoundCap));
        painter->setBrush(Qt::NoBrush);
        // Filling a path takes more than linear time.
        constexpr qsizetype batch = 64;
        for (qsizetype first = 0; first < points.size(); first += batch) {
            QPainterPath path;
            for (const QPointF point : points.mid(first, batch)) {
                path.moveTo(point.toPoint());
                path.lineTo(point.toPoint() + QPointF(0.1, 0));
            }
            painter->drawPath(path);
        }
    }
};

QCPScatterStyle markerOf(const SeriesLook& look, const ChartStyle& style, double em)
{
    // Sizes at which the shapes look equally large.
    static constexpr std::array<std::pair<QCPScatterStyle::ScatterShape, double>, 7> shapes{
        {{QCPScatterStyle::ssCircle, 0.46},
         {QCPScatterStyle::ssSquare, 0.42},
         {QCPScatterStyle::ssTriangle, 0.52},
         {QCPScatterStyle::ssDiamond, 0.56},
         {QCPScatterStyle::ssTriangleInverted, 0.52},
         {QCPScatterStyle::ssCross, 0.46},
         {QCPScatterStyle::ssPlus, 0.6}}};
    const auto [shape, size] = shapes.at(std::size_t(look.marker));
    return {shape, QPen(look.colour, 0.085 * em, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin),
            look.isHollow ? style.ground : look.colour, size * em};
}

/// With the corner of each step as a point, so that steps too small to see can merge into a slope.
PlotData::Curve withCorners(const PlotData::Curve& stairs)
{
    PlotData::Curve line = stairs;
    line.x = line.y = {};
    for (qsizetype index = 0; index < stairs.x.size(); ++index) {
        line.x << stairs.x[index] << stairs.x[index];
        line.y << stairs.y[std::max<qsizetype>(index - 1, 0)] << stairs.y[index];
    }
    return line;
}

} // namespace

CurvePens CurvePens::of(const PlotData::Curve& curve, const ChartStyle& style, double em)
{
    const double width = style.isForScreen ? 1.7 : 0.115 * em;
    if (!curve.series) {
        // Qt draws a line of one pixel far faster than any wider one.
        return {QPen(curve.colour, style.isForScreen && curve.x.size() > 400 ? 1 : width,
                     curve.isDashed ? Qt::DashLine : Qt::SolidLine),
                curve.x.size() == 1 || (curve.isStairs && !curve.isDashed && curve.x.size() <= 100)
                    ? QCPScatterStyle(QCPScatterStyle::ssDisc, curve.colour, 0.4 * em)
                    : QCPScatterStyle()};
    }
    const SeriesLook look = SeriesLook::of(*curve.series, style.isGrey);
    CurvePens pens{QPen(look.colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin),
                   markerOf(look, style, em)};
    if (!look.dashes.isEmpty() && !curve.isBox)
        pens.line.setDashPattern(look.dashes);
    const auto tint = [](int ink, int ground) { return (ink + 3 * ground) / 4; };
    pens.fill = {tint(look.colour.red(), style.ground.red()),
                 tint(look.colour.green(), style.ground.green()),
                 tint(look.colour.blue(), style.ground.blue())};
    return pens;
}

template <typename Graph>
Graph* CurveDrawer::addGraph(const PlotData::Curve& curve) const
{
    auto* const graph =
        new Graph(axes.axis(QCPAxis::atBottom),
                  axes.axis(curve.usesRightAxis ? QCPAxis::atRight : QCPAxis::atLeft));
    QList<double> x = curve.x;
    QList<double> y = curve.y;
    for (qsizetype index = 0; index < x.size(); ++index) {
        x[index] = panel.scales.x.placeOf(x[index]);
        y[index] = panel.scales.y.placeOf(y[index]);
    }
    graph->setData(x, y, !curve.isScatter);
    graph->setAdaptiveSampling(style.isForScreen && !curve.series);
    graph->setLineStyle(QCPGraph::lsNone);
    return graph;
}

PlotData::Curve CurveDrawer::thinnedTo(double pixels, const PlotData::Curve& curve) const
{
    return thinned(curve, panel.scales, QSizeF(panel.rect.size()) / pixels);
}

/// At even distances, and at other places for each series, so that lines which coincide all show.
PlotData::Curve CurveDrawer::markersAlong(const PlotData::Curve& line) const
{
    const QSizeF size = panel.rect.size();
    const auto shareAt = [&](qsizetype index) {
        return QPointF(panel.scales.x.shareOf(line.x[index]),
                       panel.scales.y.shareOf(line.y[index]));
    };
    const auto lengthTo = [&](qsizetype index) {
        const QPointF step = shareAt(index) - shareAt(index - 1);
        return std::hypot(step.x() * size.width(), step.y() * size.height());
    };
    double total = 0;
    for (qsizetype index = 1; index < line.x.size(); ++index)
        total += lengthTo(index);
    PlotData::Curve markers{.series = line.series};
    if (!(total > 0)) {
        markers.x = line.x.mid(0, 1);
        markers.y = line.y.mid(0, 1);
        return markers;
    }
    const double spacing = std::min(std::max({5 * em, size.width() / 5, total / 7}), total);
    double ahead = spacing * std::fmod(0.3 + line.series.value_or(0) * 0.618, 1);
    for (qsizetype index = 1; index < line.x.size(); ++index) {
        const double length = lengthTo(index);
        while (ahead < length) {
            // Between two points of a plain line there is no value to mark.
            const double part = line.isStairs ? ahead / length : std::round(ahead / length);
            const QPointF at = shareAt(index - 1) + (shareAt(index) - shareAt(index - 1)) * part;
            markers.x << panel.scales.x.valueAt(at.x());
            markers.y << panel.scales.y.valueAt(at.y());
            ahead += spacing;
        }
        ahead -= length;
    }
    return markers;
}

void CurveDrawer::addMarkers(const PlotData::Curve& points, const QCPScatterStyle& marker) const
{
    QCPGraph* const graph = addGraph(points);
    graph->setScatterStyle(marker);
    graph->setLayer("axes");
}

void CurveDrawer::addLine(const PlotData::Curve& curve, const CurvePens& pens) const
{
    const PlotData::Curve whole = curve.isStairs ? withCorners(curve) : curve;
    const PlotData::Curve line = curve.series ? thinnedTo(em / 10, whole) : whole;
    QCPGraph* const graph = addGraph(line);
    graph->setLineStyle(QCPGraph::lsLine);
    graph->setPen(pens.line);
    const bool marksEachPoint = !curve.series || (!curve.isStairs && curve.x.size() <= 12);
    if (!pens.marker.isNone())
        addMarkers(marksEachPoint ? curve : markersAlong(line), pens.marker);
}

void CurveDrawer::addScatter(const PlotData::Curve& curve, const CurvePens& pens) const
{
    const PlotData::Curve points = thinnedTo(em * (usesDots ? 0.12 : 0.25), curve);
    if (usesDots) {
        addGraph<DotGraph>(points)->setScatterStyle({QCPScatterStyle::ssDisc, Qt::NoPen,
                                                     pens.line.color(),
                                                     em * (curve.x.size() > 300 ? 0.24 : 0.36)});
        return;
    }
    QCPScatterStyle marker = pens.marker;
    marker.setSize(marker.size() * 0.6);
    marker.setPen(QPen(pens.line.color(), 0.055 * em));
    if (marker.brush().color() == style.ground)
        marker.setBrush(Qt::NoBrush);
    addGraph(points)->setScatterStyle(marker);
}

void CurveDrawer::addBox(const PlotData::Curve& curve, const CurvePens& pens) const
{
    const auto at = [&](int index) { return panel.scales.y.placeOf(curve.y[index]); };
    const AxisScale& across = panel.scales.x;
    const double slot = panel.rect.width() / (across.most - across.least);
    auto* const box =
        new QCPStatisticalBox(axes.axis(QCPAxis::atBottom), axes.axis(QCPAxis::atLeft));
    box->addData(curve.x.front(), at(1), at(2), at(3), at(4), at(5), {at(0), at(6)});
    box->setWidth(std::min(0.68, 3.5 * em / slot));
    box->setWhiskerWidth(box->width() / 2);
    const QPen thin(pens.line.color(), 0.08 * em, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    box->setPen(thin);
    box->setWhiskerPen(thin);
    box->setWhiskerBarPen(thin);
    box->setMedianPen(QPen(pens.line.color(), 0.17 * em, Qt::SolidLine, Qt::FlatCap));
    box->setBrush(pens.fill);
    box->setOutlierStyle({QCPScatterStyle::ssCircle, thin, thin.color(), 0.15 * em});
}

void CurveDrawer::add(const PlotData::Curve& curve) const
{
    const CurvePens pens = CurvePens::of(curve, style, em);
    if (curve.isBox)
        addBox(curve, pens);
    else if (curve.isScatter)
        addScatter(curve, pens);
    else
        addLine(curve, pens);
}

void CurveDrawer::addDiagonal() const
{
    const QList<double> ends{panel.scales.y.least, panel.scales.y.most};
    QCPGraph* const graph = addGraph({.x = ends, .y = ends});
    graph->setLineStyle(QCPGraph::lsLine);
    graph->setPen(QPen(style.axisText, std::max(0.06 * em, 1.0), Qt::SolidLine, Qt::FlatCap));
}

} // namespace pathscope

#include "chart/Chart.h"

#include "chart/Curves.h"

namespace pathscope {

/// Leaves each panel where PlotLayout has put it.
class FixedGrid : public QCPLayoutGrid
{
public:
    void updateLayout() override {}
};

/// The titles and the legend, which all panels share.
class SharedText : public QCPLayerable
{
public:
    explicit SharedText(QCustomPlot& plot)
        : QCPLayerable(&plot, "legend")
    {}

    QFont font;
    ChartStyle style;
    std::vector<PlotLayout::Label> labels;
    std::vector<std::pair<QLineF, CurvePens>> keys;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override
    {
        painter->setAntialiasing(true);
    }

    void draw(QCPPainter* painter) override
    {
        for (const auto& [line, pens] : keys) {
            painter->setPen(pens.line);
            painter->drawLine(line);
            pens.marker.applyTo(painter, pens.line);
            pens.marker.drawShape(painter, line.center());
        }
        painter->setFont(font);
        for (const PlotLayout::Label& label : labels) {
            painter->save();
            painter->setPen(label.isAxisTitle ? style.axisText : style.text);
            painter->translate(label.start.toPoint());
            painter->rotate(label.isUpright ? -90 : 0);
            painter->drawText(QPointF(), label.text);
            painter->restore();
        }
    }
};

struct Chart::Parts
{
    QCustomPlot plot;
    FixedGrid* grid = new FixedGrid;
    SharedText* text = new SharedText(plot);
    QCPItemStraightLine* marker = new QCPItemStraightLine(&plot);
    PlotLayout layout;
    bool hasBeenDrawn = false;

    QCPAxisRect& axesOf(int panel) const
    {
        return *static_cast<QCPAxisRect*>(grid->element(0, panel));
    }

    void setPanelCount(int count)
    {
        // The first stays, since the marker belongs to it.
        while (grid->columnCount() > std::max(count, 1)) {
            grid->removeAt(grid->columnCount() - 1);
            grid->simplify();
        }
        while (grid->columnCount() < count)
            grid->addElement(0, grid->columnCount(), new QCPAxisRect(&plot));
    }

    void setUpAxis(QCPAxis& axis, const AxisScale& scale, const std::vector<Tick>& ticks) const
    {
        const ChartStyle& style = text->style;
        const double hair = style.isForScreen ? 0 : text->font.pixelSize() * 0.06;
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const Tick& tick : ticks)
            ticker->addTick(tick.value, tick.label);
        axis.setTicker(ticker);
        axis.setScaleType(scale.isLog ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        axis.setRange(scale.least, scale.most);
        axis.setNumberFormat("f");
        axis.setSubTicks(false);
        axis.setTickLength(0, 0);
        axis.setTickPen(Qt::NoPen);
        axis.setBasePen(QPen(style.axis, hair));
        axis.setTickLabelFont(text->font);
        axis.setTickLabelColor(style.axisText);
        axis.setTickLabelPadding(layout.tickPadding);
        axis.setLayer("axes");
        axis.grid()->setLayer("grid");
        axis.grid()->setPen(QPen(style.grid, hair, Qt::SolidLine, Qt::FlatCap));
        axis.grid()->setZeroLinePen(Qt::NoPen);
    }

    void setUpPanel(QCPAxisRect& axes, const PlotLayout::Panel& panel) const
    {
        axes.setAutoMargins(QCP::msNone);
        axes.setMargins({});
        axes.setOuterRect(panel.rect);
        setUpAxis(*axes.axis(QCPAxis::atBottom), panel.scales.x, panel.xTicks);
        setUpAxis(*axes.axis(QCPAxis::atLeft), panel.scales.y, panel.yTicks);
        setUpAxis(*axes.axis(QCPAxis::atRight), panel.scales.right, panel.rightTicks);
        axes.axis(QCPAxis::atLeft)->setTickLabels(panel.labelsY);
        axes.axis(QCPAxis::atRight)->setVisible(!panel.rightTicks.empty());
    }
};

Chart::Chart()
    : m_parts(std::make_unique<Parts>())
{
    QCustomPlot& plot = m_parts->plot;
    QCPAxisRect* const first = plot.axisRect();
    plot.plotLayout()->take(first);
    plot.plotLayout()->addElement(0, 0, m_parts->grid);
    m_parts->grid->addElement(0, 0, first);
    plot.setAutoAddPlottableToLegend(false);
    m_parts->marker->setLayer("overlay");
    m_parts->marker->setVisible(false);
    QObject::connect(&plot, &QCustomPlot::afterReplot, &plot,
                     [this] { m_parts->hasBeenDrawn = true; });
}

Chart::~Chart() = default;

QWidget& Chart::widget() const
{
    return m_parts->plot;
}

const PlotLayout& Chart::layout() const
{
    return m_parts->layout;
}

void Chart::show(const PlotData& data, const PlotRoom& room, const ChartStyle& style)
{
    Parts& parts = *m_parts;
    const double em = room.font.pixelSize();
    parts.layout = PlotLayout::of(data, room);
    parts.plot.clearPlottables();
    parts.plot.setBackground(style.ground);
    parts.marker->setPen(style.text);
    parts.setPanelCount(int(parts.layout.panels.size()));

    parts.text->font = room.font;
    parts.text->style = style;
    parts.text->labels = parts.layout.labels;
    parts.text->keys.clear();
    for (const auto& [index, line] : parts.layout.keys) {
        const PlotData::Curve& curve = data.curves[index];
        CurvePens& pens =
            parts.text->keys.emplace_back(line, CurvePens::of(curve, style, em)).second;
        if (curve.isBox || curve.isScatter)
            pens.line = Qt::NoPen;
    }

    for (int index = 0; index < int(parts.layout.panels.size()); ++index) {
        const PlotLayout::Panel& panel = parts.layout.panels[index];
        parts.setUpPanel(parts.axesOf(index), panel);
        const CurveDrawer drawer{parts.axesOf(index), panel, style, em, parts.layout.keys.empty()};
        for (const PlotData::Curve& curve : data.curves) {
            if (curve.panel == index)
                drawer.add(curve);
        }
        if (data.hasDiagonal)
            drawer.addDiagonal();
    }
    if (style.isForScreen)
        parts.plot.replot(QCustomPlot::rpQueuedReplot);
}

void Chart::setMarker(std::optional<double> x)
{
    QCPItemStraightLine& marker = *m_parts->marker;
    marker.setVisible(x.has_value());
    marker.point1->setCoords(x.value_or(0), 1);
    marker.point2->setCoords(x.value_or(0), 2);
    if (m_parts->plot.isVisible() && m_parts->hasBeenDrawn)
        marker.layer()->replot();
}

bool Chart::paint(QPaintDevice& device, const std::function<void(QPainter&)>& begin) const
{
    QCPPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.setFont(m_parts->text->font);
    begin(painter);
    m_parts->plot.setAntialiasedElements(QCP::aeAll);
    m_parts->plot.toPainter(&painter, layout().size.width(), layout().size.height());
    return painter.end();
}

} // namespace pathscope

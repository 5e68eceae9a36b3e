#include "ui/widgets/Plot.h"

#include "formats/Files.h"
#include "formats/Table.h"
#include "ui/Icons.h"
#include "ui/widgets/Questions.h"
#include "ui/widgets/Widgets.h"

#include <QPdfWriter>
#include <QStackedLayout>

#include <qcustomplot.h>

namespace pathscope {

struct Plot::Parts
{
    QCustomPlot* chart = new QCustomPlot;
    QCPItemStraightLine* marker = new QCPItemStraightLine(chart);
    QLabel* hint = makeParagraph();
    QStackedLayout* pages = nullptr;
    bool isZoomed = false;
    bool hasBeenDrawn = false;
};

namespace {

void setUpAxis(QCPAxis& axis, const QString& label, bool isLogarithmic)
{
    axis.setLabel(label);
    axis.setScaleType(isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(isLogarithmic ? QSharedPointer<QCPAxisTickerLog>::create()
                                 : QSharedPointer<QCPAxisTicker>::create());
    axis.ticker()->setTickCount(axis.orientation() == Qt::Horizontal ? 7 : 4);
    axis.setNumberPrecision(9);
    axis.setSubTicks(false);
}

/// In two lines, broken at the space nearest its middle, if it is longer than `room`.
QString brokenToFit(QString title, const QFont& font, int room)
{
    const qsizetype middle = title.size() / 2;
    const qsizetype before = title.lastIndexOf(' ', middle);
    const qsizetype after = title.indexOf(' ', middle);
    const qsizetype space =
        after < 0 || (before >= 0 && middle - before < after - middle) ? before : after;
    if (space >= 0 && QFontMetrics(font).horizontalAdvance(title) > room)
        title[space] = '\n';
    return title;
}

Table tableOf(const PlotData& shown)
{
    Table table{{"series", shown.xLabel.toStdString(),
                 shown.rightLabel.isEmpty() ? shown.yLabel.toStdString() : "value"}};
    for (const PlotData::Curve& curve : shown.curves) {
        for (qsizetype index = 0; index < curve.x.size(); ++index)
            table.rows.push_back({curve.name.toStdString(), fmt::format("{:.10g}", curve.x[index]),
                                  fmt::format("{:.8g}", curve.y[index])});
    }
    return table;
}

} // namespace

Plot::Plot(const QString& id, const QString& name, const QString& placeholder)
    : m_parts(std::make_shared<Parts>())
{
    setObjectName(id);
    setAccessibleName(name);
    QCustomPlot* const chart = m_parts->chart;
    chart->setObjectName("chart");
    chart->setMinimumSize(160, 70);
    chart->setInteractions(QCP::iRangeZoom);
    chart->axisRect()->setRangeZoom(Qt::Horizontal);
    chart->legend->setBorderPen(Qt::NoPen);
    chart->legend->setRowSpacing(-3);
    chart->legend->setMargins({});
    chart->legend->setIconSize(14, 10);
    chart->legend->setVisible(true);
    // A row of its own, where the legend hides no data.
    auto* const legendRow = new QCPLayoutGrid;
    chart->plotLayout()->insertRow(0);
    chart->plotLayout()->addElement(0, 0, legendRow);
    chart->plotLayout()->setRowStretchFactor(0, 0.001);
    chart->plotLayout()->setRowSpacing(0);
    legendRow->addElement(0, 0, new QCPLayoutElement(chart));
    legendRow->addElement(0, 1, chart->legend);
    legendRow->addElement(0, 2, new QCPLayoutElement(chart));
    legendRow->setColumnStretchFactor(1, 0.001);
    chart->axisRect()->setMinimumMargins({6, 6, 10, 4});
    chart->installEventFilter(this);
    m_parts->marker->setLayer("overlay");
    m_parts->marker->setVisible(false);
    connect(chart, &QCustomPlot::afterReplot, this, [this] { m_parts->hasBeenDrawn = true; });

    auto* const exportAction =
        new QAction(themedIcon("download"), tr("Export the plot as PDF, PNG or CSV"), this);
    connect(exportAction, &QAction::triggered, this, &Plot::askAndSave);
    auto* const page = new QWidget;
    auto* const row = new QHBoxLayout(page);
    row->setContentsMargins(0, 0, 2, 0);
    row->setSpacing(0);
    row->addWidget(chart, 1);
    row->addWidget(makeToolButton(exportAction), 0, Qt::AlignTop);
    setPlaceholder(placeholder);
    m_parts->hint->setAlignment(Qt::AlignCenter);
    m_parts->pages = new QStackedLayout(this);
    m_parts->pages->addWidget(m_parts->hint);
    m_parts->pages->addWidget(page);
    applyColours(palette());
}

void Plot::setPlaceholder(const QString& text)
{
    m_parts->hint->setText(text);
}

void Plot::fitTitles(int height)
{
    QCustomPlot& chart = *m_parts->chart;
    // They are centred on what the horizontal axis leaves.
    const int room = height - 2 * fontMetrics().height();
    chart.yAxis->setLabel(brokenToFit(m_data.yLabel, chart.yAxis->labelFont(), room));
    chart.yAxis2->setLabel(brokenToFit(m_data.rightLabel, chart.yAxis2->labelFont(), room));
}

void Plot::setData(PlotData shown)
{
    QCustomPlot& chart = *m_parts->chart;
    m_parts->isZoomed = m_parts->isZoomed && shown.xLabel == m_data.xLabel && !shown.curves.empty();
    m_data = std::move(shown);
    chart.clearGraphs();
    chart.setAutoAddPlottableToLegend(m_data.curves.size() > 1);
    setUpAxis(*chart.xAxis, m_data.xLabel, m_data.isLogX);
    setUpAxis(*chart.yAxis, m_data.yLabel, m_data.isLogY);
    setUpAxis(*chart.yAxis2, m_data.rightLabel, false);
    fitTitles(height());
    chart.yAxis2->setVisible(!m_data.rightLabel.isEmpty());
    for (const PlotData::Curve& curve : m_data.curves) {
        QCPGraph* const graph =
            chart.addGraph(chart.xAxis, curve.usesRightAxis ? chart.yAxis2 : chart.yAxis);
        graph->setName(curve.name);
        graph->setData(curve.x, curve.y);
        // Qt draws a line of one pixel far faster than any wider one.
        graph->setPen(QPen(curve.colour, curve.x.size() > 400 ? 1 : 1.8,
                           curve.isDashed ? Qt::DashLine : Qt::SolidLine));
        graph->setLineStyle(curve.isScatter
                                ? QCPGraph::lsNone
                                : (curve.isStairs ? QCPGraph::lsStepLeft : QCPGraph::lsLine));
        if (curve.isStairs && !curve.isDashed && curve.x.size() <= 100)
            graph->setScatterStyle({QCPScatterStyle::ssDisc, curve.colour, 5});
        else if (curve.isScatter || curve.x.size() == 1)
            graph->setScatterStyle({QCPScatterStyle::ssSquare, Qt::NoPen, curve.colour, 3.5});
    }
    if (!m_parts->isZoomed)
        chart.xAxis->rescale();
    for (QCPAxis* axis : {chart.yAxis, chart.yAxis2}) {
        // A level curve keeps the span that its axis had, which must not be another curve's.
        axis->setRange(1, 11);
        axis->rescale();
        axis->scaleRange(1.08);
    }
    m_parts->pages->setCurrentIndex(m_data.curves.empty() ? 0 : 1);
    chart.replot(QCustomPlot::rpQueuedReplot);
}

void Plot::setMarker(std::optional<double> x)
{
    m_parts->marker->setVisible(x.has_value());
    m_parts->marker->point1->setCoords(x.value_or(0), 1);
    m_parts->marker->point2->setCoords(x.value_or(0), 2);
    if (isVisible() && m_parts->hasBeenDrawn)
        m_parts->marker->layer()->replot();
}

void Plot::applyColours(const QPalette& colours)
{
    QCustomPlot& chart = *m_parts->chart;
    const QColor muted = colours.color(QPalette::PlaceholderText);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    chart.setBackground(colours.base());
    for (QCPAxis* axis : {chart.xAxis, chart.yAxis, chart.yAxis2}) {
        axis->setBasePen(colours.color(QPalette::Mid));
        axis->setTickPen(Qt::NoPen);
        axis->setTickLabelColor(muted);
        axis->setLabelColor(muted);
        axis->setTickLabelFont(small);
        axis->setLabelFont(small);
        axis->setLabelPadding(2);
        axis->grid()->setPen(QPen(colours.color(QPalette::Mid), 0, Qt::DotLine));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    chart.legend->setBrush(Qt::NoBrush);
    chart.legend->setFont(small);
    chart.legend->setTextColor(colours.color(QPalette::Text));
    m_parts->marker->setPen(colours.color(QPalette::Text));
}

void Plot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        applyColours(QApplication::palette());
        m_parts->chart->replot(QCustomPlot::rpQueuedReplot);
    }
}

bool Plot::eventFilter(QObject*, QEvent* event)
{
    QCustomPlot& chart = *m_parts->chart;
    m_parts->isZoomed = m_parts->isZoomed || event->type() == QEvent::Wheel;
    if (event->type() == QEvent::Resize) {
        fitTitles(chart.height());
        chart.legend->setWrap(std::max(2, chart.width() / 160));
        chart.legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    }
    if (event->type() == QEvent::Leave)
        emit hovered(std::nullopt);
    const auto* const mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse)
        return false;
    const double x = chart.xAxis->pixelToCoord(mouse->position().x());
    emit hovered(x);
    if (mouse->buttons().testFlag(Qt::LeftButton))
        emit sought(x);
    if (event->type() != QEvent::MouseButtonDblClick)
        return false;

    for (int curve = 0; curve < int(m_data.curves.size()); ++curve) {
        const PlotData::Curve& points = m_data.curves[curve];
        for (int index = 0; points.isScatter && index < points.x.size(); ++index) {
            if ((chart.graph(curve)->coordsToPixels(points.x[index], points.y[index])
                 - mouse->position())
                    .manhattanLength()
                <= 5) {
                emit pointOpened(curve, index);
                return true;
            }
        }
    }
    m_parts->isZoomed = false;
    setData(m_data);
    return true;
}

Result<> Plot::save(const QString& path)
{
    const std::string file = path.toStdString();
    if (hasSuffix(file, ".csv"))
        return saveTable(tableOf(m_data), file);
    if (!hasSuffix(file, ".pdf") && !hasSuffix(file, ".png"))
        return wrongSuffix(file, ".pdf .png .csv");

    // Always on white, for papers.
    QPalette paper(Qt::white);
    paper.setColor(QPalette::Mid, QColor(0xCCCCCC));
    paper.setColor(QPalette::PlaceholderText, Qt::black);
    applyColours(paper);
    const bool hadMarker = m_parts->marker->visible();
    m_parts->marker->setVisible(false);
    constexpr QSize size(640, 360);
    fitTitles(size.height());
    auto saved = writeSeekableFile(file, [&](QFileDevice& output) {
        if (hasSuffix(file, ".png"))
            return m_parts->chart->toPixmap(size.width(), size.height(), 3).save(&output, "PNG")
                       ? Result<>()
                       : fail({});
        QPdfWriter pdf(&output);
        pdf.setResolution(96);
        pdf.setPageLayout({QPageSize(QSizeF(size) / 96, QPageSize::Inch, {}, QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        QCPPainter painter(&pdf);
        painter.setMode(QCPPainter::pmVectorized);
        painter.setMode(QCPPainter::pmNonCosmetic);
        m_parts->chart->toPainter(&painter, size.width(), size.height());
        return Result<>();
    });
    m_parts->marker->setVisible(hadMarker);
    fitTitles(height());
    applyColours(palette());
    m_parts->chart->replot(QCustomPlot::rpQueuedReplot);
    return saved;
}

void Plot::askAndSave()
{
    const QString path = askSavePath(*this, tr("Export Plot"), objectName(),
                                     {"PDF (*.pdf)", "PNG (*.png)", "CSV (*.csv)"});
    if (const auto saved = path.isEmpty() ? Result<>() : save(path); !saved)
        emit failed(toQt(saved.error().message()));
}

} // namespace pathscope

#include "ui/widgets/Plot.h"

#include "formats/FileNames.h"
#include "plot/PlotFile.h"
#include "ui/Icons.h"
#include "ui/widgets/Questions.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QScrollArea>
#include <QStackedLayout>
#include <QWheelEvent>

namespace pathscope {

namespace {

ChartStyle chartStyleOf(const QPalette& colours)
{
    QColor grid = colours.color(QPalette::Mid);
    grid.setAlphaF(0.5);
    return {.ground = colours.color(QPalette::Base),
            .text = colours.color(QPalette::Text),
            .axisText = colours.color(QPalette::PlaceholderText),
            .axis = colours.color(QPalette::Mid),
            .grid = grid,
            .isForScreen = true};
}

} // namespace

Plot::Plot(const QString& id, const QString& name, const QString& placeholder)
    : m_hint(makeParagraph(placeholder))
    , m_area(new QScrollArea)
{
    setObjectName(id);
    setAccessibleName(name);
    QWidget& chart = m_chart.widget();
    chart.setObjectName("chart");
    chart.setMinimumSize(1, 1);
    chart.setAttribute(Qt::WA_NoMousePropagation, false);
    chart.installEventFilter(this);
    m_area->setWidget(&chart);
    m_area->setWidgetResizable(true);
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setFocusPolicy(Qt::NoFocus);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_area->setMinimumSize(160, 70);
    m_area->viewport()->installEventFilter(this);

    auto* const exportAction =
        new QAction(themedIcon("download"), tr("Export the plot as PDF, SVG, PNG or CSV"), this);
    connect(exportAction, &QAction::triggered, this, &Plot::askAndSave);
    m_exportButton = makeToolButton(exportAction);
    auto* const page = new QWidget;
    auto* const row = new QHBoxLayout(page);
    row->setContentsMargins(0, 0, 2, 0);
    row->setSpacing(0);
    row->addWidget(m_area, 1);
    row->addWidget(m_exportButton, 0, Qt::AlignTop);
    m_hint->setAlignment(Qt::AlignCenter);
    m_pages = new QStackedLayout(this);
    m_pages->addWidget(m_hint);
    m_pages->addWidget(page);
}

void Plot::setPlaceholder(const QString& text)
{
    m_hint->setText(text);
}

void Plot::hideExportButton()
{
    m_exportButton->hide();
}

void Plot::setData(PlotData shown)
{
    if (shown.x.label != m_data.x.label || shown.x.isLog != m_data.x.isLog || shown.curves.empty()
        || shown.panels != m_data.panels)
        m_zoom.reset();
    m_data = std::move(shown);
    m_pages->setCurrentIndex(m_data.curves.empty() ? 0 : 1);
    redraw();
}

void Plot::redraw()
{
    QFont small = font();
    small.setPixelSize(qRound(QFontInfo(small).pixelSize() * 0.9));
    const QSize size = m_area->viewport()->size();
    m_chart.show(m_data,
                 {.font = small,
                  .width = size.width(),
                  .height = size.height(),
                  .zoomedTo = m_zoom,
                  .locale = QLocale()},
                 chartStyleOf(QApplication::palette()));
    m_chart.widget().setMinimumHeight(plotLayout().size.height());
}

void Plot::changeEvent(QEvent* event)
{
    if (m_pages && (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange))
        redraw();
}

bool Plot::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_area->viewport()) {
        if (event->type() == QEvent::Resize)
            redraw();
        return false;
    }
    if (event->type() == QEvent::Leave)
        emit hovered(std::nullopt);
    if (const auto* const mouse = dynamic_cast<QMouseEvent*>(event);
        mouse && !m_data.curves.empty())
        handleMouse(*mouse);
    const auto* const wheel = dynamic_cast<QWheelEvent*>(event);
    if (!wheel || m_data.curves.empty())
        return false;
    // Among several panels, it goes on to the scroll area.
    event->setAccepted(m_data.panels.size() == 1 && !m_data.hasBoxes());
    if (event->isAccepted())
        zoom(*wheel);
    return true;
}

double Plot::shareAt(QPointF position) const
{
    const QRect rect = plotLayout().panels.front().rect;
    return (position.x() - rect.left()) / rect.width();
}

const BenchRow* Plot::rowAt(QPointF position) const
{
    const BenchRow* nearest = nullptr;
    double least = 6;
    for (const PlotData::Curve& curve : m_data.curves) {
        const PlotLayout::Panel& panel = plotLayout().panels[curve.panel];
        for (qsizetype index = 0; index < std::ssize(curve.rows); ++index) {
            const double distance =
                QLineF(panel.pixelOf(curve.x[index], curve.y[index]), position).length();
            if (distance < least)
                std::tie(least, nearest) = std::pair(distance, curve.rows[index]);
        }
    }
    return nearest;
}

void Plot::handleMouse(const QMouseEvent& mouse)
{
    const double x = plotLayout().panels.front().scales.x.valueAt(shareAt(mouse.position()));
    emit hovered(x);
    if (mouse.buttons().testFlag(Qt::LeftButton))
        emit sought(x);
    if (mouse.type() != QEvent::MouseButtonDblClick)
        return;
    if (const BenchRow* const row = rowAt(mouse.position())) {
        emit pointOpened(*row);
        return;
    }
    m_zoom.reset();
    redraw();
}

void Plot::zoom(const QWheelEvent& wheel)
{
    const AxisScale whole = scalesOf(m_data).front().x;
    m_zoom = m_zoom.value_or(whole).zoomed(shareAt(wheel.position()),
                                           std::pow(0.85, wheel.angleDelta().y() / 120.0));
    const double share = whole.shareOf(m_zoom->most) - whole.shareOf(m_zoom->least);
    if (share < 1e-6)
        m_zoom = plotLayout().panels.front().scales.x;
    else if (share >= 1)
        m_zoom.reset();
    redraw();
}

Result<> Plot::save(const QString& path) const
{
    return savePlot(m_data, {.widthMillimetres = 160, .heightMillimetres = 90, .textPoints = 9},
                    pathFromQt(path));
}

void Plot::askAndSave()
{
    const QString path = askSavePath(*this, tr("Export Plot"), objectName(),
                                     {"PDF (*.pdf)", "SVG (*.svg)", "PNG (*.png)", "CSV (*.csv)"});
    if (const auto saved = path.isEmpty() ? Result<>() : save(path); !saved)
        emit failed(toQt(saved.error().message()));
}

} // namespace pathscope

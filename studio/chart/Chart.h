#pragma once

#include "plot/PlotLayout.h"

#include <QWidget>

namespace pathscope {

struct ChartStyle
{
    QColor ground = Qt::white;
    QColor text = Qt::black;
    QColor axisText = Qt::black;
    QColor axis = QColor(0x555555);
    QColor grid = QColor(0xE2E2E2);
    bool isGrey = false;
    bool isForScreen = false;
};

/// Draws a plot, for the window and for files alike. It keeps QCustomPlot, whose header is slow to
/// compile, within this module.
class Chart
{
public:
    Chart();
    ~Chart();

    /// It may be given a parent, which must outlive the chart.
    QWidget& widget() const;

    /// Replaces all that it shows.
    void show(const PlotData& data, const PlotRoom& room, const ChartStyle& style);
    const PlotLayout& layout() const;
    /// An upright line in the first panel, which moves without the rest being drawn again.
    void setMarker(std::optional<double> x);

    /// At the layout's size, with text as text. `begin` may set the painter's window.
    bool paint(QPaintDevice& device, const std::function<void(QPainter&)>& begin) const;

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace pathscope

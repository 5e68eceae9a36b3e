// Where each part of a plot goes, so that no text is cut off or runs into another.
#pragma once

#include "plot/Ticks.h"

#include <QFont>
#include <QLineF>
#include <QRect>

namespace pathscope {

/// The room for a plot, in pixels. All else is measured in the font's size.
struct PlotRoom
{
    QFont font;
    int width = 0;
    /// Without one, panels get proportions for print. It is exceeded if they would be unreadable.
    std::optional<int> height;
    int columns = 0;                   ///< 0 for as many as suit
    std::optional<AxisScale> zoomedTo; ///< the horizontal axis
    QLocale locale = QLocale::c();
};

struct PlotLayout
{
    /// One line.
    struct Label
    {
        QString text;
        QPointF start;          ///< of its baseline
        bool isUpright = false; ///< it reads upwards
        bool isAxisTitle = false;
    };

    /// A sample of a curve: in the legend, or its marker alone below its box.
    struct Key
    {
        std::size_t curve = 0;
        QLineF line;
    };

    struct Panel
    {
        QRect rect; ///< within the axes
        PanelScales scales;
        std::vector<Tick> xTicks;
        std::vector<Tick> yTicks;
        std::vector<Tick> rightTicks;
        bool labelsY = true;

        QPointF pixelOf(double x, double y) const
        {
            return {rect.left() + rect.width() * scales.x.shareOf(x),
                    rect.bottom() - rect.height() * scales.y.shareOf(y)};
        }
    };

    QSize size;
    int tickPadding = 0; ///< between an axis and its labels
    std::vector<Panel> panels;
    std::vector<Label> labels;
    std::vector<Key> keys;

    static PlotLayout of(const PlotData& data, const PlotRoom& room);
};

} // namespace pathscope

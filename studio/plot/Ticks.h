#pragma once

#include "plot/AxisScale.h"

#include <QLocale>

namespace pathscope {

struct Tick
{
    double value = 0;
    QString label;
};

/// The room along an axis, in pixels.
struct TickRoom
{
    double length = 0;
    double overhang = 0; ///< how far a label may reach past either end
    double gap = 0;      ///< between labels
    std::function<double(const QString&)> sizeOf;
    QLocale locale;
};

/// As many round values as have room for their labels, which read as "10 µs" or "20k".
std::vector<Tick> ticksOf(const AxisScale& scale, const PlotData::Axis& axis, const TickRoom& room);

} // namespace pathscope

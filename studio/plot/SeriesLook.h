#pragma once

#include <QPen>

namespace pathscope {

/// Among twelve series no two share a colour or a marker, and neighbours share no dashes, so they
/// can be told apart in grey too.
struct SeriesLook
{
    enum class Marker { Circle, Square, Triangle, Diamond, Wedge, Cross, Plus };

    QColor colour;
    QList<double> dashes; ///< in widths of the line; none for a solid one
    Marker marker = Marker::Circle;
    bool isHollow = false;

    static SeriesLook of(int series, bool isGrey);
};

} // namespace pathscope

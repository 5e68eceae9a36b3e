#pragma once

#include "ui/Words.h"

namespace pathscope {

/// As on a signpost: "4 h 14 min", "14 min 26 s" or "26.1 s".
inline QString travelTimeText(double seconds)
{
    if (!(seconds >= 59.95 && seconds < 1e12))
        return Ui::tr("%1 s").arg(valueText(seconds, 3));
    if (const long long whole = std::llround(seconds); whole < 3600)
        return Ui::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
    const long long minutes = std::llround(seconds / 60);
    return Ui::tr("%1 h %2 min").arg(countText(minutes / 60)).arg(minutes % 60);
}

} // namespace pathscope

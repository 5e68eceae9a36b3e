// What a plot shows, apart from how large it is and where it is drawn.
#pragma once

#include "base/Result.h"
#include "base/Units.h"

#include <QColor>
#include <QStringList>

#include <optional>

namespace pathscope {

struct BenchRow;

struct PlotData
{
    struct Axis
    {
        QString label;
        bool isLog = false;
        Unit unit = Unit::Plain;
        bool isShare = false; ///< from 0 to 1, shown in per cent
        bool startsAtZero = false;
        bool isWhole = false;
        bool isShared = true; ///< by all panels
    };

    struct Curve
    {
        QString name;
        QColor colour;
        QList<double> x; ///< ascending, for a line
        QList<double> y;
        bool isScatter = false;
        bool usesRightAxis = false;
        bool isStairs = false; ///< each value holds until the next
        bool isDashed = false;
        int panel = 0;
        /// Its number among the series, which gives it a colour, dashes and a marker of its own.
        std::optional<int> series;
        /// x is its place among the boxes; y has the values at boxShares.
        bool isBox = false;
        std::vector<const BenchRow*> rows; ///< of a scatter's points
    };

    static constexpr std::array boxShares{0.0, 0.05, 0.25, 0.5, 0.75, 0.95, 1.0};

    Axis x;
    Axis y;
    Axis right;
    std::vector<Curve> curves;
    QStringList panels{QString()}; ///< their titles
    /// Both axes have one scale, and a line shows where they are equal.
    bool hasDiagonal = false;
    bool namesItsCurves = true; ///< in a legend, if there are several or they are series
    Notes notes;                ///< of what is not to be seen

    bool hasBoxes() const { return !curves.empty() && curves.front().isBox; }
};

} // namespace pathscope

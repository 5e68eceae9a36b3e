#pragma once

#include "bench/PlotSettings.h"
#include "platform/Installation.h"
#include "plot/PlotData.h"

#include <QIODevice>

namespace pathscope {

enum class PlotFormat { Pdf, Svg, Png };

/// What QCustomPlot does for files, as a module: Qt Widgets would slow the start of every command.
class ChartModule
{
public:
    static Result<ChartModule*> load() { return loadModule<ChartModule>("chart"); }

    virtual ~ChartModule() = default;
    /// On the main thread. It needs no display.
    virtual Result<> write(const PlotData& data, const PlotPage& page, PlotFormat format,
                           QIODevice& output) = 0;
};

} // namespace pathscope

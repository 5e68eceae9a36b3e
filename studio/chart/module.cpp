// A plot as a file for a paper.
#include "chart/Chart.h"
#include "formats/OutputFile.h"
#include "plot/ChartModule.h"
#include "plot/PictureFiles.h"
#include "render/Offscreen.h"
#include "render/Typesetting.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>

namespace pathscope {

namespace {

/// QCustomPlot and fonts work in whole pixels, so these are small.
constexpr int pixelsPerMillimetre = 10;
constexpr int pixelsPerInch = 254;

PlotRoom roomOn(const PlotPage& page)
{
    PlotRoom room{.font = Typeface{page.textPoints * pixelsPerInch / 72}.fontFor({}),
                  .width = qRound(page.widthMillimetres * pixelsPerMillimetre),
                  .columns = page.columns};
    if (page.heightMillimetres)
        room.height = qRound(*page.heightMillimetres * pixelsPerMillimetre);
    return room;
}

Result<> checkWritten(bool isWritten, const QIODevice& output)
{
    return isWritten ? Result<>() : cannotWrite(output.errorString().toStdString());
}

Result<> writeChartPdf(const Chart& chart, QIODevice& output)
{
    const QSize size = chart.layout().size;
    QPdfWriter pdf(&output);
    setUpPdf(pdf, QSizeF(size) / pixelsPerMillimetre);
    const auto begin = [size](QPainter& painter) { painter.setWindow(QRect({}, size)); };
    return checkWritten(chart.paint(pdf, begin), output);
}

Result<> writeChartSvg(const Chart& chart, QIODevice& output)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    setUpSvg(svg, pixelsPerInch, chart.layout().size, chart.layout().size);
    PATHSCOPE_TRY(checkWritten(chart.paint(svg, [](QPainter&) {}), output));
    // Qt writes a group for each change of state, drawn in or not.
    QString text = QString::fromUtf8(buffer.data());
    text.remove(QRegularExpression(R"(<g [^<>]*>\s*</g>\s*)"));
    return checkWritten(output.write(portableSvg(text.toUtf8())) >= 0, output);
}

Result<> writeChartPng(const Chart& chart, QIODevice& output)
{
    constexpr double enlargement = 600.0 / pixelsPerInch;
    const QSize size = chart.layout().size;
    // Less for a poster, which would not fit in memory.
    const double factor = std::min(enlargement, std::sqrt(5e7 / size.width() / size.height()));
    QImage image(size * factor, QImage::Format_RGB32);
    image.fill(Qt::white);
    if (!chart.paint(image, [factor](QPainter& painter) { painter.scale(factor, factor); }))
        return fail(Text::tr("there is not enough memory"));
    image.setDotsPerMeterX(qRound(factor * pixelsPerMillimetre * 1000));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return writePng(image, output);
}

class ChartFiles : public ChartModule
{
public:
    Result<> write(const PlotData& data, const PlotPage& page, PlotFormat format,
                   QIODevice& output) override
    {
        return withApplication<QApplication>([&]() -> Result<> {
            const PlotRoom room = roomOn(page);
            Chart chart;
            chart.show(data, room, {.isGrey = page.isGrey});
            const QSize panel = chart.layout().panels.front().rect.size();
            if (panel.width() < 4 * room.font.pixelSize()
                || chart.layout().size.height() > room.height.value_or(INT_MAX))
                return fail(Text::tr("the panels do not fit; make the plot larger, or have fewer"));
            const auto writer =
                std::array{writeChartPdf, writeChartSvg, writeChartPng}[std::size_t(format)];
            return writer(chart, output);
        });
    }
};

} // namespace

} // namespace pathscope

PATHSCOPE_MODULE(pathscope::ChartModule, pathscope::ChartFiles)

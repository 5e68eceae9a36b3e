#include "plot/PlotFile.h"

#include "formats/Files.h"
#include "formats/Table.h"
#include "plot/BenchPlot.h"
#include "plot/ChartModule.h"
#include "plot/Thinning.h"

namespace pathscope {

namespace {

std::optional<PlotFormat> pictureFormatOf(const std::string& path)
{
    static constexpr std::array suffixes{".pdf", ".svg", ".png"};
    const auto* const found =
        std::ranges::find_if(suffixes, [&](const char* suffix) { return hasSuffix(path, suffix); });
    return found == suffixes.end() ? std::nullopt
                                   : std::optional(PlotFormat(found - suffixes.begin()));
}

std::string columnOfAxis(const PlotData::Axis& axis)
{
    return axis.label.toStdString() + std::array{"", " (s)", " (B)"}[std::size_t(axis.unit)];
}

/// A line for each point. It is not a Table, since there may be millions.
Result<> writeNumbers(const PlotData& data, const ByteSink& write)
{
    const bool hasPanels = data.panels != QStringList{QString()};
    const bool hasRows = !data.curves.empty() && !data.curves.front().rows.empty();
    TableRow header{"series", data.hasBoxes() ? "percentile" : columnOfAxis(data.x),
                    data.right.label.isEmpty() ? columnOfAxis(data.y) : "value"};
    if (hasPanels)
        header.insert(header.begin(), "panel");
    if (hasRows)
        header.insert(header.end(), {"scenario", "row"});
    std::string text = csvLine(header);
    for (const PlotData::Curve& curve : data.curves) {
        const std::string name = curve.name.toStdString();
        std::string start = csvLine(
            hasPanels ? TableRow{data.panels[curve.panel].toStdString(), name} : TableRow{name});
        start.pop_back();
        for (qsizetype index = 0; index < curve.x.size(); ++index) {
            fmt::format_to(std::back_inserter(text), "{},{:.10g},{:.10g}", start,
                           curve.isBox ? 100 * PlotData::boxShares.at(index) : curve.x[index],
                           curve.y[index]);
            const BenchRow* const row = hasRows ? curve.rows[index] : nullptr;
            text += row ? ',' + csvLine({row->scenario, std::to_string(row->row)}) : "\n";
        }
        PATHSCOPE_TRY(write(std::exchange(text, {})));
    }
    return write(text);
}

} // namespace

Result<> checkPanelCount(const PlotData& data)
{
    if (constexpr int most = 200; data.panels.size() > most)
        return fail(Text::tr("that would be {0} panels, and the limit is {1}; group by folder, or "
                             "not at all",
                             data.panels.size(), most));
    return {};
}

Result<> savePlot(const PlotData& data, const PlotPage& page, const std::string& path)
{
    PATHSCOPE_TRY(checkPlotName(path));
    const auto format = pictureFormatOf(path);
    if (!format)
        return writeFile(path, [&](const ByteSink& write) { return writeNumbers(data, write); });
    PATHSCOPE_TRY(checkPanelCount(data));
    const auto charts = ChartModule::load();
    PATHSCOPE_TRY(charts);
    return writeSeekableFile(
        path, [&](QFileDevice& file) { return (*charts)->write(data, page, *format, file); });
}

Result<Notes> savePlot(const BenchResults& results, const PlotSettings& settings,
                       const std::vector<std::string>& paths)
{
    const auto data = plotOf(results, settings);
    PATHSCOPE_TRY(data);
    for (const std::string& path : paths)
        PATHSCOPE_TRY(
            savePlot(pictureFormatOf(path) ? thinned(*data) : *data, settings.page, path));
    return data->notes;
}

} // namespace pathscope

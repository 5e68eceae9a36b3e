#include "bench/BenchSummary.h"

#include "formats/FileNames.h"

#include <deque>

namespace pathscope {

namespace {

using Best = SummaryColumn::Best;

/// With only the columns that name a line.
Table frameOf(const Summary& summary)
{
    const bool isGrouped = summary.grouping != Grouping::None;
    Table table{{Text::tr("Algorithm")}, {}, summary.notes, summary.warnings};
    if (isGrouped)
        table.header.insert(table.header.begin(), nameOf(summary.grouping));
    table.isGrouped = isGrouped;
    for (const Summary::Line& line : summary.lines)
        table.rows.push_back(isGrouped ? TableRow{line.group, line.series} : TableRow{line.series});
    return table;
}

/// Writes a column's figures in one unit, and with as many digits each.
class Typesetter
{
public:
    Typesetter(const Summary& summary, std::size_t column)
        : m_digits(summary.columns[column].digits)
    {
        std::vector<double> values;
        for (const Summary::Line& line : summary.lines) {
            if (const double value = line.figures[column].value; std::isfinite(value) && value != 0)
                values.push_back(value);
        }
        std::ranges::sort(values);
        // A low one, since 12000 reads better than 0.0012.
        m_scale = scaleFor(summary.columns[column].unit, percentile(values, 0.25));
        m_isWhole =
            m_scale.symbol.empty() && !summary.columns[column].hasInterval
            && std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
    }

    std::string_view symbol() const { return m_scale.symbol; }

    std::string operator()(double value) const
    {
        value /= m_scale.size;
        return std::isfinite(value)
                   ? fmt::format("{:.{}f}", value, m_isWhole ? 0 : decimalsFor(value, m_digits))
                   : "–";
    }

private:
    int m_digits;
    Scale m_scale;
    bool m_isWhole = false;
};

/// Marks the best in the table's last column. Those that read the same share it, unless all do.
void markBest(Table& table, const Summary& summary, std::size_t column)
{
    const Best best = summary.columns[column].best;
    const double sign = best == Best::Most ? -1 : 1;
    const auto& lines = summary.lines;
    for (std::size_t first = 0, end = 0; best != Best::None && first < lines.size(); first = end) {
        std::vector<std::size_t> rivals;
        for (; end < lines.size() && lines[end].group == lines[first].group; ++end) {
            if (lines[end].isComparable && std::isfinite(lines[end].figures[column].value))
                rivals.push_back(end);
        }
        if (rivals.empty())
            continue;
        const std::size_t winner = std::ranges::min(
            rivals, {}, [&](std::size_t line) { return sign * lines[line].figures[column].value; });
        const auto ties = [&](const TableRow& row) {
            return row.back() == table.rows[winner].back();
        };
        if (std::all_of(&table.rows[first], &table.rows[first] + (end - first), ties))
            continue;
        for (const std::size_t line : rivals) {
            if (ties(table.rows[line]))
                table.bold.emplace(line, table.header.size() - 1);
        }
    }
}

} // namespace

Result<Summary> summaryOf(const BenchResults& results, const Arrangement& arrangement,
                          const std::vector<std::string>& columnIds)
{
    auto columns = summaryColumnsOf(results.rows, columnIds);
    PATHSCOPE_TRY(columns);
    Summary summary{
        arrangement.grouping, std::move(*columns), {}, results.record.notes(), results.warnings()};
    const std::vector<BenchGroup> groups = groupsOf(results, arrangement);
    const auto isPooled = [](const BenchSeries& series) { return series.variantCount > 1; };
    if (!arrangement.pooled.empty() && !groups.empty()
        && std::ranges::none_of(groups[0].series, isPooled))
        summary.remarks.push_back(Text::tr(
            "no two labels differ only in {0}=…, so nothing is pooled", arrangement.pooled));
    for (const BenchGroup& group : groups) {
        std::deque<Sample> samples;
        double bestSuccess = 0;
        for (const BenchSeries& series : group.series) {
            samples.emplace_back(series, samples.empty() ? nullptr : &samples.front());
            bestSuccess = std::fmax(bestSuccess, samples.back().success());
        }
        for (std::size_t index = 0; index < samples.size(); ++index) {
            Summary::Line line{
                group.name, group.series[index].name, {}, samples[index].success() == bestSuccess};
            for (const SummaryColumn& column : summary.columns)
                line.figures.push_back(column.of(samples[index]));
            summary.lines.push_back(std::move(line));
        }
    }
    return summary;
}

Table readableTableOf(const Summary& summary)
{
    Table table = frameOf(summary);
    for (std::size_t column = 0; column < summary.columns.size(); ++column) {
        const Typesetter typeset(summary, column);
        table.header.push_back(summary.columns[column].title);
        if (!typeset.symbol().empty())
            table.header.back() += fmt::format(" ({})", typeset.symbol());
        for (std::size_t line = 0; line < table.rows.size(); ++line)
            table.rows[line].push_back(typeset(summary.lines[line].figures[column].value));
        markBest(table, summary, column);
        const auto hasInterval = [column](const Summary::Line& line) {
            return std::isfinite(line.figures[column].low);
        };
        if (std::ranges::none_of(summary.lines, hasInterval))
            continue;
        table.header.push_back(Text::tr("95% CI"));
        for (std::size_t line = 0; line < table.rows.size(); ++line) {
            const Estimate& figure = summary.lines[line].figures[column];
            table.rows[line].push_back(hasInterval(summary.lines[line])
                                           ? typeset(figure.low) + "–" + typeset(figure.high)
                                           : "");
        }
    }
    return table;
}

Table dataTableOf(const Summary& summary)
{
    Table table = frameOf(summary);
    const auto add = [&](std::size_t column, const std::string& title, double Estimate::* part) {
        const double size = summary.columns[column].unit == Unit::Seconds ? 1e-3 : 1;
        table.header.push_back(title);
        for (std::size_t line = 0; line < table.rows.size(); ++line) {
            const double value = summary.lines[line].figures[column].*part / size;
            table.rows[line].push_back(std::isfinite(value) ? figureText(value, 6) : "");
        }
    };
    for (std::size_t column = 0; column < summary.columns.size(); ++column) {
        const SummaryColumn& about = summary.columns[column];
        add(column, about.title + std::array{"", " ms", " bytes"}[std::size_t(about.unit)],
            &Estimate::value);
    }
    // Last, so that the other columns have the places of their ids.
    for (std::size_t column = 0; column < summary.columns.size(); ++column) {
        if (!summary.columns[column].hasInterval)
            continue;
        add(column, Text::tr("{0} low", summary.columns[column].title), &Estimate::low);
        add(column, Text::tr("{0} high", summary.columns[column].title), &Estimate::high);
    }
    return table;
}

Result<> saveSummary(const Summary& summary, const std::string& path)
{
    return saveTable(hasSuffix(path, ".csv") ? dataTableOf(summary) : readableTableOf(summary),
                     path);
}

} // namespace pathscope

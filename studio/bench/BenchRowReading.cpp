#include "base/Strings.h"
#include "bench/BenchFiles.h"
#include "formats/Sheet.h"

namespace pathscope {

namespace {

/// Turns a sheet's rows into BenchRows, and fails on the first cell that is not of its kind.
class BenchRowReader
{
public:
    explicit BenchRowReader(const Sheet& sheet)
        : m_sheet(sheet)
    {}

    Result<BenchRow> read()
    {
        for (const std::string& column : m_required) {
            if (std::ranges::count(m_sheet.header(), column) == 0)
                return fail(Text::tr("the header has no column {0}", column));
        }
        // A time has a fraction and no thousands, so it shows which mark the file uses.
        const std::string seconds = text("search_seconds");
        if (const std::size_t mark = seconds.find_last_of(".,"); mark != std::string::npos)
            m_decimalMark = seconds[mark];

        BenchRow row{.scenario = text("scenario"),
                     .row = whole<int>("row"),
                     .bucket = whole<int>("bucket"),
                     .algorithm = text("algorithm"),
                     .status = checked("status", statusOfId(lowered(text("status")))),
                     .cost = number("cost").value_or(infiniteCost),
                     .expectedCost = number("expected_cost").value_or(infiniteCost),
                     .verdict = checked("verdict", verdictOfId(lowered(text("verdict")))),
                     .expanded = whole<std::uint64_t>("expanded"),
                     .generated = whole<std::uint64_t>("generated"),
                     .searchSeconds = number("search_seconds"),
                     .prepareSeconds = number("prepare_seconds"),
                     .mapHash = lowered(text("map_hash")),
                     .queryHash = lowered(text("query_hash")),
                     .algorithmHash = lowered(text("algorithm_hash"))};
        // Spreadsheets may leave out the empty cells that end a row, and this one mostly is.
        if (m_sheet.field("faulty_scenario_cost"))
            row.faultyScenarioCost = number("faulty_scenario_cost");
        if (m_sheet.field("stopped") && number("stopped").value_or(0) != 0)
            row.noteStop();
        PATHSCOPE_TRY(m_status);
        return row;
    }

private:
    std::string text(std::string_view column)
    {
        const auto field = m_sheet.field(column);
        if (!field && m_status && std::ranges::count(m_sheet.header(), column) > 0)
            m_status = fail(Text::tr("the row ends before the column {0}", column));
        return std::string(field.value_or(""));
    }

    template <typename Value>
    Value checked(std::string_view column, std::optional<Value> value)
    {
        if (!value && m_status)
            m_status = fail(Text::tr("{0} is no value for the column {1}",
                                     excerpt(m_sheet.field(column).value_or("")), column));
        return value.value_or(Value());
    }

    std::optional<double> parsed(std::string_view column)
    {
        return parseSheetNumber(text(column),
                                m_decimalMark.value_or(m_sheet.separator() == ';' ? ',' : '.'));
    }

    /// Nothing for an empty cell, or what stands for one in R or pandas.
    std::optional<double> number(std::string_view column)
    {
        if (const std::string cell = text(column); cell.empty() || cell == "NA")
            return std::nullopt;
        const double value = checked(column, parsed(column));
        return std::isfinite(value) ? std::optional(value) : std::nullopt;
    }

    template <typename Whole>
    Whole whole(std::string_view column)
    {
        const double value = parsed(column).value_or(-1);
        const bool fits = value >= 0 && value == std::floor(value)
                          && value < std::ldexp(1, std::numeric_limits<Whole>::digits);
        return checked(column, fits ? std::optional(Whole(value)) : std::nullopt);
    }

    const Sheet& m_sheet;
    const TableRow m_required = BenchRow::leadingHeader();
    std::optional<char> m_decimalMark;
    Result<> m_status;
};

/// Such as a mean or a total that someone has added below the results.
bool isRemark(const Sheet& sheet)
{
    const auto lacks = [&](std::string_view column) {
        return sheet.field(column).value_or("").empty();
    };
    return lacks("status") && (lacks("row") || sheet.field("algorithm") == "");
}

} // namespace

Result<std::vector<BenchRow>> readBenchRows(LineReader& lines, Notes& notes)
{
    Sheet sheet = resultsSheet(lines);
    BenchRowReader reader(sheet);
    std::vector<BenchRow> rows;
    SkippedRows remarks;
    Result<bool> hasRow;
    while ((hasRow = sheet.next()).value_or(false)) {
        if (!rows.empty() && isRemark(sheet)) {
            remarks.add({.line = lines.lineNumber()});
            continue;
        }
        auto row = reader.read();
        if (!row)
            return lines.failHere(row.error().cause);
        rows.push_back(std::move(*row));
    }
    PATHSCOPE_TRY(hasRow);
    if (sheet.header().empty())
        return fail(Text::tr("no line names the columns of benchmark results, which are {0}",
                             joined(BenchRow::leadingHeader())),
                    lines.name());
    if (remarks.count > 0)
        notes.push_back(
            Text::tr("{0}:{1}: this line holds no result, and is skipped. Such lines: {2}",
                     lines.name(), remarks.first.line, remarks.count));
    return rows;
}

} // namespace pathscope

#include "base/Strings.h"
#include "bench/BenchColumns.h"
#include "formats/Sheet.h"

namespace pathscope {

namespace {

using Column = BenchColumns::Fixed;

/// Turns a sheet's rows into BenchRows, and fails on the first cell that is not of its kind.
class BenchRowReader
{
public:
    explicit BenchRowReader(const Sheet& sheet)
        : m_sheet(sheet)
    {}

    /// Finds the columns again if the sheet has come to another header.
    Result<> followHeader()
    {
        if (std::exchange(m_headerCount, m_sheet.headerCount()) == m_sheet.headerCount())
            return {};
        const TableRow& header = m_sheet.header();
        for (int column = 0; column < Column::FixedCount; ++column) {
            const std::string_view name = BenchColumns::nameOf(Column(column));
            m_places[column] = std::ranges::find(header, name) - header.begin();
            if (m_places[column] == header.size() && column < BenchColumns::requiredCount)
                return fail(Text::tr("the header has no column {0}", name));
        }
        m_otherPlaces.clear();
        for (std::size_t place = 0; place < header.size(); ++place) {
            if (!header[place].empty() && std::ranges::count(m_places, place) == 0
                && BenchColumns::columnOfMeasure(header[place]) == header[place]
                && m_otherPlaces.size() < BenchColumns::mostMeasures)
                m_otherPlaces.push_back(place);
        }
        return {};
    }

    /// Such as a mean or a total that someone has added below the results.
    bool isRemark() const
    {
        const auto lacks = [&](Column column) { return field(column).value_or("").empty(); };
        return lacks(Column::Status) && (lacks(Column::Row) || field(Column::Algorithm) == "");
    }

    Result<BenchRow> read()
    {
        // A time has a fraction and no thousands, so it shows which mark the file uses.
        const std::string_view seconds = text(Column::SearchSeconds);
        if (const std::size_t mark = seconds.find_last_of(".,"); mark != std::string::npos)
            m_decimalMark = seconds[mark];

        BenchRow row{.scenario = std::string(text(Column::Scenario)),
                     .row = whole<int>(Column::Row),
                     .bucket = whole<int>(Column::Bucket),
                     .algorithm = std::string(text(Column::Algorithm)),
                     .status = checked(Column::Status, statusOfId(lowered(text(Column::Status)))),
                     .cost = number(Column::Cost).value_or(infiniteCost),
                     .expectedCost = number(Column::ExpectedCost).value_or(infiniteCost),
                     .verdict =
                         checked(Column::Verdict, verdictOfId(lowered(text(Column::Verdict)))),
                     .expanded = whole<std::uint64_t>(Column::Expanded),
                     .generated = whole<std::uint64_t>(Column::Generated),
                     .searchSeconds = number(Column::SearchSeconds),
                     .message = std::string(text(Column::Message)),
                     .prepareSeconds = number(Column::PrepareSeconds),
                     .mapHash = lowered(text(Column::MapHash)),
                     .queryHash = lowered(text(Column::QueryHash)),
                     .algorithmHash = lowered(text(Column::AlgorithmHash)),
                     .faultyScenarioCost = number(Column::FaultyScenarioCost),
                     .map = std::string(text(Column::Map)),
                     .folder = std::string(text(Column::Folder)),
                     .peakBytes = number(Column::PeakBytes),
                     .prepareBytes = number(Column::PrepareBytes),
                     .reExpansions = number(Column::ReExpansions),
                     .peakFrontier = number(Column::PeakFrontier),
                     .solutions = curve(),
                     .agents = text(Column::Agents).empty() ? 0 : whole<int>(Column::Agents),
                     .makespan = number(Column::Makespan)};
        if (number(Column::Stopped).value_or(0) != 0)
            row.noteStop();
        for (const std::size_t place : m_otherPlaces) {
            const auto value = parsed(m_sheet.field(place).value_or(""));
            if (value && std::isfinite(*value))
                row.measures.push_back({m_sheet.titles()[place], *value});
        }
        PATHSCOPE_TRY(m_status);
        return row;
    }

private:
    std::optional<std::string_view> field(Column column) const
    {
        return m_sheet.field(m_places[column]);
    }

    std::string_view text(Column column)
    {
        const auto cell = field(column);
        // Spreadsheets may leave out the empty cells that end a row, and these mostly are.
        const bool mayBeLeftOut = column >= Column::FaultyScenarioCost;
        if (!cell && !mayBeLeftOut && m_status && m_places[column] < m_sheet.header().size())
            m_status =
                fail(Text::tr("the row ends before the column {0}", BenchColumns::nameOf(column)));
        // What stands for an empty cell in R.
        return cell == "NA" && column != Column::Scenario && column != Column::Algorithm
                   ? ""
                   : cell.value_or("");
    }

    template <typename Value>
    Value checked(Column column, std::optional<Value> value)
    {
        if (!value && m_status)
            m_status =
                fail(Text::tr("{0} is no value for the column {1}",
                              excerpt(field(column).value_or("")), BenchColumns::nameOf(column)));
        return value.value_or(Value());
    }

    std::optional<double> parsed(std::string_view cell) const
    {
        return parseSheetNumber(cell,
                                m_decimalMark.value_or(m_sheet.separator() == ';' ? ',' : '.'));
    }

    std::optional<double> number(Column column)
    {
        const std::string_view cell = text(column);
        if (cell.empty())
            return std::nullopt;
        const double value = checked(column, parsed(cell));
        return std::isfinite(value) ? std::optional(value) : std::nullopt;
    }

    template <typename Whole>
    Whole whole(Column column)
    {
        const double value = parsed(text(column)).value_or(-1);
        const bool fits = value >= 0 && value == std::floor(value)
                          && value < std::ldexp(1, std::numeric_limits<Whole>::digits);
        return checked(column, fits ? std::optional(Whole(value)) : std::nullopt);
    }

    std::vector<TimedCost> curve()
    {
        std::vector<TimedCost> points;
        for (const std::string_view point : split(text(Column::Solutions))) {
            const std::size_t colon = std::min(point.find(':'), point.size() - 1);
            const TimedCost read{parseNumber<double>(point.substr(0, colon)).value_or(-1),
                                 parseNumber<double>(point.substr(colon + 1)).value_or(-1)};
            const bool isGood =
                read.seconds >= 0 && read.cost >= 0 && std::isfinite(read.seconds + read.cost);
            points.push_back(
                checked(Column::Solutions, isGood ? std::optional(read) : std::nullopt));
        }
        return points;
    }

    const Sheet& m_sheet;
    std::size_t m_headerCount = 0;
    std::array<std::size_t, Column::FixedCount> m_places{}; ///< past the end for one that is absent
    std::vector<std::size_t> m_otherPlaces;
    std::optional<char> m_decimalMark;
    Result<> m_status;
};

} // namespace

Result<> readBenchRows(LineReader& lines, Notes& notes, const std::function<void(BenchRow)>& take)
{
    Sheet sheet = resultsSheet(lines);
    BenchRowReader reader(sheet);
    bool hasResults = false;
    SkippedRows remarks;
    Result<bool> hasRow;
    while ((hasRow = sheet.next()).value_or(false)) {
        if (const auto followed = reader.followHeader(); !followed)
            return lines.failHere(followed.error().cause);
        if (std::exchange(hasResults, true) && reader.isRemark()) {
            remarks.add({.line = lines.lineNumber()});
            continue;
        }
        auto row = reader.read();
        if (!row)
            return lines.failHere(row.error().cause);
        take(std::move(*row));
    }
    PATHSCOPE_TRY(hasRow);
    if (sheet.header().empty()) {
        TableRow required = BenchColumns().header();
        required.resize(BenchColumns::requiredCount);
        return fail(Text::tr("no line names the columns of benchmark results, which are {0}",
                             joined(required)),
                    lines.name());
    }
    if (remarks.count > 0)
        notes.push_back(
            Text::tr("{0}:{1}: this line holds no result, and is skipped. Such lines: {2}",
                     lines.name(), remarks.first.line, remarks.count));
    return {};
}

} // namespace pathscope

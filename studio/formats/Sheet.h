// CSV as spreadsheets save it: with any separator, title rows, and the columns in any order.
#pragma once

#include "formats/LineReader.h"
#include "formats/Table.h"

namespace pathscope {

/// Streams the rows below a header. Columns are named in lower case, with _ between words.
class Sheet
{
public:
    /// A header is any line that has all the `landmarks` among its names.
    Sheet(LineReader& lines, TableRow landmarks)
        : m_lines(lines)
        , m_landmarks(std::move(landmarks))
    {}

    /// Moves to the next row that is not empty. False at the end.
    Result<bool> next();

    /// Empty until one is found.
    const TableRow& header() const { return m_header; }
    /// The same names as they were written.
    const TableRow& titles() const { return m_titles; }
    /// How many headers have been passed.
    std::size_t headerCount() const { return m_headerCount; }
    char separator() const { return m_separator; }
    /// By its place in the header. Nothing if there is no such column, or the row ends before it.
    std::optional<std::string_view> field(std::size_t place) const;
    /// The same, with its line breaks and blank lines. Empty if there is none.
    std::string verbatimField(std::size_t place) const;
    /// The line on which the row begins.
    std::uint64_t firstLine() const { return m_firstLine; }

    /// The name that the header gives a column with this title.
    static std::string columnOf(std::string_view title);

private:
    bool takeHeader(std::string_view line);
    Result<> takeRow(std::string text);

    LineReader& m_lines;
    TableRow m_landmarks;
    char m_separator = ',';
    TableRow m_header;
    TableRow m_titles;
    std::size_t m_headerCount = 0;
    TableRow m_fields;
    std::string m_verbatim;
    std::uint64_t m_firstLine = 0;
};

/// That of a benchmark's rows.
inline Sheet resultsSheet(LineReader& lines)
{
    return {lines, {"scenario", "algorithm"}};
}

/// Reads a number whose digits may be grouped. Only a text such as 1,234, which may be either a
/// fraction or a thousand, needs `decimalMark`.
std::optional<double> parseSheetNumber(std::string_view text, char decimalMark);

} // namespace pathscope

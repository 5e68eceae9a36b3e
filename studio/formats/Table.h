// Tables of text as CSV, Markdown and LaTeX. In each, what a user wrote stays plain text.
#pragma once

#include "base/Result.h"

#include <optional>
#include <set>
#include <vector>

namespace pathscope {

using TableRow = std::vector<std::string>;

struct Table
{
    TableRow header;
    std::vector<TableRow> rows;
    Notes notes;    ///< below a Markdown table, and as comments below a LaTeX one
    Notes warnings; ///< before those, and typeset, since the table misleads without them
    /// Whether the first column names groups of neighbouring rows, and the second the rows.
    bool isGrouped = false;
    std::set<std::pair<std::size_t, std::size_t>> bold; ///< rows and columns
};

/// One line, with its newline. A text that a spreadsheet would run as a formula gets an apostrophe.
std::string csvLine(const TableRow& row);
/// The reverse. Nothing if a quote is left open.
std::optional<TableRow> parseCsvLine(std::string_view line, char separator);

/// In aligned columns, for a terminal.
std::string plainTextOf(const Table& table);

/// Fails unless saveTable() knows the extension.
Result<> checkTableName(const std::string& path);
/// By the extension: .csv, .md or .tex, which needs the package booktabs.
Result<> saveTable(const Table& table, const std::string& path);

} // namespace pathscope

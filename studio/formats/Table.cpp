#include "formats/Table.h"

#include "base/Strings.h"
#include "formats/Files.h"

namespace pathscope {

namespace {

bool looksLikeFormula(std::string_view text)
{
    return !text.empty() && std::string_view("=+-@\t'").find(text[0]) != std::string_view::npos
           && !parseNumber<double>(text);
}

std::string escaped(std::string_view text, std::string (*escape)(char))
{
    std::string result;
    for (const char symbol : text)
        result += escape(symbol == '\n' || symbol == '\r' ? ' ' : symbol);
    return result;
}

std::string csvField(std::string_view text)
{
    std::string field = looksLikeFormula(text) ? "'" : "";
    field += escaped(text, [](char symbol) { return std::string(symbol == '"' ? 2 : 1, symbol); });
    return field.find_first_of(",;\t\"") == std::string::npos ? field : '"' + field + '"';
}

std::string markdownField(std::string_view text)
{
    return escaped(text, [](char symbol) {
        const bool isSpecial =
            std::string_view("\\`*_[]<>|&$~#!").find(symbol) != std::string_view::npos;
        return isSpecial ? std::string{'\\', symbol} : std::string{symbol};
    });
}

std::string latexField(std::string_view text)
{
    return escaped(text, [](char symbol) -> std::string {
        switch (symbol) {
        case '\\':
            return "\\textbackslash{}";
        case '~':
            return "\\textasciitilde{}";
        case '^':
            return "\\textasciicircum{}";
        case '<':
            return "\\textless{}";
        case '>':
            return "\\textgreater{}";
        case '|':
            return "\\textbar{}";
        case '[':
        case '*':
            return {'{', symbol, '}'};
        default:
            return std::string_view("&%$#_{}").find(symbol) != std::string_view::npos
                       ? std::string{'\\', symbol}
                       : std::string{symbol};
        }
    });
}

std::string joinedFields(const TableRow& row, std::string (*field)(std::string_view),
                         std::string_view separator)
{
    std::string line;
    for (const std::string& text : row)
        line.append(&text == row.data() ? "" : separator).append(field(text));
    return line;
}

std::string markdownOf(const Table& table)
{
    const auto line = [](const TableRow& row) {
        return "| " + joinedFields(row, markdownField, " | ") + " |\n";
    };
    TableRow rule(table.header.size(), "---:");
    rule.front() = "---";
    std::string text = line(table.header) + line(rule);
    for (const TableRow& row : table.rows)
        text += line(row);
    text += '\n';
    for (const std::string& warning : table.warnings)
        text += "- **" + markdownField(warning) + "**\n";
    for (const std::string& note : table.notes)
        text += "- " + markdownField(note) + '\n';
    return text;
}

std::string latexOf(const Table& table)
{
    const auto line = [](const TableRow& row) {
        return joinedFields(row, latexField, " & ") + " \\\\\n";
    };
    std::string text = "\\begin{tabular}{l" + std::string(table.header.size() - 1, 'r')
                       + "}\n\\hline\n" + line(table.header) + "\\hline\n";
    for (const TableRow& row : table.rows)
        text += line(row);
    text += "\\hline\n";
    for (const std::string& warning : table.warnings)
        text +=
            fmt::format("\\multicolumn{{{}}}{{p{{0.9\\linewidth}}}}{{\\footnotesize {}}} \\\\\n",
                        table.header.size(), latexField(warning));
    text += "\\end{tabular}\n";
    for (const std::string& note : table.notes)
        text += "% " + latexField(note) + '\n';
    return text;
}

} // namespace

std::string csvLine(const TableRow& row)
{
    return joinedFields(row, csvField, ",") + '\n';
}

std::optional<TableRow> parseCsvLine(std::string_view line, char separator)
{
    TableRow row(1);
    bool isQuoted = false;
    for (std::size_t index = 0; index < line.size(); ++index) {
        if (isQuoted && line.substr(index, 2) == "\"\"")
            row.back() += line[index++];
        else if (line[index] == '"')
            isQuoted = !isQuoted;
        else if (line[index] == separator && !isQuoted)
            row.emplace_back();
        else
            row.back() += line[index];
    }
    for (std::string& field : row)
        field.erase(0, field.starts_with('\'') && looksLikeFormula(field.substr(1)) ? 1 : 0);
    return isQuoted ? std::nullopt : std::optional(row);
}

Result<> checkTableName(const std::string& path)
{
    if (hasSuffix(path, ".csv") || hasSuffix(path, ".md") || hasSuffix(path, ".tex"))
        return {};
    return wrongSuffix(path, ".csv .md .tex");
}

Result<> saveTable(const Table& table, const std::string& path)
{
    PATHSCOPE_TRY(checkTableName(path));
    if (hasSuffix(path, ".md"))
        return writeFile(path, markdownOf(table));
    if (hasSuffix(path, ".tex"))
        return writeFile(path, latexOf(table));
    std::string text = csvLine(table.header);
    for (const TableRow& row : table.rows)
        text += csvLine(row);
    return writeFile(path, text);
}

} // namespace pathscope

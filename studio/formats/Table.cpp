#include "formats/Table.h"

#include "base/Strings.h"
#include "formats/Files.h"

#include <QRegularExpression>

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
    const std::string plain = escaped(text, [](char symbol) -> std::string {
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
    QString field = QString::fromStdString(plain).replace(QRegularExpression("-(?=-)"), "-{}");
    // pdfLaTeX knows these only as mathematics.
    static const QString symbols = "µαβγδεζηθικλμνξπρστυφχψωϵΓΔΘΛΞΠΣΦΨΩ≤≥≠≈∞→√−";
    static const QStringList commands =
        QString("mu alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi "
                "rho sigma tau upsilon varphi chi psi omega epsilon Gamma Delta Theta Lambda Xi Pi "
                "Sigma Phi Psi Omega leq geq neq approx infty rightarrow surd mathord-")
            .split(' ');
    for (qsizetype index = 0; index < symbols.size(); ++index)
        field.replace(symbols[index], "$\\" + commands[index] + '$');
    return field.replace("–", "--").toStdString();
}

std::string joinedFields(const TableRow& row, std::string (*field)(std::string_view),
                         std::string_view separator)
{
    std::string line;
    for (const std::string& text : row)
        line.append(&text == row.data() ? "" : separator).append(field(text));
    return line;
}

std::size_t nameColumnsOf(const Table& table)
{
    return table.isGrouped ? 2 : 1;
}

bool continuesGroup(const Table& table, std::size_t row)
{
    return table.isGrouped && row > 0 && table.rows[row].front() == table.rows[row - 1].front();
}

/// A row for people: a group is named only once, and `boldForm` has {} for a bold field.
std::string typesetRow(const Table& table, std::size_t row, std::string (*field)(std::string_view),
                       std::string_view separator, std::string_view boldForm)
{
    TableRow fields;
    for (const std::string& text : table.rows[row]) {
        const bool isBold = table.bold.contains({row, fields.size()});
        fields.push_back(isBold ? fmt::format(fmt::runtime(boldForm), field(text)) : field(text));
    }
    if (continuesGroup(table, row))
        fields.front().clear();
    return joined(fields, separator);
}

std::string markdownOf(const Table& table)
{
    TableRow rule(table.header.size(), "---:");
    std::fill_n(rule.begin(), nameColumnsOf(table), "---");
    std::string text = fmt::format(
        "| {} |\n| {} |\n", joinedFields(table.header, markdownField, " | "), joined(rule, " | "));
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        text += "| " + typesetRow(table, row, markdownField, " | ", "**{}**") + " |\n";
    text += '\n';
    for (const std::string& warning : table.warnings)
        text += "- **" + markdownField(warning) + "**\n";
    for (const std::string& note : table.notes)
        text += "- " + markdownField(note) + '\n';
    return text;
}

std::string latexOf(const Table& table)
{
    const std::size_t names = nameColumnsOf(table);
    std::string text = fmt::format(
        "\\begin{{tabular}}{{{}{}}} % needs \\usepackage{{booktabs}}\n\\toprule\n{} \\\\\n",
        std::string(names, 'l'), std::string(table.header.size() - names, 'r'),
        joinedFields(table.header, latexField, " & "));
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (row == 0 || (table.isGrouped && !continuesGroup(table, row)))
            text += "\\midrule\n";
        text += typesetRow(table, row, latexField, " & ", "\\textbf{{{}}}") + " \\\\\n";
    }
    text += "\\bottomrule\n";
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
    row.reserve(std::ranges::count(line, separator) + 1);
    bool isQuoted = false;
    const auto isMark = [&](char symbol) {
        return symbol == '"' || (symbol == separator && !isQuoted);
    };
    while (!line.empty()) {
        const std::size_t plain = std::ranges::find_if(line, isMark) - line.begin();
        row.back() += line.substr(0, plain);
        line.remove_prefix(plain);
        if (isQuoted && line.starts_with("\"\"")) {
            row.back() += '"';
            line.remove_prefix(1);
        } else if (line.starts_with('"')) {
            isQuoted = !isQuoted;
        } else if (!line.empty()) {
            row.emplace_back();
        }
        line.remove_prefix(line.empty() ? 0 : 1);
    }
    for (std::string& field : row)
        field.erase(0, field.starts_with('\'') && looksLikeFormula(field.substr(1)) ? 1 : 0);
    return isQuoted ? std::nullopt : std::optional(row);
}

std::string plainTextOf(const Table& table)
{
    std::vector<TableRow> rows{table.header};
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        rows.push_back(table.rows[row]);
        if (continuesGroup(table, row))
            rows.back().front().clear();
    }
    std::vector<qsizetype> widths(table.header.size());
    for (const TableRow& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column)
            widths[column] = std::max(widths[column], QString::fromStdString(row[column]).size());
    }
    std::string text;
    for (TableRow& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column)
            row[column] = column < nameColumnsOf(table)
                              ? fmt::format("{:<{}}", row[column], widths[column])
                              : fmt::format("{:>{}}", row[column], widths[column]);
        text += joined(row, "  ") + '\n';
    }
    return text;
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

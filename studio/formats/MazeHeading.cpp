// What people write above a maze.
#include "base/Strings.h"
#include "formats/MazeRows.h"
#include "grid/Map.h"

#include <QRegularExpression>

namespace pathscope {

namespace {

/// A row such as XSXX has no word, a row of truth values only those, and an array has brackets.
bool isProse(const MazeRow& row)
{
    static const QRegularExpression word(
        R"(\b(?!(?:(?i:true|false)|[XSEGABFT]+)\b)(?!\w*(\w)\1\1)\p{L}{3,}|\p{Lo}{2})",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression cells(R"([[{]|[\w.]#|#\.|\w\.\.\w|\.\.$|([,;\t][^,;\t]+){2})");
    constexpr std::size_t longestTitle = 200;
    if (row.text.size() > longestTitle)
        return false;
    const QString text = QString::fromStdString(row.text);
    return text.contains(word) && !text.contains(cells);
}

} // namespace

void dropTitle(MazeRows& rows, Notes& notes)
{
    const auto maze = std::ranges::find_if(
        rows, [](const MazeRow& row) { return !row.isBlank() && !isProse(row); });
    constexpr int mostLines = 3;
    const auto count = std::count_if(rows.begin(), maze, isProse);
    if (maze == rows.end() || count == 0 || count > mostLines)
        return;
    for (const MazeRow& row : std::span(rows.begin(), maze)) {
        if (!row.isBlank())
            notes.push_back(
                Text::tr("{0} is read as a title, and skipped", excerpt(trimmed(row.text))));
    }
    rows.erase(rows.begin(), maze);
}

void dropNumbering(MazeRows& rows, Notes& notes)
{
    const auto top = std::ranges::find_if_not(rows, &MazeRow::isBlank);
    const std::string_view numbers = top == rows.end() ? "" : trimmed(top->text);
    if (numbers.size() < 4 || std::all_of(top + 1, rows.end(), std::mem_fn(&MazeRow::isBlank)))
        return;
    for (std::size_t x = 0; x < numbers.size(); ++x) {
        const std::size_t digit = top->heavyWeights.empty() ? x % 10 : std::min<std::size_t>(x, 9);
        if (numbers[x] != char('0' + digit))
            return;
    }
    const bool hasCorner = top->text[0] == ' ';
    rows.erase(top);
    notes.push_back(Text::tr("the numbers of the columns and rows are skipped"));
    for (MazeRow& row : rows) {
        if (!hasCorner || row.text.find_first_of("0123456789") != 0)
            continue;
        if (row.text[0] == '9' && !row.heavyWeights.empty())
            row.heavyWeights.erase(row.heavyWeights.begin());
        row.text.erase(0, 1);
    }
}

std::optional<SizeLines> SizeLines::of(const MazeRows& rows, int count)
{
    SizeLines size;
    auto row = std::ranges::find_if_not(rows, &MazeRow::isBlank);
    for (; row != rows.end() && std::ssize(size.lines) < count; ++row) {
        // A spreadsheet fills the line up with separators.
        const auto words = split(row->text, " ,;\tx");
        if (words.empty())
            return std::nullopt;
        for (const std::string_view word : words) {
            const int number = parseNumber<int>(word).value_or(0);
            if (number < 2 || number > Map::longestSide || word[0] == '0')
                return std::nullopt;
            size.numbers.push_back(number);
        }
        size.lines.push_back({std::string(trimmed(row->text)), row->line});
    }
    if (size.numbers.size() > 2 || std::all_of(row, rows.end(), std::mem_fn(&MazeRow::isBlank)))
        return std::nullopt;
    size.below.assign(row, rows.end());
    return size;
}

bool SizeLines::describe(int width, int height) const
{
    // A lone number that is as long as a row is one: Pathscope writes weights so.
    if (lines.size() == numbers.size() && couldBeRowsOf(width))
        return false;
    const auto gives = [&](int across, int down) {
        return numbers.size() == 1 ? numbers[0] == down
                                   : std::ranges::is_permutation(numbers, std::array{across, down});
    };
    return gives(width, height)
           || (width % 2 == 1 && height % 2 == 1 && gives(width / 2, height / 2));
}

bool SizeLines::couldBeRowsOf(int width) const
{
    return std::ranges::all_of(lines, [&](const MazeRow& row) {
        const auto cells = split(row.text, " ,;\t");
        return width == (cells.size() == 1 ? std::ssize(cells[0]) : std::ssize(cells));
    });
}

} // namespace pathscope

#include "formats/MazeRows.h"

#include "base/Strings.h"
#include "grid/Map.h"

#include <ranges>

namespace pathscope {

namespace {

/// Web pages keep spaces by making them unbreakable, and programs print walls as blocks or lines.
std::string inAscii(std::string_view line)
{
    static constexpr std::pair<QStringView, char16_t> spellings[] = {
        {u"\u00A0", ' '},
        {u"█", '#'},
        {u"─━═", '-'},
        {u"│┃║", '|'},
        {u"┌┐└┘├┤┬┴┼╴╵╶╷╭╮╯╰┏┓┗┛┣┫┳┻╋╸╹╺╻╔╗╚╝╠╣╦╩╬", '+'}};
    const QByteArrayView bytes(line);
    if (std::ranges::all_of(line, [](unsigned char each) { return each < 0x80; })
        || !bytes.isValidUtf8())
        return std::string(line);
    QString text = QString::fromUtf8(bytes);
    for (QChar& symbol : text) {
        for (const auto& [others, plain] : spellings)
            symbol = others.contains(symbol) ? QChar(plain) : symbol;
    }
    return text.toStdString();
}

/// Where the symbols of the rows that are not blank begin and end.
struct Outline
{
    explicit Outline(const MazeRows& rows)
    {
        auto filled = rows | std::views::filter(std::not_fn(&MazeRow::isBlank));
        const std::string& first = filled.front().text;
        std::size_t count = 0;
        std::uint64_t previousLine = 0;
        bool hasNeighbours = false;
        for (const MazeRow& row : filled) {
            const std::string_view symbols = trimmed(row.text);
            const std::size_t indent = symbols.data() - row.text.data();
            left = std::min(left, indent);
            right = std::max(right, indent + symbols.size());
            longest = std::max(longest, row.text.size());
            marksFloor = marksFloor || symbols.find_first_of(".0123456789") != std::string::npos;
            hasInnerSpaces = hasInnerSpaces || symbols.find(' ') != std::string::npos;
            hasEqualSymbols = hasEqualSymbols && symbols.size() == trimmed(first).size();
            hasEqualLines = hasEqualLines && row.text.size() == first.size();
            hasNeighbours = hasNeighbours || (count++ > 0 && row.line <= previousLine + 1);
            previousLine = row.line;
        }
        isDoubleSpaced = count > 2 && !hasNeighbours;
        isAligned = hasEqualSymbols && right - left == trimmed(first).size();
        const auto spans = [&](const std::string& row) {
            const auto isCorner = [](char symbol) { return symbol == '#' || symbol == '+'; };
            return row.size() >= right && isCorner(row[left]) && isCorner(row[right - 1]);
        };
        isFramed = spans(first) && spans(filled.back().text);
    }

    bool hasSpacesForFloor() const
    {
        return hasInnerSpaces || (marksFloor ? !hasEqualSymbols && hasEqualLines : !isAligned);
    }

    std::size_t left = std::string::npos;
    std::size_t right = 0;
    std::size_t longest = 0; ///< with the spaces at its end
    bool marksFloor = false; ///< with dots or digits
    bool hasInnerSpaces = false;
    bool hasEqualSymbols = true;
    bool hasEqualLines = true;
    bool isAligned = false;
    bool isDoubleSpaced = false;
    bool isFramed = false; ///< it has walls at its four corners, so nothing around it is floor
};

/// Drops the blank rows but those that are `width` spaces, and if `keepsInner`, those between
/// others.
void dropBlankRows(MazeRows& rows, std::size_t width, bool keepsInner, Notes& notes)
{
    auto filled = rows | std::views::filter(std::not_fn(&MazeRow::isBlank));
    const std::uint64_t first = filled.front().line;
    const std::uint64_t last = filled.back().line;
    bool dropsInner = false;
    std::erase_if(rows, [&](const MazeRow& row) {
        const bool isInner = row.line > first && row.line < last;
        const bool isFloor = (isInner && keepsInner)
                             || (row.text.size() == width && row.text == std::string(width, ' '));
        dropsInner = dropsInner || (isInner && row.isBlank() && !isFloor);
        return row.isBlank() && !isFloor;
    });
    if (dropsInner)
        notes.push_back(Text::tr("blank lines between the rows are skipped"));
}

} // namespace

Result<MazeRows> readMazeRows(LineReader& lines)
{
    // Enough for the tallest map with a blank line after each row.
    constexpr std::size_t mostLines = 4 * std::size_t(Map::longestSide);
    MazeRows rows;
    while (const auto line = lines.nextVerbatim()) {
        if (rows.size() == mostLines) {
            PATHSCOPE_TRY(checkIsNoPointList(rows));
            return fail(Text::tr("this text is too long for a maze, which has at most {0} rows",
                                 Map::longestSide));
        }
        if (!trimmed(*line).starts_with("```"))
            rows.push_back({inAscii(*line), lines.lineNumber()});
    }
    PATHSCOPE_TRY(lines.status());
    PATHSCOPE_TRY(checkIsNoPointList(rows));
    return rows;
}

Result<> squareUp(MazeRows& rows, Notes& notes)
{
    const Outline outline(rows);
    const bool hasSpaces = outline.hasSpacesForFloor();
    const bool hasMargins =
        !hasSpaces || outline.isFramed || (outline.marksFloor && !outline.hasEqualLines);
    const std::size_t left = hasMargins ? outline.left : 0;
    const std::size_t right = hasMargins ? outline.right : outline.longest;
    const bool mayHaveOpenRows = !outline.isDoubleSpaced && (!outline.isFramed || isDrawing(rows));
    dropBlankRows(rows, outline.isFramed ? std::string::npos : right, hasSpaces && mayHaveOpenRows,
                  notes);
    // Before short rows are filled up, which could take far more memory than the text did.
    if (hasSpaces)
        PATHSCOPE_TRY(Map::checkSize(std::int64_t(right - left), std::ssize(rows)));
    for (MazeRow& row : rows) {
        if (hasSpaces || row.isBlank()) {
            row.text.erase(0, left);
            row.text.resize(right - left, ' ');
        } else {
            row.text = std::string(trimmed(row.text));
        }
    }
    return {};
}

} // namespace pathscope

// Reads coordinates as they are pasted from web maps, GPS receivers and spreadsheets.
#include "base/Strings.h"
#include "formats/EventLineWords.h"
#include "io/Places.h"

#include <QRegularExpression>

namespace pathscope {

namespace {

/// Without brackets, and with plain minus signs and decimal points.
QString plainPairOf(std::string_view typed)
{
    static const QRegularExpression brackets(R"(^[(\[]|[)\]]$)");
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    QString text = QString::fromUtf8(typed.data(), qsizetype(typed.size())).simplified();
    text.remove(brackets).replace(QChar(0x2212), '-');
    // One comma between digits divides the pair. Two can only be decimal commas.
    if (!text.contains('.') && text.count(decimalComma) == 2)
        text.replace(decimalComma, ".");
    return text.trimmed();
}

std::optional<Extent> numberPairOf(const QString& text)
{
    static const QRegularExpression pair(R"(^\+?([^ ,;]+)(?: ?[,;] ?| )\+?([^ ,;]+)$)");
    const QRegularExpressionMatch match = pair.match(text);
    const auto x = parseNumber<double>(match.captured(1).toStdString());
    const auto y = parseNumber<double>(match.captured(2).toStdString());
    return x && y && std::isfinite(*x) && std::isfinite(*y) ? std::optional(Extent{*x, *y})
                                                            : std::nullopt;
}

struct Angle
{
    double degrees = 0;
    std::optional<bool> isLatitude; ///< if a letter says
};

/// `parts` are the sign, degrees, minutes and seconds.
std::optional<Angle> angleOf(const QString& letter, const QStringList& parts)
{
    const double minutes = parts[2].toDouble();
    const double seconds = parts[3].toDouble();
    const bool isNegative = parts[0] == "-";
    if (minutes >= 60 || seconds >= 60 || (isNegative && !letter.isEmpty()))
        return std::nullopt;
    const double size = parts[1].toDouble() + minutes / 60 + seconds / 3600;
    return Angle{isNegative || letter == "S" || letter == "W" ? -size : size,
                 letter.isEmpty() ? std::nullopt : std::optional(letter == "N" || letter == "S")};
}

std::optional<std::array<Angle, 2>> anglePairOf(const QString& text)
{
    static const QString number = R"((\d+(?:\.\d+)?))";
    static const QString angle =
        QString(R"(([-+]?)%1(?:(?: ?[°º] ?| )%1(?:(?: ?['′’] ?| )%1)?)? ?[°º'′’"″”]{0,2})")
            .arg(number);
    // The groups are alike in all three, so the letter's is empty where it does not stand.
    static const std::array layouts{"()" + angle + " ?([NSEW])", "([NSEW]) ?" + angle + "()",
                                    "()" + angle + "()"};
    for (const QString& layout : layouts) {
        // Without letters, only a sign or a comma tells where the first angle ends.
        const QString between = &layout == &layouts.back()
                                    ? R"((?: ?[,;] ?|(?<=[°º'′’"″”]) (?=[-+]?[\d.]+ ?[°º])))"
                                    : " ?[,;]? ?";
        const QStringList groups = QRegularExpression('^' + layout + between + layout + '$')
                                       .match(text.toUpper())
                                       .capturedTexts();
        if (groups.isEmpty())
            continue;
        const auto first = angleOf(groups[1] + groups[6], groups.mid(2, 4));
        const auto second = angleOf(groups[7] + groups[12], groups.mid(8, 4));
        if (first && second && (!first->isLatitude || first->isLatitude != second->isLatitude))
            return std::array{*first, *second};
    }
    return std::nullopt;
}

} // namespace

Result<Place> parsePlace(std::string_view text, Notation notation)
{
    if (notation == Notation::ColumnRow)
        return parsePoint(text).map([](Point cell) {
            return Place{Notation::ColumnRow, {double(cell.x), double(cell.y)}};
        });
    const QString plain = plainPairOf(text);
    if (const auto numbers = numberPairOf(plain))
        return Place{notation, *numbers};
    if (notation == Notation::World)
        return fail(Text::tr("{0} is not a place; write it as X,Y", excerpt(text)));
    const auto angles = anglePairOf(plain);
    if (!angles)
        return fail(Text::tr("{0} is not a place; write two numbers of degrees, or as in "
                             "42°27'49\"N 1°29'29\"E",
                             excerpt(text)));
    const auto& [first, second] = *angles;
    if (first.isLatitude)
        notation = *first.isLatitude ? Notation::LatLon : Notation::LonLat;
    return Place{notation, {first.degrees, second.degrees}};
}

} // namespace pathscope

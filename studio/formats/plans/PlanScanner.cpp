#include "formats/plans/PlanScanner.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

constexpr std::array<std::string_view, 4> axisHeadings{"X_PLUS", "Y_PLUS", "X_MINUS", "Y_MINUS"};
constexpr std::array<std::string_view, 4> compassHeadings{"E", "S", "W", "N"};

} // namespace

std::optional<Heading> headingNamed(std::string_view name)
{
    const auto is = [name](std::string_view capitals) {
        return std::ranges::equal(name, capitals, [](char given, char capital) {
            return given == capital || (capital != '_' && given == capital - 'A' + 'a');
        });
    };
    for (std::size_t heading = 0; heading < axisHeadings.size(); ++heading) {
        if (is(axisHeadings[heading]) || is(compassHeadings[heading]))
            return Heading(heading);
    }
    return std::nullopt;
}

std::string_view nameOf(Heading heading)
{
    return axisHeadings[std::size_t(heading)];
}

Result<Pose> poseAt(Point cell, Heading heading)
{
    if (!Pose::canHold(cell))
        return fail(Text::tr("the cell {0} is far beyond any map", toText(cell)));
    return Pose(cell, heading);
}

std::string_view PlanScanner::takeWord()
{
    skipSpace();
    const char* const first = m_next;
    while (m_next != m_end && (unsigned((*m_next | ' ') - 'a') < 26 || *m_next == '_'))
        ++m_next;
    return {first, m_next};
}

bool PlanScanner::takeHeading(Heading& heading)
{
    const auto named = headingNamed(takeWord());
    heading = named.value_or(heading);
    m_hasMetHeadings = true;
    return named.has_value();
}

Result<> PlanScanner::takePoses(Axes axes, std::vector<Pose>& poses)
{
    while (!isAtEnd()) {
        const PlanScanner before = *this;
        Point cell;
        Heading heading = Heading::East;
        if (!take('(') || !takeNumber(cell.x) || !take(',') || !takeNumber(cell.y))
            return before.expected(Text::tr("a cell such as (3,4)"));
        if (!take(')') && !(take(',') && takeHeading(heading) && take(')')))
            return before.expected(Text::tr("a cell such as (3,4) or (3,4,X_PLUS)"));
        if (axes == Axes::RowThenColumn)
            std::swap(cell.x, cell.y);
        if (!Pose::canHold(cell))
            return tl::unexpected(poseAt(cell).error());
        poses.emplace_back(cell, heading);
        if (!take(',') && take('-'))
            take('>');
    }
    return {};
}

tl::unexpected<Error> PlanScanner::expected(const std::string& wanted) const
{
    if (trimmed(rest()).empty())
        return fail(Text::tr("{0} is missing at the end", wanted));
    return fail(Text::tr("{0} should stand at {1}", wanted, excerpt(trimmed(rest()))));
}

bool beginsWithCell(PlanScanner scanner)
{
    int number = 0;
    return scanner.take('(') && scanner.takeNumber(number) && scanner.take(',');
}

} // namespace pathscope

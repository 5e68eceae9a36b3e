#pragma once

#include "formats/plans/PlanFile.h"

namespace pathscope {

/// Enough for a line of the most agents, or of the most steps.
inline constexpr std::size_t longestPlanLine = 1 << 28;

/// From such as "E" or "X_PLUS", in any case.
std::optional<Heading> headingNamed(std::string_view name);
/// As mapf-visualizer has it.
std::string_view nameOf(Heading heading);

/// Fails for a cell that no pose can hold.
Result<Pose> poseAt(Point cell, Heading heading = Heading::East);

/// Takes a line of a plan apart from the left. Space between its pieces makes no difference.
class PlanScanner
{
public:
    enum class Axes { XThenY, RowThenColumn };

    explicit PlanScanner(std::string_view line)
        : m_next(line.data())
        , m_end(line.data() + line.size())
    {}

    bool isAtEnd()
    {
        skipSpace();
        return m_next == m_end;
    }
    std::string_view rest() const { return {m_next, m_end}; }

    /// Each of these moves on only if it finds what it is asked for.
    bool take(char symbol)
    {
        if ((m_next == m_end || *m_next != symbol) && (isAtEnd() || *m_next != symbol))
            return false;
        ++m_next;
        return true;
    }

    /// Gives its place among the symbols, or npos.
    std::size_t takeOneOf(std::string_view symbols)
    {
        const std::size_t place = isAtEnd() ? std::string_view::npos : symbols.find(*m_next);
        m_next += place == std::string_view::npos ? 0 : 1;
        return place;
    }

    /// Of up to nine digits.
    bool takeNumber(int& number)
    {
        const bool isNegative = take('-');
        const char* const first = m_next;
        unsigned value = 0;
        for (; m_next != m_end && unsigned(*m_next - '0') < 10; ++m_next)
            value = value * 10 + unsigned(*m_next - '0');
        if (m_next == first || m_next - first > 9) {
            m_next = first - int(isNegative);
            return false;
        }
        number = isNegative ? -int(value) : int(value);
        return true;
    }

    /// Letters and underscores; empty if there are none.
    std::string_view takeWord();

    /// Adds the rest of the line to `poses`: cells such as (3,4) or (3,4,X_PLUS), with commas or
    /// arrows between them.
    Result<> takePoses(Axes axes, std::vector<Pose>& poses);
    bool hasMetHeadings() const { return m_hasMetHeadings; }

    /// Says that `wanted` should have come next.
    tl::unexpected<Error> expected(const std::string& wanted) const;

private:
    void skipSpace()
    {
        while (m_next != m_end && (*m_next == ' ' || *m_next == '\t'))
            ++m_next;
    }
    bool takeHeading(Heading& heading);

    const char* m_next;
    const char* m_end;
    bool m_hasMetHeadings = false;
};

/// Whether a cell such as (3,4) comes next.
bool beginsWithCell(PlanScanner scanner);

/// Hands each line to the reader's takeLine(), and calls its finish(). Errors get their place.
template <typename Reader>
Result<PlanFile> readPlanLines(Reader reader, LineReader& lines, const Task& task)
{
    lines.setLongestLine(longestPlanLine);
    while (const auto line = lines.next()) {
        PATHSCOPE_TRY(task.advance(lines.progress(), 1));
        if (const auto taken = reader.takeLine(*line); !taken)
            return lines.failHere(taken.error().cause);
    }
    PATHSCOPE_TRY(lines.status());
    return inFile(lines.name(), reader.finish());
}

} // namespace pathscope

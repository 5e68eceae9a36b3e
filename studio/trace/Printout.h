#pragma once

#include "trace/EventLog.h"

namespace pathscope {

/// What an algorithm printed, by lines. Only the end of a flood is kept.
class Printout
{
public:
    static constexpr Position untied = ~Position{0};

    struct Line
    {
        std::size_t begin;
        Position position; ///< how many events came before it, where that is known
    };

    void add(std::string_view printed, Position position = untied);

    const std::string& text() const { return m_text; }
    const std::vector<Line>& lines() const { return m_lines; }
    /// Without its line ending.
    std::string_view textOf(std::size_t line) const;

private:
    void dropOldLines();

    std::string m_text;
    std::vector<Line> m_lines;
};

} // namespace pathscope

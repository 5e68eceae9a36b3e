#include "trace/Printout.h"

namespace pathscope {

namespace {

constexpr std::size_t keptBytes = 1 << 20;

} // namespace

void Printout::add(std::string_view printed, Position position)
{
    while (!printed.empty()) {
        if (m_text.empty() || m_text.back() == '\n')
            m_lines.push_back({m_text.size(), position});
        const std::size_t size = std::min(printed.find('\n'), printed.size() - 1) + 1;
        m_text += printed.substr(0, size);
        printed.remove_prefix(size);
    }
    if (m_text.size() > 2 * keptBytes)
        dropOldLines();
}

void Printout::dropOldLines()
{
    constexpr std::string_view gap = "[…]";
    const std::size_t cut = m_text.size() - keptBytes;
    // The line that is cut through stays, as its end.
    m_lines.erase(m_lines.begin(),
                  std::prev(std::ranges::upper_bound(m_lines, cut, {}, &Line::begin)));
    m_text.replace(0, cut, gap);
    for (Line& line : m_lines)
        line.begin = line.begin <= cut ? 0 : line.begin - cut + gap.size();
}

std::string_view Printout::textOf(std::size_t line) const
{
    const std::size_t end = line + 1 < m_lines.size() ? m_lines[line + 1].begin : m_text.size();
    std::string_view text = std::string_view(m_text).substr(0, end).substr(m_lines[line].begin);
    while (text.ends_with('\n') || text.ends_with('\r'))
        text.remove_suffix(1);
    return text;
}

} // namespace pathscope

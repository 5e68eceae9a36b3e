#include "solvers/ProgramOutput.h"

#include "base/Strings.h"
#include "formats/LineReader.h"
#include "formats/Maze.h"

namespace pathscope {

namespace {

/// Whether a search of a maze with `own` in a cell could print `shown` there.
bool mayShow(char own, char shown)
{
    if (shown == '#' || shown == '^' || shown == '$')
        return shown == own;
    return own != '#' || shown == '@';
}

} // namespace

ProgramOutput::ProgramOutput(Run& run)
    : m_run(run)
    , m_events(run)
{}

std::optional<Halt> ProgramOutput::consume(std::string& output)
{
    std::size_t begin = 0;
    std::optional<Halt> halt;
    for (std::size_t end = output.find('\n', m_scanned); end != std::string::npos && !halt;
         end = output.find('\n', begin)) {
        ++m_lineNumber;
        halt = decode(
            trimmed(withoutByteOrderMark(std::string_view(output).substr(begin, end - begin))));
        begin = end + 1;
    }
    m_scanned = output.erase(0, begin).size();
    if (const std::size_t longest = m_run.problem().map.geometry().cellCount() * 16 + (1 << 20);
        !halt && output.size() > longest)
        halt = {Status::Crashed, Text::tr("this line is longer than {0} characters", longest)};
    if (const auto flushed = m_fornax ? m_fornax->flush() : m_events.flush(); !flushed)
        return Halt{Status::Stopped, flushed.error().cause};
    if (halt)
        halt->message = Text::tr("line {0} of its output: {1}", m_lineNumber, halt->message);
    return halt;
}

Outcome ProgramOutput::outcome() const
{
    Outcome outcome = m_fornax ? m_fornax->outcome() : m_events.outcome();
    if (outcome.status == Status::Solved && !outcome.cost())
        outcome.end(Status::InvalidPath,
                    Text::tr("the solved line marks no path from the start to the goal"));
    if (m_isFirst)
        outcome.end(Status::Crashed, Text::tr("it printed nothing"));
    return outcome;
}

Outcome ProgramOutput::outcomeAfter(const Halt& halt) const
{
    Outcome outcome = m_events.unfinishedOutcome();
    outcome.end(halt.status, halt.message);
    outcome.settleForBest();
    return outcome;
}

std::optional<Halt> ProgramOutput::decode(std::string_view line)
{
    if (line.empty())
        return std::nullopt;
    if (std::exchange(m_isFirst, false) && lowered(line).starts_with("rows"))
        return beginFornax(line);
    if (auto halt = m_fornax ? checkMaze(line) : std::nullopt)
        return halt;
    if (const auto decoded = m_fornax ? m_fornax->decode(line) : m_events.decode(line); !decoded)
        return Halt{Status::Crashed, decoded.error().cause};
    return std::nullopt;
}

std::optional<Halt> ProgramOutput::beginFornax(std::string_view header)
{
    const auto size = parseFornaxHeader(header);
    if (!size)
        return Halt{Status::Crashed, size.error().cause};
    const Map& map = m_run.problem().map;
    if (*size != Point{map.width(), map.height()})
        return Halt{Status::InvalidPath,
                    Text::tr("the trace needs {0} x {1} cells, but the map has {2} x {3}", size->x,
                             size->y, map.width(), map.height())};
    m_fornax.emplace(m_run);
    m_maze = mazeText(m_run.problem(), "");
    return std::nullopt;
}

/// The first grid, and each solved one, must have the walls and the ends that the program was
/// given.
std::optional<Halt> ProgramOutput::checkMaze(std::string_view line)
{
    const auto symbols = FornaxDecoder::symbolsOf(line, m_maze.size());
    if (!symbols || (std::exchange(m_hasShownMaze, true) && !line.starts_with('|')))
        return std::nullopt;
    const auto [own, shown] = std::ranges::mismatch(m_maze, *symbols, mayShow);
    if (own == m_maze.end())
        return std::nullopt;
    const auto index = int(own - m_maze.begin());
    const int width = m_run.problem().map.width();
    return Halt{Status::InvalidPath,
                Text::tr("this is another maze: it has {0} at {1}, but the maze given has {2}",
                         excerpt({shown, shown + 1}), toText(Point{index % width, index / width}),
                         excerpt({own, own + 1}))};
}

} // namespace pathscope

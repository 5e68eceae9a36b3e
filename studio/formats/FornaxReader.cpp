#include "formats/Fornax.h"
#include "formats/FornaxDecoder.h"
#include "formats/Maze.h"
#include "grid/Regions.h"

namespace pathscope {

namespace {

struct Stream
{
    LineReader lines;
    std::shared_ptr<Run> run;
    FornaxDecoder decoder;
    bool knowsMoves;

    Result<> decode(std::string_view line)
    {
        const auto decoded = decoder.decode(line);
        return decoded ? decoded : lines.failHere(decoded.error().cause);
    }

    Result<> decodeRest(const Task& task)
    {
        while (const auto line = lines.next()) {
            PATHSCOPE_TRY(decode(*line));
            PATHSCOPE_TRY(lines.lineNumber() % 1024 == 0 ? task.advance(lines.progress(), 1)
                                                         : task.proceed());
        }
        return lines.status();
    }

    Result<> load(const Task& task)
    {
        Result<> result = decodeRest(task);
        if (auto flushed = decoder.flush(); result)
            result = inFile(lines.name(), std::move(flushed));
        Outcome outcome = decoder.outcome();
        if (!result)
            outcome.end(Status::Stopped, result.error().message());
        else if (outcome.status == Status::NoPath && mayHaveAPath())
            outcome.end(Status::Stopped, Text::tr("the solution ends before it reaches the goal"));
        else if (outcome.status == Status::Solved && !outcome.route)
            explainMissingRoute(outcome);
        run->finish(outcome);
        return result;
    }

    void explainMissingRoute(Outcome& outcome) const
    {
        if (!run->problem().start || !run->problem().goal)
            return;
        if (knowsMoves)
            outcome.end(Status::InvalidPath,
                        Text::tr("the solved line marks no path from the start to the goal"));
        else
            outcome.notices.push_back(
                Text::tr("the solved line marks no path of 4 moves, so its path is not checked"));
    }

    /// A file cannot say whether its solver gave up or was cut short, but its maze can.
    bool mayHaveAPath() const
    {
        const Problem& problem = run->problem();
        const Position first = run->log().find({EventKind::Visit}, 0);
        const Geometry geometry = problem.map.geometry();
        const Point from = problem.start.value_or(
            geometry.pointOf(first < run->log().size() ? run->log()[first].node() : noCell));
        return !geometry.contains(from)
               || canReach(SearchGrid(problem.map, problem.rules), from, problem.goal.value());
    }
};

} // namespace

Result<Opened> openFornax(LineReader lines, RuleChoices chosen)
{
    const auto size = parseFornaxHeader(lines.next().value_or(""));
    PATHSCOPE_TRY(lines.status());
    if (!size)
        return lines.failHere(size.error().cause);
    const std::size_t cellCount = std::size_t(size->x) * size->y;
    lines.setLongestLine(2 * cellCount + (1 << 20));

    std::uint64_t skipped = 0;
    for (; const auto line = lines.next(); ++skipped) {
        const auto symbols = FornaxDecoder::symbolsOf(*line, cellCount);
        if (!symbols)
            continue;
        const std::string first(*line);
        Problem problem = mazeFromSymbols(*symbols, size->x);
        problem.rules = chosen.over(problem.rules);
        const auto run = std::make_shared<Run>(
            problem, RunInfo{.origin = RunInfo::Origin::File, .name = fileNameOf(lines.name())});
        const auto stream = std::make_shared<Stream>(
            Stream{std::move(lines), run, FornaxDecoder(*run), chosen.diagonals.has_value()});
        for (; skipped > 0; --skipped)
            PATHSCOPE_TRY(stream->decode(""));
        PATHSCOPE_TRY(stream->decode(first));
        return Opened{
            {problem, {{run}}}, {}, [stream](const Task& task) { return stream->load(task); }};
    }
    PATHSCOPE_TRY(lines.status());
    return fail(Text::tr("no line has the {0} cells that the header gives", cellCount),
                lines.name());
}

} // namespace pathscope

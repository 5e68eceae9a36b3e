#include "host/ProgramRun.h"

#include "base/Strings.h"
#include "formats/EventLines.h"
#include "formats/FornaxDecoder.h"
#include "formats/LineReader.h"
#include "formats/Maze.h"

#include <QDir>
#include <QTemporaryFile>

namespace pathscope {

namespace {

/// Decodes whichever of the two kinds of output the first line shows it to be.
class OutputDecoder
{
public:
    explicit OutputDecoder(Run& run)
        : m_run(run)
        , m_events(run)
    {}

    /// Takes the whole lines from the front of `output`.
    Result<> consume(std::string& output)
    {
        std::size_t begin = 0;
        Result<> result;
        for (std::size_t end = output.find('\n', m_scanned); end != std::string::npos && result;
             end = output.find('\n', begin)) {
            ++m_lineNumber;
            result = decode(
                trimmed(withoutByteOrderMark(std::string_view(output).substr(begin, end - begin))));
            begin = end + 1;
        }
        m_scanned = output.erase(0, begin).size();
        if (const std::size_t longest = m_run.problem().map.geometry().cellCount() * 16 + (1 << 20);
            result && output.size() > longest)
            result = fail(Text::tr("this line is longer than {0} characters", longest));
        m_full = m_fornax ? m_fornax->flush() : m_events.flush();
        return result ? result
                      : fail(Text::tr("line {0} of its output: {1}", m_lineNumber,
                                      result.error().cause));
    }

    /// An error once the log can take no more.
    const Result<>& logStatus() const { return m_full; }

    Outcome outcome() const
    {
        Outcome outcome = m_fornax ? m_fornax->outcome() : m_events.outcome();
        if (outcome.status == Status::Solved && !outcome.route)
            outcome.end(Status::InvalidPath,
                        Text::tr("the solved line marks no path from the start to the goal"));
        if (m_isFirst)
            outcome.end(Status::Crashed, Text::tr("it printed nothing"));
        return outcome;
    }

private:
    Result<> decode(std::string_view line)
    {
        if (line.empty())
            return {};
        if (!std::exchange(m_isFirst, false) || !lowered(line).starts_with("rows"))
            return m_fornax ? m_fornax->decode(line) : m_events.decode(line);
        const auto size = parseFornaxHeader(line);
        PATHSCOPE_TRY(size);
        const Map& map = m_run.problem().map;
        if (*size != Point{map.width(), map.height()})
            return fail(Text::tr("the trace needs {0} x {1} cells, but the map has {2} x {3}",
                                 size->x, size->y, map.width(), map.height()));
        m_fornax.emplace(m_run);
        return {};
    }

    Run& m_run;
    EventLineDecoder m_events;
    std::optional<FornaxDecoder> m_fornax;
    Result<> m_full;
    bool m_isFirst = true;
    std::size_t m_scanned = 0;
    std::uint64_t m_lineNumber = 0;
};

std::optional<Halt> follow(Process& process, OutputDecoder& decoder, Run& run, Watchdog watchdog)
{
    for (std::string output;;) {
        const auto exit = process.exit();
        if (exit)
            process.kill(); // A child of its own might keep printing.
        std::string errors;
        const bool hasEnded = !process.receive(output, errors, exit ? 0 : 10) && exit;
        run.addOutput(errors);
        if (hasEnded && (exit->code != 0 || exit->signal != 0))
            return Watchdog::crash(*exit);
        const auto consumed = decoder.consume(hasEnded ? output += '\n' : output);
        if (!decoder.logStatus())
            return Halt{Status::Stopped, decoder.logStatus().error().cause};
        if (!consumed)
            return Halt{Status::Crashed, consumed.error().cause};
        if (hasEnded)
            return std::nullopt;
        if (auto why = watchdog.check(process))
            return why;
    }
}

} // namespace

Outcome runProgram(const std::string& command, Run& run, const Limits& limits, const Task& task)
{
    const Problem& problem = run.problem();
    if (problem.start == problem.goal) // A text maze cannot show this.
        return {.status = Status::Solved, .route = Route{{problem.start.value()}, 0}};
    QTemporaryFile maze(QDir::tempPath() + "/pathscope-XXXXXX.maze");
    const std::string text = mazeText(problem);
    if (!maze.open() || maze.write(text.data(), std::ssize(text)) != std::ssize(text)
        || !maze.flush())
        return {.status = Status::Stopped,
                .message = Text::tr("cannot be written: {0}", maze.errorString().toStdString())};

    Process::Options options{
        .command = splitCommand(command),
        .environment = {fmt::format("PATHSCOPE_MOVES={}", problem.rules.diagonals ? 8 : 4),
                        "PYTHONUNBUFFERED=1"}};
    options.command.push_back(maze.fileName().toStdString());
    Process process;
    const Stopwatch stopwatch;
    if (const auto started = process.start(options); !started)
        return {.status = Status::Crashed,
                .message = Text::tr("{0} cannot be started: {1}", excerpt(options.command[0]),
                                    started.error().cause)};
    process.closeInput();

    OutputDecoder decoder(run);
    if (const auto why = follow(process, decoder, run, {limits, task}))
        return {.status = why->status, .message = why->message};
    const double seconds = stopwatch.seconds();
    Outcome outcome = decoder.outcome();
    outcome.searchSeconds = seconds;
    return outcome;
}

} // namespace pathscope

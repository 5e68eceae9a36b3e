#include "formats/Fornax.h"
#include "formats/Maze.h"
#include "io/ForeignFiles.h"
#include "io/kinds/Kinds.h"

namespace pathscope {

namespace {

Result<Problem> mazeOfText(std::string_view text)
{
    LineReader lines = LineReader::ofText(text, {});
    return readMaze(lines);
}

class MazeFormat : public FileFormat
{
public:
    MazeFormat()
        : FileFormat(
              {"maze", Text::tr("Text maze"), Content::Map, {".maze", ".txt"}, {".maze", ".txt"}})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(head.isText && !head.beginsWith({"<"}) && !isMeshOrNetwork(head),
                       Match::Possible);
    }
    Result<Problem> roundTrip(const Problem& problem) const override
    {
        return mazeOfText(weightedMazeText(problem));
    }

protected:
    Result<Opened> read(const std::string& path, const OpenOptions& options,
                        const Task&) const override
    {
        Notes notes;
        return LineReader::open(path)
            .and_then([&](LineReader lines) {
                return readMaze(lines, {options.start, options.goal}, notes);
            })
            .map([&](Problem problem) { return Opened{{std::move(problem)}, notes}; });
    }

    Result<> write(const Project& project, const ByteSink& sink, const Task&) const override
    {
        return sink(weightedMazeText(project.problem));
    }
};

class FornaxFormat : public FileFormat
{
public:
    FornaxFormat()
        : FileFormat(
              {"fornax", Text::tr("Fornax solution"), Content::Run, {".fornax"}, {".fornax"}})
    {}

    Match match(const FileHead& head) const override
    {
        return std::max(matchIf(head.beginsWith({"rows", "cols"}), Match::Certain),
                        matchIf(head.isText && head.isNamed({".fornax"}), Match::Named));
    }

    Result<Problem> roundTrip(const Problem& problem) const override
    {
        PATHSCOPE_TRY(checkIsNoWalk(problem));
        return mazeOfText(mazeText(problem));
    }

protected:
    Result<Opened> read(const std::string& path, const OpenOptions& options,
                        const Task&) const override
    {
        return LineReader::open(path).and_then(
            [&](LineReader lines) { return openFornax(std::move(lines), options.rules); });
    }

    Result<> write(const Project& project, const ByteSink& sink, const Task& task) const override
    {
        return writeFornax(*project.runs.front().run, sink, task);
    }
};

} // namespace

void addMazeFormats(FormatList& list)
{
    list.push_back(std::make_unique<MazeFormat>());
    list.push_back(std::make_unique<FornaxFormat>());
}

} // namespace pathscope

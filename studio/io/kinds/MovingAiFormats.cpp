#include "formats/Files.h"
#include "formats/MovingAi.h"
#include "formats/Scenario.h"
#include "grid/PlanCheck.h"
#include "io/kinds/Kinds.h"

#include <filesystem>

namespace pathscope {

namespace {

class MovingAiMapFormat : public FileFormat
{
public:
    MovingAiMapFormat()
        : FileFormat(
              {"moving-ai", Text::tr("Moving AI map"), Content::Map, {".map", ".grid"}, {".map"}})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(head.beginsWith({"type", "height", "width"}), Match::Likely);
    }

    Result<Problem> roundTrip(const Problem& problem) const override
    {
        LineReader lines = LineReader::ofText(movingAiText(problem.map), {});
        return readMovingAiMap(lines).map([](const Opened& opened) { return opened.problem; });
    }

protected:
    Result<Opened> read(const std::string& path, const OpenOptions&, const Task&) const override
    {
        return LineReader::open(path).and_then(
            [](LineReader lines) { return readMovingAiMap(lines); });
    }

    Result<> write(const Project& project, const ByteSink& sink, const Task&) const override
    {
        return sink(movingAiText(project.problem.map));
    }
};

class ScenarioFormat : public FileFormat
{
public:
    ScenarioFormat()
        : FileFormat(
              {"scenario", Text::tr("Moving AI scenario"), Content::Scenario, {".scen"}, {".scen"}})
    {}

    Match match(const FileHead& head) const override
    {
        const bool hasHeader =
            head.beginsWith({"version", "\"version"}) && !head.beginsWith({"version:"});
        return std::max(matchIf(hasHeader, Match::Likely),
                        matchIf(head.isText && head.isNamed({".scen"}), Match::Named));
    }

    Paths companionsOf(const std::string& path, const OpenOptions&) const override
    {
        const auto scenario = openScenario(path);
        return scenario && !scenario->rows.empty()
                   ? findScenarioMaps(path, scenario->rows.front().map)
                   : Paths();
    }

    bool suits(const Problem& problem) const override { return problem.hasAgents(); }

    Result<> save(const Project& project, const std::string& path, const Task& task) const override
    {
        const Problem& problem = project.problem;
        if (!problem.hasAgents())
            return fail(Text::tr("a scenario is written for many agents, and there are none"),
                        path);
        const std::string mapName = std::filesystem::path(path).stem().string() + ".map";
        return stepsAlone(problem.map, problem.agents, task).and_then([&](const auto& steps) {
            return writeFile(path, scenarioOfAgents(problem, mapName, steps));
        });
    }
};

} // namespace

void addMovingAiFormats(FormatList& list)
{
    list.push_back(std::make_unique<MovingAiMapFormat>());
    list.push_back(std::make_unique<ScenarioFormat>());
}

} // namespace pathscope

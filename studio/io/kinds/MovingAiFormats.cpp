#include "formats/MovingAi.h"
#include "formats/Scenario.h"
#include "io/kinds/Kinds.h"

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
        : FileFormat({"scenario", Text::tr("Moving AI scenario"), Content::Scenario, {".scen"}})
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
        const auto scenario =
            LineReader::open(path).and_then([](LineReader lines) { return readScenario(lines); });
        return scenario && !scenario->rows.empty()
                   ? findScenarioMaps(path, scenario->rows.front().map)
                   : Paths();
    }
};

} // namespace

void addMovingAiFormats(FormatList& list)
{
    list.push_back(std::make_unique<MovingAiMapFormat>());
    list.push_back(std::make_unique<ScenarioFormat>());
}

} // namespace pathscope

#include "ui/files/CommandLine.h"

#include "formats/FileNames.h"
#include "solvers/Catalogue.h"
#include "solvers/Scripts.h"

namespace pathscope {

std::optional<std::vector<std::string>> argumentsFromOrigin(const Document& document,
                                                            const Loader::Origin& origin,
                                                            const std::vector<RunId>& chosen)
{
    const Problem& problem = document.problem();
    if (origin.path.isEmpty() || !origin.isUnchanged() || origin.problem.map != problem.map
        || origin.options.map || chosen.empty())
        return std::nullopt;
    std::vector<std::string> words{pathFromQt(origin.path)};
    const auto add = [&](bool applies, const std::string& word) {
        if (applies)
            words.push_back(word);
    };
    std::ranges::copy(origin.options.arguments(), std::back_inserter(words));

    std::optional<bool> areLive;
    std::string interpreter;
    for (const RunId id : chosen) {
        const Track* const track = document.runs().find(id);
        if (!track || std::exchange(areLive, track->isLive()) == !track->isLive())
            return std::nullopt;
        const std::size_t number =
            std::ranges::find(origin.runs, track->run(), &std::weak_ptr<const Run>::lock)
            - origin.runs.begin();
        const auto& algorithm = track->algorithm();
        if (algorithm ? algorithm->isProgram() && chosen.size() > 1 : number == origin.runs.size())
            return std::nullopt;
        if (!algorithm)
            add(origin.runs.size() > 1, fmt::format("--run={}", number + 1));
        else if (algorithm->isProgram())
            add(true, "--program=" + algorithm->command);
        else
            add(true, "--algorithm=" + specificationOf(*algorithm));
        if (algorithm && algorithm->image && isScript(algorithm->path)
            && algorithm->image->interpreter != interpreterFor(algorithm->path, {}))
            interpreter = algorithm->image->interpreter;
    }
    add(!interpreter.empty(), "--interpreter=" + interpreter);
    if (areLive == false)
        return words;
    // No option places each of many agents, schedules a change, or undoes what the file asks.
    if (problem.hasAgents() || origin.problem.hasAgents()
        || problem.timetable != origin.problem.timetable
        || (origin.problem.sensor && !problem.sensor))
        return std::nullopt;
    add(problem.start.has_value(), "--from=" + toText(problem.start.value_or(Point())));
    add(true, "--to=" + (problem.goal ? toText(*problem.goal) : "none"));
    add(true, problem.rules.diagonals ? "--moves=8" : "--moves=4");
    add(problem.rules.diagonals, problem.rules.cutsCorners ? "--cut-corners" : "--no-cut-corners");
    add(problem.sensor.has_value(), fmt::format("--sensor={}", problem.sensor.value_or(0)));
    return words;
}

std::vector<std::string> argumentsFromProject(const RunList& runs, const QString& path,
                                              const std::vector<RunId>& chosen)
{
    std::vector<std::string> words{pathFromQt(path)};
    // The command line counts only the runs that have a recording.
    for (int number = 0; const Track* track : runs.all()) {
        if (!track->run())
            continue;
        ++number;
        if (std::ranges::count(chosen, track->id()) > 0)
            words.push_back(fmt::format("--run={}", number));
    }
    return words;
}

} // namespace pathscope

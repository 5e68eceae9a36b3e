#include "analysis/Pseudocode.h"
#include "base/Json.h"
#include "base/Strings.h"
#include "cli/SearchOptions.h"
#include "formats/EventLines.h"
#include "solvers/Catalogue.h"

namespace pathscope::cli {

namespace {

Json algorithmAsJson(const Algorithm& algorithm)
{
    Json parameters = Json::array();
    for (const Parameter& parameter : algorithm.parameters) {
        Json entry{{"id", parameter.id},
                   {"label", parameter.label},
                   {"type", std::array{"number", "choice", "switch", "seed"}[parameter.type]},
                   {"default", parameter.format(parameter.defaultValue)}};
        if (parameter.type == PATHSCOPE_CHOICE)
            entry["choices"] = parameter.choices;
        else if (parameter.type == PATHSCOPE_NUMBER)
            entry.update({{"minimum", parameter.minimum}, {"maximum", parameter.maximum}});
        parameters.push_back(entry);
    }
    Json traits = Json::array();
    for (std::size_t bit = 0; bit < traitNames.size(); ++bit) {
        if ((algorithm.traits >> bit & 1U) != 0)
            traits.push_back(traitNames[bit]);
    }
    Json pseudocode = Json::array();
    for (const PseudocodeLine& line : parsePseudocode(algorithm.pseudocode))
        pseudocode.push_back({{"text", line.text}, {"cues", line.cues}});
    return {{"id", algorithm.id},
            {"name", algorithm.name},
            {"summary", algorithm.summary},
            {"optimal", (algorithm.traits & PATHSCOPE_OPTIMAL) != 0},
            {"weights", (algorithm.features & PATHSCOPE_WEIGHTS) != 0},
            {"diagonals", (algorithm.features & PATHSCOPE_DIAGONALS) != 0},
            {"agents", algorithm.takesAgents},
            {"needs_agents", algorithm.needsAgents()},
            {"traits", traits},
            {"parameters", parameters},
            {"pseudocode", pseudocode},
            {"path", algorithm.path},
            {"sha256", algorithm.hash}};
}

/// What may be given, where the label does not tell.
std::string valuesOf(const Parameter& parameter)
{
    if (parameter.type == PATHSCOPE_NUMBER)
        return fmt::format(": {} to {}", parameter.format(parameter.minimum),
                           parameter.format(parameter.maximum));
    return parameter.choices.empty() ? "" : ": " + joined(parameter.choices);
}

void printAlgorithm(const Algorithm& algorithm)
{
    fmt::print("{:<24}{}{}{}\n", algorithm.id, algorithm.name,
               algorithm.takesAgents ? ", for many agents" : "",
               (algorithm.traits & PATHSCOPE_OPTIMAL) != 0 ? ", optimal" : "");
    for (const Parameter& parameter : algorithm.parameters)
        fmt::print("    {:<20}{}{}\n",
                   parameter.id + '=' + parameter.format(parameter.defaultValue), parameter.label,
                   valuesOf(parameter));
}

} // namespace

Action defineAlgorithms(CLI::App& app)
{
    const CLI::Option* const asJson = app.add_flag("--json")->description("Print them as JSON");
    const auto interpreter = std::make_shared<std::string>();
    defineInterpreter(app, *interpreter);
    return [asJson, interpreter](const Task& task) {
        Json list = Json::array();
        for (const CatalogueEntry& entry : scanPlugins(task, *interpreter)) {
            if (!entry.algorithm)
                fmt::print(stderr, "{}\n", entry.algorithm.error().message());
            else if (*asJson)
                list.push_back(algorithmAsJson(*entry.algorithm));
            else
                printAlgorithm(*entry.algorithm);
        }
        if (*asJson)
            fmt::print("{}\n", writeJson(list, 2));
        return Done;
    };
}

} // namespace pathscope::cli

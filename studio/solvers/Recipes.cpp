#include "solvers/Recipes.h"

#include "base/Strings.h"

namespace pathscope {

Recipe recipeOf(const Algorithm& algorithm)
{
    const std::string changes = algorithm.changedParameters();
    const auto settings = split(changes, ",");
    return {algorithm.id,
            algorithm.title(),
            algorithm.path,
            algorithm.command,
            {settings.begin(), settings.end()}};
}

Recipe recipeOf(const RunInfo& info)
{
    const auto words = split(info.algorithm, ":,");
    if (words.empty())
        return {};
    return {.id = std::string(words.front()),
            .name = info.name,
            .settings = {words.begin() + 1, words.end()}};
}

} // namespace pathscope

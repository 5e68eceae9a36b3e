#include "document/Shelf.h"

#include "base/Strings.h"
#include "bench/Contenders.h"

namespace pathscope {

void Shelf::install(Algorithm algorithm)
{
    std::ranges::transform(algorithm.parameters, algorithm.values.begin(),
                           &Parameter::defaultValue);
    const auto earlier = std::ranges::find(m_algorithms, algorithm.source(), &Algorithm::source);
    (earlier != m_algorithms.end() ? *earlier : m_algorithms.emplace_back()) = std::move(algorithm);
}

void Shelf::uninstall(const std::string& source)
{
    std::erase_if(m_algorithms, [&](const Algorithm& known) { return known.source() == source; });
}

Result<Algorithm> Shelf::find(const Recipe& recipe) const
{
    if (!recipe.command.empty()) {
        // A project may name files from its author's working folder.
        const auto program = std::ranges::find_if(m_algorithms, [&](const Algorithm& known) {
            return known.isProgram()
                   && anchoredCommand(known.command) == anchoredCommand(recipe.command);
        });
        if (program == m_algorithms.end())
            return fail(Text::tr("the program {0} has not been added", excerpt(recipe.command)));
        return *program;
    }
    const auto findPlugin = [&](const std::string& wanted, std::string Algorithm::* key) {
        return std::ranges::find_if(m_algorithms, [&](const Algorithm& algorithm) {
            return !algorithm.isProgram() && algorithm.*key == wanted;
        });
    };
    auto plugin = findPlugin(recipe.path, &Algorithm::path);
    if (plugin == m_algorithms.end())
        plugin = findPlugin(recipe.id, &Algorithm::id);
    if (plugin == m_algorithms.end())
        return fail(Text::tr("the plugin {0} is not installed", excerpt(recipe.id)));
    Algorithm algorithm = *plugin;
    for (const std::string& setting : recipe.settings)
        std::ignore = algorithm.set(setting);
    return algorithm;
}

} // namespace pathscope

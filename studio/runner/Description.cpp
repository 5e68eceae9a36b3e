// SPDX-License-Identifier: MIT
#include "runner/Description.h"

#include "base/Json.h"

namespace pathscope {

namespace {

std::string textOr(const char* text, const char* otherwise = "")
{
    return text && *text ? text : otherwise;
}

} // namespace

Result<std::string> describePlugin(const PathscopePlugin* plugin, const std::string& pseudocode,
                                   bool takesAgents)
{
    if (!plugin)
        return fail("pathscope_plugin() returned null");
    if (plugin->abi_version != PATHSCOPE_ABI_VERSION)
        return writeJson({{"abiVersion", plugin->abi_version}});
    if (plugin->size < sizeof(PathscopePlugin))
        return fail("PathscopePlugin::size is too small");
    if (!plugin->id || !*plugin->id || !plugin->prepare || !plugin->search || !plugin->release)
        return fail("id, prepare, search or release is null");
    if (plugin->parameter_count > 64 || (plugin->parameter_count > 0 && !plugin->parameters))
        return fail("parameter_count is not the number of parameters, or is over 64");
    if (pseudocode.size() > 8000)
        return fail("the pseudocode is over 8,000 bytes long");

    Json parameters = Json::array();
    // A plugin built with a later SDK may have larger elements.
    const char* next = reinterpret_cast<const char*>(plugin->parameters);
    for (std::uint32_t index = 0; index < plugin->parameter_count; ++index) {
        const auto& parameter = *reinterpret_cast<const PathscopeParameter*>(next);
        if (parameter.size < sizeof(PathscopeParameter) || !parameter.id
            || parameter.type > PATHSCOPE_SEED)
            return fail(fmt::format("parameter {} has a wrong size, id or type", index));
        const auto finite = [](double value) { return std::clamp(value, -1e300, 1e300); };
        parameters.push_back({{"id", parameter.id},
                              {"label", textOr(parameter.label, parameter.id)},
                              {"type", parameter.type},
                              {"default", parameter.default_value},
                              {"minimum", finite(parameter.minimum)},
                              {"maximum", finite(parameter.maximum)},
                              {"choices", textOr(parameter.choices)}});
        next += parameter.size;
    }
    return writeJson({{"abiVersion", plugin->abi_version},
                      {"id", plugin->id},
                      {"name", textOr(plugin->name, plugin->id)},
                      {"summary", textOr(plugin->summary)},
                      {"pseudocode", pseudocode},
                      {"features", plugin->features},
                      {"traits", plugin->traits},
                      {"takesAgents", takesAgents},
                      {"parameters", parameters}});
}

} // namespace pathscope

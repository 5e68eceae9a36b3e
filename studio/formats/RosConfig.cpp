#include "formats/RosConfig.h"

#include "base/Json.h"
#include "base/Strings.h"

#include <QScopeGuard>

#include <cmath>
#include <map>
#include <yaml.h>

namespace pathscope {

namespace {

/// A key's scalar, or the scalars of its list.
struct RosValue
{
    std::vector<std::string> words;
    std::uint64_t line = 0;
};

using RosValues = std::map<std::string, RosValue>;

Result<RosValues> readRosValues(std::string_view text)
{
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const auto releaseParser = qScopeGuard([&] { yaml_parser_delete(&parser); });
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                                 text.size());
    yaml_document_t document;
    if (yaml_parser_load(&parser, &document) == 0)
        return fail(Text::tr("not valid YAML: {0}", parser.problem ? parser.problem : ""), {},
                    parser.problem_mark.line + 1);
    const auto releaseDocument = qScopeGuard([&] { yaml_document_delete(&document); });

    const auto wordAt = [&](int index) {
        const yaml_node_t& node = *yaml_document_get_node(&document, index);
        return node.type == YAML_SCALAR_NODE
                   ? std::string(reinterpret_cast<const char*>(node.data.scalar.value),
                                 node.data.scalar.length)
                   : std::string();
    };
    RosValues values;
    const yaml_node_t* const root = yaml_document_get_root_node(&document);
    if (!root || root->type != YAML_MAPPING_NODE)
        return values;
    for (const yaml_node_pair_t& pair :
         std::span(root->data.mapping.pairs.start, root->data.mapping.pairs.top)) {
        const yaml_node_t& node = *yaml_document_get_node(&document, pair.value);
        RosValue& value = values[lowered(wordAt(pair.key))] = {{}, node.start_mark.line + 1};
        if (node.type == YAML_SEQUENCE_NODE)
            std::transform(node.data.sequence.items.start, node.data.sequence.items.top,
                           std::back_inserter(value.words), wordAt);
        else
            value.words = {wordAt(pair.value)};
    }
    return values;
}

/// Leaves the numbers as they are if the key is absent.
Result<> readRosNumbers(const RosValues& values, const std::string& key, std::span<double> numbers,
                        double least, double most)
{
    if (!values.contains(key))
        return {};
    const auto& [words, line] = values.at(key);
    if (words.size() != numbers.size())
        return fail(
            Text::tr("{0} has {1} values, but needs {2}", key, words.size(), numbers.size()), {},
            line);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const auto number = parseNumber<double>(words[index]);
        if (!number || !(*number >= least && *number <= most))
            return fail(Text::tr("{0} must be a number from {1} to {2}, but is {3}", key, least,
                                 most, excerpt(words[index])),
                        {}, line);
        numbers[index] = *number;
    }
    return {};
}

/// Which of the choices the key has, or the first if it is absent.
Result<std::size_t> readRosChoice(const RosValues& values, const std::string& key,
                                  const std::vector<std::string>& choices)
{
    if (!values.contains(key))
        return 0;
    const std::string word = lowered(joined(values.at(key).words));
    const std::size_t index = std::ranges::find(choices, word) - choices.begin();
    if (index == choices.size())
        return fail(Text::tr("{0} is not one of {1}", excerpt(word), joined(choices)), {},
                    values.at(key).line);
    return index;
}

} // namespace

RosConfig::Occupancy RosConfig::occupancyOf(double grey) const
{
    if (isRaw && grey > 100)
        return Occupancy::Unknown;
    const double chance = isRaw ? grey / 100 : (isNegated ? grey / 255 : 1 - grey / 255);
    if (chance >= occupiedFrom)
        return Occupancy::Occupied;
    return chance <= freeUpTo ? Occupancy::Free : Occupancy::Unknown;
}

Result<RosConfig> parseRosConfig(std::string_view text)
{
    const auto values = readRosValues(text);
    PATHSCOPE_TRY(values);
    for (const char* key : {"image", "resolution", "origin"}) {
        if (!values->contains(key))
            return fail(Text::tr("a ROS map needs the key {0}", key));
    }
    RosConfig config{joined(values->at("image").words)};
    PATHSCOPE_TRY(readRosNumbers(*values, "resolution", {&config.resolution, 1}, 1e-6, 1e6));
    PATHSCOPE_TRY(readRosNumbers(*values, "origin", config.origin, -1e12, 1e12));
    PATHSCOPE_TRY(readRosNumbers(*values, "occupied_thresh", {&config.occupiedFrom, 1}, 0, 1));
    PATHSCOPE_TRY(
        readRosNumbers(*values, "free_thresh", {&config.freeUpTo, 1}, 0, config.occupiedFrom));
    const auto negate = readRosChoice(*values, "negate", {"0", "1", "false", "true"});
    const auto mode = readRosChoice(*values, "mode", {"trinary", "scale", "raw"});
    PATHSCOPE_TRY(negate);
    PATHSCOPE_TRY(mode);
    config.isNegated = *negate % 2 == 1;
    config.isRaw = *mode == 2;
    return config;
}

std::string rosConfigText(const RosConfig& config)
{
    // A JSON string is a YAML one too, whatever the name holds.
    return fmt::format(
        "image: {}\nmode: trinary\nresolution: {:#}\norigin: [{:#}, {:#}, {:#}]\nnegate: 0\n"
        "occupied_thresh: {}\nfree_thresh: {}\n",
        writeJson(config.image), config.resolution, config.origin[0], config.origin[1],
        config.origin[2], config.occupiedFrom, config.freeUpTo);
}

} // namespace pathscope

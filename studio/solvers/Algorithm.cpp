#include "solvers/Algorithm.h"

#include "base/Strings.h"
#include "formats/Files.h"
#include "solvers/Digest.h"

#include <QStandardPaths>

#include <cmath>
#include <pathscope/abi/needs.h>

namespace pathscope {

namespace {

std::string nameIn(std::string_view assignment)
{
    return lowered(trimmed(assignment.substr(0, assignment.find('='))));
}

std::string loweredId(const Parameter& parameter)
{
    return lowered(parameter.id);
}

/// A command's words, with the path of the executable that the first one stands for.
std::vector<std::string> locatedWords(const std::string& command)
{
    std::vector<std::string> words = splitCommand(command);
    if (!words.empty() && words[0].find('/') == std::string::npos) {
        const QString found = QStandardPaths::findExecutable(QString::fromStdString(words[0]));
        words[0] = found.isEmpty() ? words[0] : found.toStdString();
    }
    return words;
}

} // namespace

Result<double> Parameter::parse(std::string_view text) const
{
    const std::string word = lowered(trimmed(text));
    if (type == PATHSCOPE_CHOICE) {
        const auto chosen = std::ranges::find(
            choices, word, [](const std::string& choice) { return lowered(choice); });
        if (chosen == choices.end())
            return fail(Text::tr("{0} is not one of {1}", excerpt(text), joined(choices)));
        return double(chosen - choices.begin());
    }
    if (type == PATHSCOPE_SWITCH) {
        const auto words = split("off on false true no yes 0 1");
        const auto index = std::ranges::find(words, word) - words.begin();
        if (index == std::ssize(words))
            return fail(Text::tr("{0} is not one of {1}", excerpt(text), "on, off"));
        return double(index % 2);
    }
    const auto number = parseNumber<double>(word);
    if (!number || !(*number >= minimum && *number <= maximum)
        || (type == PATHSCOPE_SEED && *number != std::floor(*number)))
        return fail(Text::tr("{0} must be a number from {1} to {2}, but is {3}", id, minimum,
                             maximum, excerpt(text)));
    return *number;
}

std::string Parameter::format(double value) const
{
    if (type == PATHSCOPE_CHOICE && value >= 0 && value < double(choices.size()))
        return choices[std::size_t(value)];
    if (type == PATHSCOPE_SWITCH)
        return value != 0 ? "on" : "off";
    return fmt::format("{}", value);
}

std::vector<std::string> Algorithm::files() const
{
    std::vector<std::string> words = isProgram() ? locatedWords(command) : std::vector{path};
    words.insert(words.end(), modules.begin(), modules.end());
    std::erase_if(words, std::not_fn(isFile));
    return words;
}

std::string Algorithm::contentHash() const
{
    if (!isProgram())
        return hash;
    Digest digest;
    for (const std::string& word : locatedWords(command)) {
        if (const auto file = openForReading(word)) {
            digest.add((*file)->size());
            for (QByteArray bytes; !(bytes = (*file)->read(1 << 20)).isEmpty();)
                digest.addBytes({bytes.constData(), std::size_t(bytes.size())});
        } else {
            digest.add(word);
        }
    }
    return digest.hex();
}

std::string Algorithm::changedParameters() const
{
    std::vector<std::string> changes;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (values[index] != parameters[index].defaultValue)
            changes.push_back(parameters[index].id + '=' + parameters[index].format(values[index]));
    }
    return joined(changes, ",");
}

std::string Algorithm::label() const
{
    const std::string changes = changedParameters();
    return changes.empty() ? id : id + ':' + changes;
}

std::string Algorithm::title() const
{
    const std::string changes = changedParameters();
    return changes.empty() ? name : name + " (" + changes + ')';
}

bool Algorithm::hasParameter(std::string_view assignment) const
{
    return std::ranges::count(parameters, nameIn(assignment), loweredId) > 0;
}

Result<> Algorithm::set(std::string_view assignment)
{
    const auto parameter = std::ranges::find(parameters, nameIn(assignment), loweredId);
    const std::size_t equals = assignment.find('=');
    if (parameter == parameters.end() || equals == std::string_view::npos) {
        std::vector<std::string> ids;
        std::ranges::transform(parameters, std::back_inserter(ids), &Parameter::id);
        return fail(
            Text::tr("{0} does not set a parameter of {1}; write NAME=VALUE, with a name from: {2}",
                     excerpt(assignment), id, ids.empty() ? "-" : joined(ids)));
    }
    return parameter->parse(assignment.substr(equals + 1)).map([&](double value) {
        values[parameter - parameters.begin()] = value;
    });
}

Result<> Algorithm::setAll(std::string_view assignments)
{
    for (const std::string_view assignment : split(assignments, ":,"))
        PATHSCOPE_TRY(set(assignment));
    return {};
}

Result<> Algorithm::checkSupports(std::uint32_t needed, Asked asked) const
{
    if (asked == Asked::Path && needsAgents())
        return fail(Text::tr("{0} solves only problems with many agents", id));
    if (asked == Asked::Plan && !takesAgents)
        return fail(
            Text::tr("{0} finds one path, and cannot solve a problem with many agents", id));
    const std::uint32_t missing = needed & ~features;
    if ((missing & PATHSCOPE_WEIGHTS) != 0)
        return fail(
            Text::tr("{0} needs uniform costs, and this map has weights, terrain or water", id));
    if ((missing & PATHSCOPE_DIAGONALS) != 0)
        return fail(Text::tr("{0} does not support 8 moves", id));
    if ((features & PATHSCOPE_NEEDS_DIAGONALS) != 0 && (needed & PATHSCOPE_DIAGONALS) == 0)
        return fail(Text::tr("{0} does not support 4 moves", id));
    if ((missing & PATHSCOPE_CORNER_CUTTING) != 0)
        return fail(Text::tr("{0} does not support cutting corners", id));
    if ((missing & PATHSCOPE_FLOOD) != 0)
        return fail(Text::tr("{0} needs a goal", id));
    return {};
}

Result<> checkAssignments(const std::vector<Algorithm>& algorithms,
                          const std::vector<std::string>& assignments)
{
    for (const std::string& assignment : assignments) {
        const auto hasIt = [&](const Algorithm& algorithm) {
            return algorithm.hasParameter(assignment);
        };
        // Its failure names what there is to set.
        if (std::ranges::none_of(algorithms, hasIt))
            return Algorithm(algorithms.front()).set(assignment);
    }
    return {};
}

std::vector<std::string> withFilesOf(const std::vector<Algorithm>& algorithms,
                                     std::vector<std::string> others)
{
    for (const Algorithm& algorithm : algorithms)
        std::ranges::copy(algorithm.files(), std::back_inserter(others));
    return others;
}

Result<Algorithm> programAlgorithm(const std::string& command)
{
    const std::vector<std::string> words = splitCommand(command);
    if (words.empty())
        return fail(Text::tr("the command is empty"));
    const bool runsScript = words.size() > 1 && isFile(words[1]) && !isFile(words[0]);
    std::vector<std::string> names;
    for (const std::string& word : std::span(words).subspan(runsScript ? 1 : 0))
        names.push_back(names.empty() || isFile(word) ? fileNameOf(word) : word);
    const std::string name = joined(names, " ");
    return Algorithm{.id = name,
                     .name = name,
                     .summary = command,
                     .features = PATHSCOPE_ALL_FEATURES & ~PATHSCOPE_WEIGHTS,
                     .command = command,
                     .takesAgents = true};
}

} // namespace pathscope

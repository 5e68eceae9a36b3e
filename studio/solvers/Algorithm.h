#pragma once

#include "base/Result.h"

#include <memory>
#include <optional>
#include <pathscope/abi.h>
#include <vector>

namespace pathscope {

struct Parameter
{
    std::string id;
    std::string label;
    PathscopeParameterType type = PATHSCOPE_NUMBER;
    double defaultValue = 0;
    double minimum = 0;
    double maximum = 0;
    std::vector<std::string> choices;

    Result<double> parse(std::string_view text) const;
    std::string format(double value) const;
};

/// All of a plugin's code, as a runner is given it.
struct PluginImage
{
    std::string bytes;       ///< a library, or Python files
    std::string interpreter; ///< for those
};

/// A plugin or a program, with the values chosen for its parameters.
struct Algorithm
{
    enum class Asked { Path, Plan };

    /// Of the one that runs unless the user names another.
    static const char* usualIdFor(Asked asked) { return asked == Asked::Plan ? "lacam" : "astar"; }

    std::string id;
    std::string name;
    std::string summary;
    std::uint32_t features = 0;
    std::uint32_t traits = 0;
    std::vector<Parameter> parameters;
    std::vector<double> values;
    std::string pseudocode; ///< with its cues

    std::string path; ///< of a plugin
    /// The plugin as it was when described, so that a rebuild never changes a run or a benchmark.
    std::shared_ptr<const PluginImage> image;
    std::vector<std::string> modules; ///< the user's other files that a script imports
    std::string hash;                 ///< a SHA-256 of the plugin, with those
    std::string command;              ///< of a program
    bool takesAgents = false;

    /// Whether it solves nothing but problems with many agents.
    bool needsAgents() const { return takesAgents && (features & PATHSCOPE_NEEDS_AGENTS) != 0; }
    bool answers(Asked asked) const { return asked == Asked::Plan ? takesAgents : !needsAgents(); }
    bool isProgram() const { return !command.empty(); }
    /// What tells it from all others.
    const std::string& source() const { return isProgram() ? command : path; }
    /// A plugin's file and its modules, or each word of a program's command that names a file. The
    /// first word is looked for on the PATH.
    std::vector<std::string> files() const;
    /// A plugin's hash, or a SHA-256 of a program's command, with each file's present contents in
    /// place of its name.
    std::string contentHash() const;

    /// The id and any changed parameters, as in "astar:weight=2,ties=oldest".
    std::string label() const;
    /// The name and any changed parameters, for people.
    std::string title() const;
    std::string changedParameters() const;

    bool hasParameter(std::string_view assignment) const;
    /// Takes NAME=VALUE.
    Result<> set(std::string_view assignment);
    /// Takes several, between commas or colons.
    Result<> setAll(std::string_view assignments);

    /// Fails, with the reason, unless it supports a job with just these PathscopeFeature bits.
    Result<> checkSupports(std::uint32_t needed, Asked asked = Asked::Path) const;
};

/// Fails unless each NAME=VALUE names a parameter of at least one of them.
Result<> checkAssignments(const std::vector<Algorithm>& algorithms,
                          const std::vector<std::string>& assignments);

/// `others`, and the files of each algorithm.
std::vector<std::string> withFilesOf(const std::vector<Algorithm>& algorithms,
                                     std::vector<std::string> others);

/// A program that takes a maze's path, or the files of many agents. Nothing is started yet. It is
/// named after its command, without the folders, and without an interpreter that is given a script.
Result<Algorithm> programAlgorithm(const std::string& command);

} // namespace pathscope

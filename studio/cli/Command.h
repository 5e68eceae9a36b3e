#pragma once

#include "base/Task.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <optional>
#include <span>

namespace pathscope::cli {

enum ExitStatus { Done = 0, Negative = 1, BadInput = 2, AlgorithmFailed = 3 };

/// Runs once its options are parsed. An error is printed, and means BadInput.
using Action = std::function<Result<ExitStatus>(const Task& task)>;

/// Each declares its options on the app that it is given.
Action defineSolve(CLI::App& app);
Action defineExport(CLI::App& app);
Action defineGenerate(CLI::App& app);
Action defineBench(CLI::App& app);
Action definePlot(CLI::App& app);
Action defineCheck(CLI::App& app);
Action defineStress(CLI::App& app);
Action defineInfo(CLI::App& app);
Action defineAlgorithms(CLI::App& app);
Action defineNewPlugin(CLI::App& app);

/// Adds an option whose text `take` reads. It may be repeated, and a failure is a usage error.
CLI::Option* addOption(CLI::App& app, const std::string& names, const std::string& form,
                       const std::string& help,
                       const std::function<Result<>(const std::string&)>& take);

/// Adds an option that collects its texts. With `takesLists`, one use may give several.
void addRepeated(CLI::App& app, const char* names, const char* form, const char* help,
                 std::vector<std::string>& into, bool takesLists = false);

/// From `least` to `most` numbers, between any of the separators.
Result<std::vector<double>> parseNumbers(const std::string& text, std::string_view separators,
                                         std::size_t least, std::size_t most);
Result<std::int64_t> parseWhole(std::string_view text, std::int64_t least, std::int64_t most);

/// An option that takes one number, which need not be an std::optional.
template <typename Target>
CLI::Option* addNumber(CLI::App& app, const std::string& names, const std::string& form,
                       const std::string& help, Target& target)
{
    return addOption(app, names, form, help, [&target](const std::string& text) {
        return parseNumbers(text, "", 1, 1).map([&](const std::vector<double>& numbers) {
            target = numbers[0];
        });
    });
}

template <typename Target>
CLI::Option* addWhole(CLI::App& app, const std::string& names, const std::string& help,
                      Target& target, std::int64_t least = 0, std::int64_t most = INT32_MAX)
{
    return addOption(app, names, "N", help, [&target, least, most](const std::string& text) {
        return parseWhole(text, least, most).map([&](std::int64_t number) { target = number; });
    });
}

/// Adds an option that takes one of `ids`, and hands its index to `take`.
void addChoice(CLI::App& app, const char* name, const std::string& help,
               std::span<const std::string_view> ids, const std::function<void(std::size_t)>& take);
/// "WxH".
CLI::Option* addSize(CLI::App& app, const std::string& help,
                     const std::function<void(int width, int height)>& take);
/// "4" or "8".
void addMoves(CLI::App& app, std::optional<bool>& diagonals);

/// To standard error.
void printNotices(const std::vector<std::string>& notices);

/// Shows progress and the time left on standard error while `work` runs, if that is a terminal.
void showProgressOf(const Task& task, const std::function<void()>& work);

/// The same, for work that returns a Result.
template <typename Work>
auto withProgress(const Task& task, Work work)
{
    decltype(work()) result = fail({});
    showProgressOf(task, [&] { result = work(); });
    return result;
}

} // namespace pathscope::cli

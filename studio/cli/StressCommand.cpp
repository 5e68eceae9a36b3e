#include "base/Strings.h"
#include "cli/Outputs.h"
#include "cli/SearchOptions.h"
#include "cli/StressCase.h"
#include "solvers/Catalogue.h"
#include "stress/Stress.h"

namespace pathscope::cli {

namespace {

constexpr std::array<std::string_view, 3> promiseIds{"legal", "complete", "optimal"};

void defineAgentCases(CLI::App& app, StressOptions& options)
{
    CLI::Option* const agents =
        app.add_flag("--agents", options.onlyAgents,
                     "Only cases with many agents, which a program gets no other way");
    addOption(app, "--promise", "legal|complete|optimal",
              "What its plans are held to (default: a plugin's traits; complete for programs)",
              [&options](const std::string& text) -> Result<> {
                  const auto* const found = std::ranges::find(promiseIds, text);
                  if (found == promiseIds.end())
                      return fail("it must be legal, complete or optimal");
                  options.promise = Promise(found - promiseIds.begin());
                  return {};
              })
        ->needs(agents);
}

struct StressCommand
{
    AlgorithmOptions algorithms{.limits = StressOptions().limits};
    StressOptions options;
    std::string output;
    bool asJson = false;

    Result<ExitStatus> operator()(const Task& task)
    {
        if (algorithms.specifications.size() + algorithms.programs.size() != 1)
            return fail("stress takes one algorithm; give -a ALGORITHM or --program COMMAND");
        const auto chosen = algorithms.resolve(task);
        PATHSCOPE_TRY(chosen);
        const Algorithm& algorithm = chosen->front();
        const OutputOptions writing;
        if (!output.empty())
            PATHSCOPE_TRY(writing.check({output}, algorithm.files()));

        options.limits = algorithms.limits;
        const auto found =
            withProgress(task, [&] { return findFailingCase(algorithm, options, task); });
        PATHSCOPE_TRY(found);
        const StressReport& report = *found;
        if (report.failure)
            printDiagnostics({}, report.failure->run->printout().text());
        printNotices(report.notices);
        asJson ? printJson(report, algorithm) : printText(report, algorithm);
        if (!report.failure)
            return Done;
        if (!output.empty())
            PATHSCOPE_TRY(writing.write(projectOf(*report.failure, algorithm), output, task));
        return Negative;
    }

    /// A project holds the whole case, so one search of it is enough.
    std::string commandToRepeat(const StressReport& report, const Algorithm& algorithm) const
    {
        const std::string& kind = report.failure.value().kind;
        const bool checks = formatToWrite(output) == &formatWithId("project")
                            && kind != Failure::secondSearch && !options.promise;
        std::vector<std::string> words{"pathscope"};
        const auto add = [&](const std::string& name, const std::string& value) {
            words.insert(words.end(), {name, value});
        };
        if (checks)
            add("check", output);
        else
            words.emplace_back("stress");
        algorithm.isProgram() ? add("--program", algorithm.command)
                              : add("-a", specificationOf(algorithm));
        if (!algorithms.interpreter.empty())
            add("--interpreter", algorithms.interpreter);
        if (kind == Failure::hang || options.limits.seconds != StressOptions::defaultSeconds)
            add("--time-limit", shortNumber(options.limits.seconds));
        if (options.limits.memoryBytes != Limits().memoryBytes)
            add("--memory-limit", std::to_string(options.limits.memoryBytes >> 20));
        if (checks)
            return shellCommand(words);
        add("--seed", std::to_string(options.seed));
        add("--cases", std::to_string(report.cases));
        if (options.rules.diagonals)
            add("--moves", *options.rules.diagonals ? "8" : "4");
        if (options.rules.cutsCorners)
            words.emplace_back(*options.rules.cutsCorners ? "--cut-corners" : "--no-cut-corners");
        if (options.onlyWalks)
            add("--sensor", options.sensor ? shortNumber(*options.sensor) : "any");
        if (options.onlyAgents)
            words.emplace_back("--agents");
        if (options.promise)
            add("--promise", std::string(promiseIds.at(std::size_t(*options.promise))));
        return shellCommand(words);
    }

    void printJson(const StressReport& report, const Algorithm& algorithm) const
    {
        const Json failure =
            report.failure ? jsonOfFailure(*report.failure, commandToRepeat(report, algorithm))
                           : Json();
        fmt::print("{}\n", writeJson({{"algorithm", algorithm.label()},
                                      {"seed", options.seed},
                                      {"cases", report.cases},
                                      {"seconds", report.seconds},
                                      {"failure", failure},
                                      {"notices", report.notices}}));
    }

    void printText(const StressReport& report, const Algorithm& algorithm) const
    {
        if (!report.failure) {
            fmt::print("{}: no failure in {} {} ({:.1f} s)\n", algorithm.label(), report.cases,
                       report.cases == 1 ? "case" : "cases", report.seconds);
            return;
        }
        const Failure& failure = *report.failure;
        const auto sizeText = [](Area area, std::size_t agents) {
            return fmt::format(
                "{}x{}{}", area.width(), area.height(),
                agents == 0 ? "" : fmt::format(" with {} agent{}", agents, agents == 1 ? "" : "s"));
        };
        fmt::print("{}: case {} fails; shrunk from {} to {}\n", algorithm.label(), report.cases,
                   sizeText(report.firstArea, report.firstAgentCount),
                   sizeText(failure.problem().map.area(), failure.problem().agents.size()));
        printCase(failure);
        fmt::print("fault      {}{}: {}\n", failure.kind,
                   failure.time ? fmt::format(" at time {}", *failure.time) : "", failure.message);
        if (failure.event && !failure.isOfPlan()) {
            const auto line = failure.run->listing().lineOf(*failure.event);
            fmt::print("event      {}{}{}\n", *failure.event,
                       failure.cell ? ", at " + toText(*failure.cell) : "",
                       line ? fmt::format(", from {}:{}", line->file->path, line->number) : "");
        }
        fmt::print("repeat     {}\n", commandToRepeat(report, algorithm));
    }
};

} // namespace

Action defineStress(CLI::App& app)
{
    const auto command = std::make_shared<StressCommand>();
    StressOptions& options = command->options;
    command->algorithms.define(app);
    app.get_option("--algorithm")
        ->description("An id or a plugin's path; may end in :NAME=VALUE,...");
    app.get_option("--time-limit")
        ->description("A search that takes longer may be a hang (default: 2)");
    addWhole(app, "--cases", "How many to try (default: 1000; 200 for scripts and programs)",
             options.cases, 1, 1'000'000'000);
    addWhole(app, "--seed", "Which cases (default: 1)", options.seed);
    addMoves(app, options.rules.diagonals);
    app.get_option("--moves")->description("Only these (default: both; 4 for programs)");
    app.add_flag_function(
        "--cut-corners,!--no-cut-corners",
        [&options](std::int64_t count) { options.rules.cutsCorners = count > 0; },
        "Only cases that do, or do not, cut corners");
    addOption(app, "--sensor", "[CELLS]", "Only robots' walks: with this range, or with any",
              [&options](const std::string& text) {
                  options.onlyWalks = true;
                  return text == "any"
                             ? Result<>()
                             : parseSensor(text).map([&](double range) { options.sensor = range; });
              })
        ->expected(0, 1)
        ->default_str("any");
    defineAgentCases(app, options);
    app.add_option("-o,--output", command->output,
                   "Save the failing case, at its first wrong event")
        ->type_name("PROJECT");
    app.add_flag("--json", command->asJson, "Print the result as JSON");
    return [command](const Task& task) { return (*command)(task); };
}

} // namespace pathscope::cli

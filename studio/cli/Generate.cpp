#include "base/Strings.h"
#include "cli/Outputs.h"
#include "grid/generators/Generators.h"

namespace pathscope::cli {

Action defineGenerate(CLI::App& app)
{
    struct Options : GeneratorOptions
    {
        std::string kind;
        std::string output;
        OutputOptions writing{.geoTiff = &formatWithId("heights")};
    };
    const auto options = std::make_shared<Options>();
    std::vector<std::string> kinds;
    for (const Generator& generator : generators())
        kinds.emplace_back(generator.id);
    app.add_option("KIND", options->kind, joined(kinds))->required();
    addSize(app, "In cells", [options](int width, int height) {
        std::tie(options->width, options->height) = std::pair(width, height);
    })->required();
    addWhole(app, "--seed", "The same seed gives the same map (default: 1)", options->seed, 0,
             INT64_MAX);
    app.add_option("--density", options->density, "The share of walls, for random (default: 0.25)")
        ->check(CLI::Range(0.0, 1.0));
    app.add_option("--loops", options->loops, "The share of a perfect maze's inner walls to open")
        ->check(CLI::Range(0.0, 1.0));
    app.add_option("-o,--output", options->output, "Such as .maze, .map, .pathscope or .png")
        ->type_name("OUT")
        ->required();
    options->writing.defineGeoTiff(app);

    return [options](const Task& task) -> Result<ExitStatus> {
        PATHSCOPE_TRY(options->writing.check({options->output}, {}));
        const auto problem = generate(options->kind, *options);
        PATHSCOPE_TRY(problem);
        PATHSCOPE_TRY(options->writing.write({*problem}, options->output, task));
        return Done;
    };
}

} // namespace pathscope::cli

#include "io/Opening.h"

#include "io/Registry.h"

namespace pathscope {

Result<Opened> openFile(const std::string& path, const OpenOptions& options, const Task& task)
{
    return inFile(path, detectFormat(path).and_then([&](const FileFormat* format) {
        return format->open(path, options, task);
    }));
}

Result<Opened> openWholeFile(const std::string& path, const OpenOptions& options, const Task& task)
{
    auto opened = openFile(path, options, task);
    PATHSCOPE_TRY(opened);
    PATHSCOPE_TRY(opened->loadEvents(task));
    return opened;
}

Paths inputsOf(const Paths& paths, const OpenOptions& options)
{
    Paths inputs;
    const auto add = [&](const std::string& path, const OpenOptions& how) {
        if (path.empty())
            return;
        inputs.push_back(path);
        if (const auto format = detectFormat(path))
            std::ranges::copy((*format)->companionsOf(path, how), std::back_inserter(inputs));
    };
    for (const std::string& path : paths)
        add(path, options);
    add(options.mapFile, {});
    add(options.plan.scenarioFile, {});
    for (const std::string& path : options.terrain.files())
        add(path, {});
    return inputs;
}

} // namespace pathscope

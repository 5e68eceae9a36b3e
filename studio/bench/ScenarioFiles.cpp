#include "bench/ScenarioFiles.h"

#include "formats/FileNames.h"
#include "io/Registry.h"

#include <filesystem>
#include <map>
#include <set>

namespace pathscope {

namespace {

Result<std::set<std::string>> scenariosWithin(const std::string& folder, bool wantsMaps,
                                              const Task& task)
{
    std::vector<std::string> found = filesBelow(absolutePathOf(folder), ".scen", task);
    std::set<std::filesystem::path> taken;
    for (const std::string& scenario : found)
        taken.insert(std::filesystem::path(scenario).parent_path());
    for (const char* suffix : {".map", ".maze"}) {
        if (wantsMaps || taken.empty())
            std::ranges::copy_if(filesBelow(absolutePathOf(folder), suffix, task),
                                 std::back_inserter(found), [&](const std::filesystem::path& map) {
                                     return !taken.contains(map.parent_path());
                                 });
    }
    PATHSCOPE_TRY(task.proceed());
    if (found.empty())
        return fail(Text::tr("the folder holds no .scen, .map or .maze file"), folder);
    return std::set(found.begin(), found.end());
}

} // namespace

Result<Paths> scenarioFiles(const Paths& paths, bool wantsMaps, const Task& task)
{
    Paths files;
    std::set<std::string> seen;
    for (const std::string& path : paths) {
        std::error_code ignored;
        const auto found = std::filesystem::is_directory(path, ignored)
                               ? scenariosWithin(path, wantsMaps, task)
                               : std::set{absolutePathOf(path)};
        PATHSCOPE_TRY(found);
        std::ranges::copy_if(*found, std::back_inserter(files),
                             [&](const std::string& file) { return seen.insert(file).second; });
    }
    return files;
}

bool isMapFile(const std::string& path)
{
    const auto format = hasSuffix(path, ".scen") ? fail({}) : detectFormat(path);
    using enum FileFormat::Content;
    return format && ((*format)->holds(Map) || (*format)->holds(Project));
}

std::vector<ScenarioName> namesOfScenarios(const Paths& files)
{
    using Path = std::filesystem::path;
    const auto tailOf = [](Path folder, int depth) {
        std::string tail = folder.filename();
        while (--depth > 0 && (folder = folder.parent_path()).has_filename())
            tail = folder.filename() / tail;
        return tail;
    };
    std::set<Path> folders;
    for (const std::string& file : files)
        folders.insert(Path(file).parent_path());
    int depth = 0;
    constexpr int deepest = 64;
    for (std::set<std::string> tails; tails.size() < folders.size() && depth < deepest;) {
        tails.clear();
        ++depth;
        for (const Path& folder : folders)
            tails.insert(tailOf(folder, depth));
    }

    std::vector<ScenarioName> names;
    std::map<std::string, int> uses;
    for (const std::string& file : files) {
        const std::string name = fileNameOf(file);
        names.push_back({++uses[name] == 1 ? name : fmt::format("{} ({})", name, uses[name]),
                         tailOf(Path(file).parent_path(), depth)});
    }
    return names;
}

Result<ScenarioCounts> countScenarios(const Paths& paths, const Task& task)
{
    const auto files = scenarioFiles(paths, false, task);
    PATHSCOPE_TRY(files);
    ScenarioCounts counts;
    for (const std::string& file : *files) {
        PATHSCOPE_TRY(task.proceed());
        ++(isMapFile(file) ? counts.maps : counts.scenarios);
    }
    return counts;
}

} // namespace pathscope

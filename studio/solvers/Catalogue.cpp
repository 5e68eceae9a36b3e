#include "solvers/Catalogue.h"

#include "base/Json.h"
#include "base/Parallel.h"
#include "base/Strings.h"
#include "formats/Files.h"
#include "platform/Installation.h"
#include "solvers/Digest.h"
#include "solvers/RunnerProcess.h"
#include "solvers/Scripts.h"

#include <QDir>
#include <QStandardPaths>

namespace pathscope {

namespace {

Result<Algorithm> algorithmFrom(const Json& json)
{
    if (const std::uint32_t version = json.at("abiVersion"); version != PATHSCOPE_ABI_VERSION)
        return fail(Text::tr(
            "it was built for ABI version {0}, but this Pathscope has version {1}; rebuild it",
            version, int(PATHSCOPE_ABI_VERSION)));
    Algorithm algorithm{json.at("id"), json.at("name"), json.at("summary"), json.at("features"),
                        json.at("traits")};
    algorithm.pseudocode = json.at("pseudocode");
    algorithm.takesAgents = json.at("takesAgents");
    for (const Json& entry : json.at("parameters")) {
        Parameter parameter{entry.at("id"),
                            entry.at("label"),
                            PathscopeParameterType(entry.at("type").get<unsigned>() % 4),
                            entry.at("default"),
                            entry.at("minimum"),
                            entry.at("maximum")};
        const std::string choices = entry.at("choices");
        for (const std::string_view choice : split(choices, "|"))
            parameter.choices.emplace_back(choice);
        if (parameter.type == PATHSCOPE_SEED) {
            parameter.minimum = 0;
            parameter.maximum = INT32_MAX;
        }
        PATHSCOPE_TRY(parameter.parse(parameter.format(parameter.defaultValue)));
        algorithm.values.push_back(parameter.defaultValue);
        algorithm.parameters.push_back(std::move(parameter));
    }
    return algorithm;
}

Result<Algorithm> describeLibrary(const std::string& path, const Task& task)
{
    auto bytes = readWholeFile(path, 1 << 30);
    PATHSCOPE_TRY(bytes);
    const auto image = std::make_shared<const PluginImage>(PluginImage{std::move(*bytes)});
    const auto description = RunnerProcess({}, task).start(*image);
    if (!description)
        return fail(Text::tr("the plugin cannot be loaded: {0}", description.error().message),
                    path);
    auto algorithm = inFile(path, readJson(*description, algorithmFrom));
    PATHSCOPE_TRY(algorithm);
    algorithm->hash = Digest().addBytes(image->bytes).hex();
    algorithm->image = image;
    return algorithm;
}

Error whyScriptFailed(RunnerProcess& runner, const Halt& halt, const std::string& path,
                      const std::string& interpreter)
{
    // It names the file and the line itself.
    if (!runner.failure().empty())
        return {runner.failure()};
    if (!runner.sources().empty())
        return {Text::tr("the plugin cannot be loaded: {0}", halt.message), path};
    const std::string printed = runner.takeOutput();
    const auto lines = split(printed, "\r\n");
    return {Text::tr("the interpreter {0} cannot run it: {1}", interpreter,
                     lines.empty() ? halt.message : lines.back().substr(0, 300)),
            path};
}

Result<Algorithm> describeScript(const std::string& path, const Task& task,
                                 const std::string& named)
{
    const auto text = readWholeFile(path, 1 << 24);
    PATHSCOPE_TRY(text);
    const std::string interpreter = interpreterFor(path, named);
    const auto alone =
        imageOfScripts(std::array{SourceFile{absolutePathOf(path), *text}}, interpreter);
    PATHSCOPE_TRY(alone);
    RunnerProcess runner({}, task);
    const auto description = runner.start(*alone);
    if (!description)
        return tl::unexpected(whyScriptFailed(runner, description.error(), path, interpreter));

    auto algorithm = inFile(path, readJson(*description, algorithmFrom));
    auto whole = imageOfScripts(runner.sources(), interpreter);
    PATHSCOPE_TRY(algorithm);
    PATHSCOPE_TRY(whole);
    Digest digest;
    for (const SourceFile& file : runner.sources()) {
        digest.add(file.text);
        if (&file != &runner.sources().front())
            algorithm->modules.push_back(file.path);
    }
    algorithm->hash = digest.hex();
    algorithm->image = std::make_shared<const PluginImage>(std::move(*whole));
    return algorithm;
}

std::vector<std::string> pluginsIn(const std::string& folder)
{
    std::vector<std::string> paths = filesIn(absolutePathOf(folder), librarySuffix);
    std::ranges::move(scriptsIn(absolutePathOf(folder)), std::back_inserter(paths));
    return paths;
}

Result<Algorithm> findById(const std::string& id, const Task& task, const std::string& interpreter)
{
    for (const std::string& folder : pluginFolders()) {
        // A file is usually named for its id, which saves starting the others.
        std::vector<std::string> paths = pluginsIn(folder);
        const auto isNamedForId = [&](const std::string& path) {
            const std::filesystem::path file(path);
            return (file.filename() == "plugin.py" ? file.parent_path().filename() : file.stem())
                   == id;
        };
        std::ranges::stable_partition(paths, isNamedForId);
        for (const std::string& path : paths) {
            auto algorithm = describePlugin(path, task, interpreter);
            if (algorithm ? lowered(algorithm->id) == lowered(id) : isNamedForId(path))
                return algorithm;
        }
    }
    return fail(
        Text::tr("no algorithm is called {0}; 'pathscope algorithms' lists them", excerpt(id)));
}

} // namespace

std::string userPluginFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()
           + "/pathscope/plugins";
}

std::vector<std::string> pluginFolders()
{
    std::vector<std::string> folders{installedPath("lib/pathscope/plugins"),
                                     installedPath("bin/plugins")};
    const std::string listed = qgetenv("PATHSCOPE_PLUGIN_PATH").toStdString();
    for (const std::string_view folder :
         split(listed, std::string(1, QDir::listSeparator().toLatin1())))
        folders.emplace_back(folder);
    folders.push_back(userPluginFolder());
    return folders;
}

Result<Algorithm> describePlugin(const std::string& path, const Task& task,
                                 const std::string& interpreter)
{
    auto algorithm =
        isScript(path) ? describeScript(path, task, interpreter) : describeLibrary(path, task);
    if (algorithm)
        algorithm->path = absolutePathOf(path);
    return algorithm;
}

std::vector<CatalogueEntry> scanPlugins(const Task& task, const std::string& interpreter)
{
    std::vector<CatalogueEntry> entries;
    for (const std::string& folder : pluginFolders()) {
        for (const std::string& path : pluginsIn(folder)) {
            if (std::ranges::count(entries, path, &CatalogueEntry::path) == 0)
                entries.push_back({path, {}});
        }
    }
    forEachInParallel(int(entries.size()), [&](int index) {
        entries[index].algorithm = describePlugin(entries[index].path, task, interpreter);
    });

    std::map<std::string, std::string> pathOfId;
    for (CatalogueEntry& entry : entries) {
        if (entry.algorithm && !pathOfId.emplace(lowered(entry.algorithm->id), entry.path).second)
            entry.algorithm =
                fail(Text::tr("{0} already has the id {1}", pathOfId[lowered(entry.algorithm->id)],
                              excerpt(entry.algorithm->id)),
                     entry.path);
    }
    return entries;
}

std::string specificationOf(const Algorithm& algorithm)
{
    const bool isBundled = algorithm.path.starts_with(pluginFolders().front());
    return isBundled ? algorithm.label()
                     : algorithm.path + algorithm.label().substr(algorithm.id.size());
}

bool Specification::isPath() const
{
    return name.find('/') != std::string::npos || hasSuffix(name, librarySuffix) || isScript(name);
}

Specification splitSpecification(const std::string& text)
{
    std::error_code ignored;
    // Settings may have colons between them, and a folder's name may hold anything.
    const std::size_t colon = text.rfind(':', text.find('=', text.rfind('/') + 1));
    if (colon == std::string::npos || text.find('=', colon) == std::string::npos
        || std::filesystem::exists(text, ignored))
        return {text};
    return {text.substr(0, colon), text.substr(colon)};
}

Result<Algorithm> findAlgorithm(const std::string& specification, const Task& task,
                                const std::string& interpreter)
{
    const Specification parts = splitSpecification(specification);
    auto algorithm = parts.isPath() ? describePlugin(parts.name, task, interpreter)
                                    : findById(parts.name, task, interpreter);
    PATHSCOPE_TRY(algorithm);
    PATHSCOPE_TRY(algorithm->setAll(parts.settings));
    return algorithm;
}

} // namespace pathscope

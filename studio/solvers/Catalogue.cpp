#include "solvers/Catalogue.h"

#include "base/Json.h"
#include "base/Parallel.h"
#include "base/Strings.h"
#include "formats/Files.h"
#include "platform/Installation.h"
#include "solvers/Digest.h"
#include "solvers/RunnerProcess.h"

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

std::vector<std::string> pluginsIn(const std::string& folder)
{
    return filesIn(absolutePathOf(folder), librarySuffix);
}

Result<Algorithm> findById(const std::string& id, const Task& task)
{
    for (const std::string& folder : pluginFolders()) {
        // A file is usually named for its id, which saves starting the others.
        std::vector<std::string> paths = pluginsIn(folder);
        const auto isNamedForId = [&](const std::string& path) {
            return std::filesystem::path(path).stem() == id;
        };
        std::ranges::stable_partition(paths, isNamedForId);
        for (const std::string& path : paths) {
            auto algorithm = describePlugin(path, task);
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

Result<Algorithm> describePlugin(const std::string& path, const Task& task)
{
    auto library = readWholeFile(path, 1 << 30);
    PATHSCOPE_TRY(library);
    const auto description = RunnerProcess({}, task).start(*library);
    if (!description)
        return fail(Text::tr("the plugin cannot be loaded: {0}", description.error().message),
                    path);
    auto algorithm = inFile(path, readJson(*description, algorithmFrom));
    PATHSCOPE_TRY(algorithm);
    algorithm->path = absolutePathOf(path);
    algorithm->hash = Digest().addBytes(*library).hex();
    algorithm->library = std::make_shared<const std::string>(std::move(*library));
    return algorithm;
}

std::vector<CatalogueEntry> scanPlugins(const Task& task)
{
    std::vector<CatalogueEntry> entries;
    for (const std::string& folder : pluginFolders()) {
        for (const std::string& path : pluginsIn(folder)) {
            if (std::ranges::count(entries, path, &CatalogueEntry::path) == 0)
                entries.push_back({path, {}});
        }
    }
    forEachInParallel(int(entries.size()), [&](int index) {
        entries[index].algorithm = describePlugin(entries[index].path, task);
    });

    std::map<std::string, std::string> pathOfId;
    for (CatalogueEntry& entry : entries) {
        if (entry.algorithm && !pathOfId.emplace(entry.algorithm->id, entry.path).second)
            entry.algorithm =
                fail(Text::tr("{0} already has the id {1}", pathOfId[entry.algorithm->id],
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

Result<Algorithm> findAlgorithm(const std::string& specification, const Task& task)
{
    std::error_code ignored;
    const std::size_t colon = specification.rfind(':');
    const bool hasSettings = colon != std::string::npos
                             && specification.find('=', colon) != std::string::npos
                             && !std::filesystem::exists(specification, ignored);
    const std::string name = specification.substr(0, hasSettings ? colon : std::string::npos);
    const bool isPath = name.find('/') != std::string::npos || hasSuffix(name, librarySuffix);
    auto algorithm = isPath ? describePlugin(name, task) : findById(name, task);
    PATHSCOPE_TRY(algorithm);
    PATHSCOPE_TRY(algorithm->setAll(specification.substr(name.size())));
    return algorithm;
}

} // namespace pathscope

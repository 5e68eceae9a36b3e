#include "solvers/NewPlugin.h"

#include "base/Strings.h"
#include "formats/Files.h"
#include "platform/Installation.h"
#include "solvers/GppcEntry.h"

#include <QRegularExpression>

#include <filesystem>

namespace pathscope {

namespace {

/// Only what is safe in code, in CMake and on a command line.
QString pluginIdOf(const std::string& project)
{
    const QString id = QString::fromStdString(fileNameOf(project))
                           .toLower()
                           .replace(QRegularExpression("[^a-z0-9_]+"), "-")
                           .remove(QRegularExpression("^-|-$"));
    return id.isEmpty() ? "my-search" : id;
}

/// Fills in these files of the template, into a new or empty folder.
Result<> writeTemplates(const std::string& folder, const std::vector<std::string>& paths)
{
    const std::string project = absolutePathOf(folder);
    if (!entriesOf(project).empty())
        return fail(Text::tr("the folder is not empty"), folder);
    PATHSCOPE_TRY(inFile(folder, makeFolder(project)));

    for (const std::string& path : paths) {
        const std::string name = fileNameOf(path);
        const auto text = readWholeFile(path, 1 << 20);
        PATHSCOPE_TRY(text);
        const QString filled =
            pathToQt(*text)
                .replace("my-search", pluginIdOf(project))
                .replace("@PYTHON_FOLDER@", pathToQt(installedPath("lib/pathscope/python")))
                .replace("@SDK_FOLDER@", pathToQt(installedPath("lib/cmake/PathscopeSdk")));
        PATHSCOPE_TRY(
            writeFile(project + '/' + name.substr(0, name.find(".in")), pathFromQt(filled)));
    }
    return {};
}

std::string templatePath(const std::string& name)
{
    return installedPath("share/pathscope/template/") + name;
}

std::string libraryPathIn(const std::string& project, const std::string& name)
{
    return (project + "/build/" + name).append(librarySuffix);
}

} // namespace

std::string buildCommandOf(const std::string& folder)
{
    const std::string build = folder + "/build";
    return shellCommand({"cmake", "-S", folder, "-B", build}) + " && "
           + shellCommand({"cmake", "--build", build});
}

Result<std::string> createPluginProject(const std::string& folder, PluginLanguage language)
{
    const std::string project = absolutePathOf(folder);
    if (language == PluginLanguage::Python) {
        return writeTemplates(folder,
                              {templatePath("pyproject.toml.in"), templatePath("plugin.py")})
            .map([&] { return project + "/plugin.py"; });
    }
    return writeTemplates(folder, {templatePath("CMakeLists.txt.in"), templatePath("plugin.cpp")})
        .map([&] { return libraryPathIn(project, pluginIdOf(project).toStdString()); });
}

Result<std::string> createGppcProject(const std::string& folder, const std::string& entryFolder)
{
    namespace fs = std::filesystem;
    PATHSCOPE_TRY(checkGppcEntry(entryFolder));
    const std::string project = absolutePathOf(folder);
    if (const std::size_t sign = project.find_first_of("\";:|\\\n"); sign != std::string::npos) {
        return fail(Text::tr("CMake cannot build in a path that has {0}; choose another folder",
                             excerpt(project.substr(sign, 1))),
                    project);
    }
    std::error_code error;
    const fs::path entry = fs::canonical(entryFolder, error);
    if (error)
        return fail(error.message(), entryFolder);
    if (std::ranges::mismatch(entry, fs::weakly_canonical(project, error)).in1 == entry.end())
        return fail(Text::tr("choose a folder outside the entry, which stays unchanged"), folder);

    PATHSCOPE_TRY(writeTemplates(folder, entriesOf(templatePath("gppc"))));
    // Through a link, the entry's path needs no quoting, whatever is in it.
    fs::create_directory_symlink(entry, project + "/entry", error);
    if (error)
        return fail(error.message(), folder + "/entry");
    return libraryPathIn(project, fileNameOf(project));
}

} // namespace pathscope

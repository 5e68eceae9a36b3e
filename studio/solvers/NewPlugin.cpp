#include "solvers/NewPlugin.h"

#include "base/Strings.h"
#include "formats/Files.h"
#include "platform/Installation.h"

#include <QRegularExpression>

namespace pathscope {

std::string buildCommandOf(const std::string& folder)
{
    const std::string build = folder + "/build";
    return shellCommand({"cmake", "-S", folder, "-B", build}) + " && "
           + shellCommand({"cmake", "--build", build});
}

Result<std::string> createPluginProject(const std::string& folder, PluginLanguage language)
{
    const std::string project = absolutePathOf(folder);
    if (!entriesOf(project).empty())
        return fail(Text::tr("the folder is not empty"), folder);
    PATHSCOPE_TRY(inFile(folder, makeFolder(project)));

    // Only what is safe in code, in CMake and on a command line.
    QString id = QString::fromStdString(fileNameOf(project))
                     .toLower()
                     .replace(QRegularExpression("[^a-z0-9_]+"), "-")
                     .remove(QRegularExpression("^-|-$"));
    id = id.isEmpty() ? "my-search" : id;
    const bool isPython = language == PluginLanguage::Python;
    for (const std::string from : isPython ? std::array{"pyproject.toml.in", "plugin.py"}
                                           : std::array{"CMakeLists.txt.in", "plugin.cpp"}) {
        const std::string to = from.substr(0, from.find(".in"));
        const auto text = readWholeFile(installedPath("share/pathscope/template/") + from, 1 << 20);
        PATHSCOPE_TRY(text);
        const QString filled =
            pathToQt(*text)
                .replace("my-search", id)
                .replace("@PYTHON_FOLDER@", pathToQt(installedPath("lib/pathscope/python")))
                .replace("@SDK_FOLDER@", pathToQt(installedPath("lib/cmake/PathscopeSdk")));
        PATHSCOPE_TRY(writeFile(project + '/' + to, pathFromQt(filled)));
    }
    return isPython ? project + "/plugin.py"
                    : (project + "/build/" + id.toStdString()).append(librarySuffix);
}

} // namespace pathscope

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

Result<std::string> createPluginProject(const std::string& folder)
{
    const std::string project = absolutePathOf(folder);
    if (!entriesOf(project).empty())
        return fail(Text::tr("the folder is not empty"), folder);
    PATHSCOPE_TRY(inFile(folder, makeFolder(project)));

    // Only what is safe in C++, in CMake and on a command line.
    QString id = QString::fromStdString(fileNameOf(project))
                     .toLower()
                     .replace(QRegularExpression("[^a-z0-9_]+"), "-")
                     .remove(QRegularExpression("^-|-$"));
    id = id.isEmpty() ? "my-search" : id;
    for (const auto& [from, to] :
         {std::pair{"CMakeLists.txt.in", "CMakeLists.txt"}, {"plugin.cpp", "plugin.cpp"}}) {
        const auto text = readWholeFile(installedPath("share/pathscope/template/") + from, 1 << 20);
        PATHSCOPE_TRY(text);
        const QString filled =
            pathToQt(*text)
                .replace("my-search", id)
                .replace("@SDK_FOLDER@", pathToQt(installedPath("lib/cmake/PathscopeSdk")));
        PATHSCOPE_TRY(writeFile(project + '/' + to, pathFromQt(filled)));
    }
    return (project + "/build/" + id.toStdString()).append(librarySuffix);
}

} // namespace pathscope

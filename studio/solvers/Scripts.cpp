#include "solvers/Scripts.h"

#include "formats/Files.h"
#include "platform/Installation.h"

namespace pathscope {

bool isScript(std::string_view path)
{
    return hasSuffix(path, scriptSuffix);
}

std::string interpreterFor(const std::string& script, const std::string& named)
{
    const auto programOf = [](const std::string& path) {
        std::error_code ignored;
        if (std::filesystem::is_directory(path, ignored))
            return absolutePathOf(path) + "/bin/python";
        return path.find('/') == std::string::npos ? path : absolutePathOf(path);
    };
    for (const std::string& choice : {named, qgetenv("PATHSCOPE_PYTHON").toStdString()}) {
        if (!choice.empty())
            return programOf(choice);
    }
    for (const char* const name : {".venv", "venv"}) {
        const std::string folder =
            std::filesystem::path(absolutePathOf(script)).replace_filename(name);
        if (isFile(folder + "/pyvenv.cfg"))
            return programOf(folder);
    }
    return "python3";
}

std::string scriptHostPath()
{
    return installedPath("lib/pathscope/python/run_plugin.py");
}

Result<PluginImage> imageOfScripts(std::span<const SourceFile> files, std::string interpreter)
{
    PluginImage image{.interpreter = std::move(interpreter)};
    for (const auto& [path, text] : files) {
        if (text.find('\0') != std::string::npos)
            return fail(Text::tr("Python cannot read a file with zero bytes; save it as UTF-8"),
                        path);
        image.bytes.append(path).append(1, '\0').append(text).append(1, '\0');
    }
    return image;
}

std::vector<std::string> scriptsIn(const std::string& folder)
{
    std::vector<std::string> paths = filesIn(folder, scriptSuffix);
    // The others are modules for plugins to import, and are not run.
    std::erase_if(paths, [](const std::string& path) {
        const auto text = readWholeFile(path, 1 << 24);
        return text
               && (text->find("pathscope") == std::string::npos
                   || text->find("Plugin") == std::string::npos);
    });
    for (const std::string& entry : entriesOf(folder)) {
        if (isFile(entry + "/plugin.py"))
            paths.push_back(entry + "/plugin.py");
    }
    return paths;
}

} // namespace pathscope

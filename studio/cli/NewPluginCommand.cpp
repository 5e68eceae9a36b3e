#include "base/Strings.h"
#include "cli/Command.h"
#include "solvers/NewPlugin.h"

namespace pathscope::cli {

Action defineNewPlugin(CLI::App& app)
{
    const auto folder = std::make_shared<std::string>();
    app.add_option("FOLDER", *folder, "New or empty; the plugin is named for it")->required();
    const CLI::Option* const inPython =
        app.add_flag("--python")->description("In Python, instead of C++");
    return [folder, inPython](const Task&) {
        const auto language = *inPython ? PluginLanguage::Python : PluginLanguage::Cpp;
        return createPluginProject(*folder, language).map([&](const std::string& plugin) {
            fmt::print("{}\n  pathscope solve MAP -a {}\n",
                       *inPython ? "Try it:"
                                 : "Build it, then try it:\n  " + buildCommandOf(*folder),
                       shellCommand({plugin}));
            return Done;
        });
    };
}

} // namespace pathscope::cli

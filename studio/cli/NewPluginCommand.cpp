#include "base/Strings.h"
#include "cli/Command.h"
#include "solvers/NewPlugin.h"

namespace pathscope::cli {

Action defineNewPlugin(CLI::App& app)
{
    const auto folder = std::make_shared<std::string>();
    app.add_option("FOLDER", *folder, "New or empty; the plugin is named for it")->required();
    CLI::Option* const inPython =
        app.add_flag("--python")->description("In Python, instead of C++");
    const auto entry = std::make_shared<std::string>();
    const CLI::Option* const wraps =
        app.add_option("--gppc", *entry, "Wrap an entry of GPPC's classic track, unchanged")
            ->type_name("ENTRY_FOLDER")
            ->excludes(inPython);
    return [folder, inPython, entry, wraps](const Task&) {
        const auto language = *inPython ? PluginLanguage::Python : PluginLanguage::Cpp;
        const auto created =
            *wraps ? createGppcProject(*folder, *entry) : createPluginProject(*folder, language);
        return created.map([&](const std::string& plugin) {
            fmt::print("{}\n  pathscope solve MAP -a {}\n",
                       *inPython ? "Try it:"
                                 : "Build it, then try it:\n  " + buildCommandOf(*folder),
                       shellCommand({plugin}));
            return Done;
        });
    };
}

} // namespace pathscope::cli

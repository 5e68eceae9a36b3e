#include "base/Strings.h"
#include "cli/Command.h"
#include "solvers/NewPlugin.h"

namespace pathscope::cli {

Action defineNewPlugin(CLI::App& app)
{
    const auto folder = std::make_shared<std::string>();
    app.add_option("FOLDER", *folder, "New or empty; the plugin is named for it")->required();
    return [folder](const Task&) {
        return createPluginProject(*folder).map([&](const std::string& plugin) {
            fmt::print("Build it, then try it:\n  {}\n  pathscope solve MAP -a {}\n",
                       buildCommandOf(*folder), shellCommand({plugin}));
            return Done;
        });
    };
}

} // namespace pathscope::cli

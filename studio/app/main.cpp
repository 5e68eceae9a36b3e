#include "cli/Cli.h"
#include "platform/System.h"
#include "ui/WindowModule.h"

using namespace pathscope;

int main(int argc, char** argv)
{
    surviveFailedWrites();
    if (cli::isCommand(argc, argv))
        return cli::run(argc, argv);

    const auto window =
        hasDisplay()
            ? WindowModule::load()
            : fail("there is no display for the window; `pathscope --help` lists the commands");
    if (window)
        return (*window)->run(argc, argv);
    fmt::print(stderr, "pathscope: {}\n", window.error().message());
    return 2;
}

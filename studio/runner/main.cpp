// SPDX-License-Identifier: MIT
// The process that plugins and programs run in, so that none can take the studio down or outlive
// it.
#include "base/ByteStream.h"
#include "platform/Keeper.h"
#include "platform/System.h"
#include "protocol/Protocol.h"
#include "runner/Server.h"

#include <cstdio>
#include <filesystem>

using namespace pathscope;

namespace {

/// For recursive searches.
constexpr std::size_t deepStackBytes = std::size_t{1} << 30;

int servePlugin()
{
    if (!std::filesystem::exists(pathOfDescriptor(protocol::traceDescriptor))) {
        fmt::print(stderr,
                   "Pathscope starts this program itself. To debug: pathscope-runner PLUGIN JOB\n");
        return 2;
    }
    const auto serve = [&] {
        const Descriptor input = takeStandardInput();
        const Descriptor output = takeStandardOutput();
        const PluginLoader load = libraryLoader(pathOfDescriptor(protocol::pluginDescriptor));
        std::exit(serveStudio(input, output, load) ? 0 : 1);
    };
    Keeper().keep([&] {
        volunteerForOutOfMemoryKill();
        // Under a cap on address space, less must do.
        for (std::size_t stackBytes = deepStackBytes;; stackBytes /= 8) {
            if (Result<> result = runWithStack(stackBytes, serve); result || stackBytes < 8 << 20)
                return result;
        }
    });
}

Result<> addArguments(std::vector<std::string>& command, Keeper& keeper)
{
    const Descriptor given(protocol::argumentsDescriptor);
    // Opened afresh, so that it is read from its start.
    const auto list = Descriptor::openForReading(pathOfDescriptor(given.number()));
    PATHSCOPE_TRY(list);
    const ByteSource source = [&](std::span<char> buffer) { return list->read(buffer); };
    std::uint8_t count = 0;
    PATHSCOPE_TRY(source(bufferOf(&count)));
    for (; count > 0; --count) {
        const auto suffix = readBlock(source);
        PATHSCOPE_TRY(suffix);
        const auto word = readBlock(source).and_then([&](const std::string& text) {
            return suffix->empty() ? Result<std::string>(text)
                                   : keeper.makeTemporaryFile(*suffix, text);
        });
        PATHSCOPE_TRY(word);
        command.push_back(*word);
    }
    return {};
}

[[noreturn]] void runProgram(std::vector<std::string> command)
{
    Keeper keeper;
    if (const auto added = addArguments(command, keeper); !added)
        keeper.giveUp(added.error());
    keeper.keep([&] {
        volunteerForOutOfMemoryKill();
        takeStandardInput();
        return becomeProgram(command);
    });
}

/// The interpreter takes over, with the plugin and the trace where a library would find them.
[[noreturn]] void servePython(std::vector<std::string> command)
{
    Keeper().keep([&] {
        volunteerForOutOfMemoryKill();
        allowStackOf(deepStackBytes);
        // Before the interpreter starts, since even that may print.
        const Descriptor input = takeStandardInput();
        const Descriptor output = takeStandardOutput();
        command.insert(command.end(), {"--serve", std::to_string(input.bequeathed()),
                                       std::to_string(output.bequeathed())});
        return becomeProgram(command);
    });
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): the studio reports an abort like any crash
int main(int argc, char** argv)
{
    if (argc > 2 && argv[1] == protocol::programOption)
        runProgram({argv + 2, argv + argc});
    if (argc > 2 && argv[1] == protocol::pythonOption)
        servePython({argv + 2, argv + argc});
    if (argc != 3)
        return servePlugin();
    const auto result = replayJob(argv[2], libraryLoader(std::filesystem::absolute(argv[1])));
    fmt::print(stderr, "{}\n", result ? "The search finished." : result.error().message());
    return result ? 0 : 1;
}

// SPDX-License-Identifier: MIT
// The process that plugins run in, so that none can take the studio down.
#include "platform/Mapping.h"
#include "platform/System.h"
#include "runner/Server.h"

#include <cstdio>
#include <filesystem>

using namespace pathscope;

namespace {

int serveStudio()
{
    volunteerForOutOfMemoryKill();
    const Descriptor input(0);
    const Descriptor output = takeStandardOutput();
    const auto memory = Mapping::of(Descriptor(protocol::traceDescriptor), 0,
                                    sizeof(protocol::SharedTrace), Mapping::Access::ReadWrite);
    if (!memory) {
        fmt::print(stderr,
                   "Pathscope starts this program itself. To debug: pathscope-runner PLUGIN JOB\n");
        return 2;
    }
    const auto work = [&] {
        Server server(input, output, *static_cast<protocol::SharedTrace*>(memory->data()));
        std::exit(server.serve(pathOfDescriptor(protocol::pluginDescriptor)) ? 0 : 1);
    };
    // Recursive searches need a large stack. Under a cap on address space, less must do.
    for (std::size_t stackBytes = std::size_t{1} << 30; stackBytes >= 1 << 20; stackBytes /= 8) {
        if (startThread(stackBytes, work))
            dieWith(input);
    }
    return 1;
}

/// Runs what `pathscope solve --debug-job` saved, with no studio, for a debugger to watch.
Result<> replayJob(const std::string& library, const std::string& jobFile)
{
    const auto input = inFile(jobFile, Descriptor::openForReading(jobFile));
    const auto output = Descriptor::inMemory();
    PATHSCOPE_TRY(input);
    PATHSCOPE_TRY(output);
    const auto shared = std::make_unique<protocol::SharedTrace>();
    return Server(*input, *output, *shared).serve(std::filesystem::absolute(library));
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): the studio reports an abort like any crash
int main(int argc, char** argv)
{
    if (argc != 3)
        return serveStudio();
    const auto result = replayJob(argv[1], argv[2]);
    fmt::print(stderr, "{}\n", result ? "The search finished." : result.error().message());
    return result ? 0 : 1;
}

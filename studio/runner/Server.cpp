// SPDX-License-Identifier: MIT
#include "runner/Server.h"

#include "grid/ProblemCodec.h"
#include "grid/SearchGrid.h"
#include "platform/Mapping.h"
#include "platform/System.h"
#include "runner/Description.h"
#include "runner/Host.h"

namespace pathscope {

using protocol::Reply;

namespace {

/// Loads one plugin, prepares it for one map, and answers searches until its input ends.
class Server
{
public:
    Server(const Descriptor& input, const Descriptor& output, protocol::SharedTrace& shared);

    Result<> serve(const PluginLoader& load);

private:
    Result<> converse(const PluginLoader& load);
    Result<> prepare();
    Result<> search(const protocol::SearchRequest& request);

    const Descriptor& m_input;
    const Descriptor& m_output;
    Host m_host;
    const PathscopePlugin* m_plugin = nullptr;
    std::optional<SearchGrid> m_grid;
    void* m_instance = nullptr;
};

Server::Server(const Descriptor& input, const Descriptor& output, protocol::SharedTrace& shared)
    : m_input(input)
    , m_output(output)
    , m_host(output, shared)
{}

Result<> Server::serve(const PluginLoader& load)
{
    auto result = converse(load);
    if (!result)
        std::ignore = sendReply(m_output, Reply::Failed, result.error().cause);
    return result;
}

Result<> Server::converse(const PluginLoader& load)
{
    const auto plugin = load(&Host::findExtension);
    PATHSCOPE_TRY(plugin);
    m_plugin = *plugin;
    const auto description = describePlugin(m_plugin, m_host.pseudocode());
    PATHSCOPE_TRY(description);
    PATHSCOPE_TRY(sendReply(m_output, Reply::Description, *description));

    PATHSCOPE_TRY(prepare());
    for (protocol::SearchRequest request{}; m_input.read(bufferOf(&request));)
        PATHSCOPE_TRY(search(request));
    m_plugin->release(m_instance);
    return {};
}

Result<> Server::prepare()
{
    const ByteSource source = [this](std::span<char> buffer) { return m_input.read(buffer); };
    const auto problem = readProblem(source);
    PATHSCOPE_TRY(problem);
    m_grid.emplace(problem->map, problem->rules);
    const auto bytes = readBlock(source);
    PATHSCOPE_TRY(bytes);
    std::vector<double> values(m_plugin->parameter_count + 1);
    bytes->copy(bufferOf(values.data()).data(), values.size() * sizeof(double));
    protocol::PrepareRequest request{};
    PATHSCOPE_TRY(source(bufferOf(&request)));

    std::uint32_t traits = m_plugin->traits;
    const char* error = nullptr;
    m_host.beginPreparing(problem->map, request.records != 0);
    m_instance = m_plugin->prepare(&m_grid->abi(), values.data(), &traits, &error);
    const protocol::Preparation preparation = m_host.endPreparing(traits);
    return error ? fail(error) : sendReply(m_output, Reply::Prepared, bytesOf(&preparation));
}

Result<> Server::search(const protocol::SearchRequest& request)
{
    PathscopeResult result{.size = sizeof(PathscopeResult)};
    PathscopeTrace& trace = m_host.beginSearch(request.goal, request.records != 0);
    m_plugin->search(m_instance, request.start, request.goal, &trace, &result);
    return m_host.endSearch(result);
}

} // namespace

PluginLoader libraryLoader(const std::string& path)
{
    return [path](PathscopeFindExtension find) {
        return loadSymbol(path, "pathscope_plugin").map([&](void* entry) {
            if (const auto connect = loadSymbol(path, "pathscope_connect"))
                reinterpret_cast<decltype(&pathscope_connect)>(*connect)(find);
            return reinterpret_cast<decltype(&pathscope_plugin)>(entry)();
        });
    };
}

Result<> serveStudio(const Descriptor& input, const Descriptor& output, const PluginLoader& load)
{
    // It stays, because a plugin may add to a measure until its process ends.
    static const auto memory =
        Mapping::of(Descriptor(protocol::traceDescriptor), 0, sizeof(protocol::SharedTrace),
                    Mapping::Access::ReadWrite);
    PATHSCOPE_TRY(memory);
    Server server(input, output, *static_cast<protocol::SharedTrace*>(memory->data()));
    return server.serve(load);
}

Result<> replayJob(const std::string& jobFile, const PluginLoader& load)
{
    const auto input = inFile(jobFile, Descriptor::openForReading(jobFile));
    const auto output = Descriptor::inMemory();
    PATHSCOPE_TRY(input);
    PATHSCOPE_TRY(output);
    static const auto shared = std::make_unique<protocol::SharedTrace>();
    return Server(*input, *output, *shared).serve(load);
}

} // namespace pathscope

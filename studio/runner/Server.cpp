// SPDX-License-Identifier: MIT
#include "runner/Server.h"

#include "grid/ChangingGrid.h"
#include "grid/ProblemCodec.h"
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
    /// Returns whether preparing is to be recorded.
    Result<bool> readMap();
    Result<> prepare(bool records);
    Result<> answer(const protocol::Request& request);
    Result<> readUpdates(std::size_t count);
    Result<> search(const protocol::Request& request);
    Result<> searchAgents(bool records);

    const Descriptor& m_input;
    const Descriptor& m_output;
    Host m_host;
    const PathscopePlugin* m_plugin = nullptr;
    const PathscopeUpdate* m_update = nullptr; ///< only if the map changes
    const PathscopeAgents* m_agentsExtension = nullptr;
    std::vector<PathscopeAgent> m_agents;
    std::vector<double> m_values;
    std::optional<SearchGrid> m_fixedGrid;
    std::optional<ChangingGrid> m_changingGrid;
    std::vector<Cell> m_changed;
    std::vector<Cell> m_affected;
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
    m_plugin = plugin->plugin;
    if (m_plugin && plugin->findExtension)
        m_agentsExtension =
            static_cast<const PathscopeAgents*>(plugin->findExtension(PATHSCOPE_AGENTS));
    const auto description =
        describePlugin(m_plugin, m_host.pseudocode(), m_agentsExtension != nullptr);
    PATHSCOPE_TRY(description);
    PATHSCOPE_TRY(sendReply(m_output, Reply::Description, *description));

    const auto records = readMap();
    PATHSCOPE_TRY(records);
    if (m_changingGrid && plugin->findExtension)
        m_update = static_cast<const PathscopeUpdate*>(plugin->findExtension(PATHSCOPE_UPDATE));
    // The searches of a walk share one recording.
    m_host.setIdsGoOn(m_update || (m_changingGrid && *records));
    PATHSCOPE_TRY(prepare(*records));
    for (protocol::Request request{}; m_input.read(bufferOf(&request));)
        PATHSCOPE_TRY(answer(request));
    m_plugin->release(m_instance);
    return {};
}

Result<bool> Server::readMap()
{
    const ByteSource source = [this](std::span<char> buffer) { return m_input.read(buffer); };
    const auto problem = readProblem(source);
    PATHSCOPE_TRY(problem);
    const auto bytes = readBlock(source);
    PATHSCOPE_TRY(bytes);
    m_values.resize(m_plugin->parameter_count + 1);
    bytes->copy(bufferOf(m_values.data()).data(), m_values.size() * sizeof(double));
    protocol::PrepareRequest request{};
    PATHSCOPE_TRY(source(bufferOf(&request)));
    const Geometry geometry = problem->map.geometry();
    for (const auto& [start, goal] : problem->agents)
        m_agents.push_back({geometry.cellAt(start), geometry.cellAt(goal)});
    if (request.changes != 0) {
        m_changingGrid.emplace(problem->map, problem->rules, request.features);
        m_host.setMap(m_changingGrid->model().map(), m_changingGrid->grid());
    } else {
        m_fixedGrid.emplace(problem->map, problem->rules);
        m_host.setMap(problem->map, *m_fixedGrid);
    }
    return request.records != 0;
}

Result<> Server::prepare(bool records)
{
    const SearchGrid& grid = m_changingGrid ? m_changingGrid->grid() : m_fixedGrid.value();
    std::uint32_t traits = m_plugin->traits;
    const char* error = nullptr;
    m_host.beginPreparing(records);
    m_instance = m_plugin->prepare(&grid.abi(), m_values.data(), &traits, &error);
    protocol::Preparation preparation = m_host.endPreparing(traits);
    preparation.takesUpdates = m_update ? 1 : 0;
    return error ? fail(error) : sendReply(m_output, Reply::Prepared, bytesOf(&preparation));
}

Result<> Server::answer(const protocol::Request& request)
{
    if (request.kind == protocol::Request::Kind::SearchAgents)
        return searchAgents(request.records != 0);
    if (request.kind == protocol::Request::Kind::Search)
        return readUpdates(request.updateCount).and_then([&] { return search(request); });
    m_plugin->release(m_instance);
    return readUpdates(request.updateCount).and_then([&] { return prepare(request.records != 0); });
}

Result<> Server::readUpdates(std::size_t count)
{
    m_changed.clear();
    m_affected.clear();
    if (count == 0)
        return {};
    std::vector<CellUpdate> updates(count);
    PATHSCOPE_TRY(m_input.read(bufferOf(updates.data(), count)));
    m_changingGrid.value().apply(updates);
    const Map& map = m_changingGrid->model().map();
    for (const CellUpdate& update : updates) {
        m_host.noteChange(update.cell);
        m_changed.push_back(map.geometry().cellAt(update.cell));
        Area::spanning(update.cell, update.cell)
            .grown(1)
            .intersected(map.area())
            .forEach([&](Point near) { m_affected.push_back(map.geometry().cellAt(near)); });
    }
    for (std::vector<Cell>* cells : {&m_changed, &m_affected}) {
        std::ranges::sort(*cells);
        cells->erase(std::ranges::unique(*cells).begin(), cells->end());
    }
    return {};
}

Result<> Server::search(const protocol::Request& request)
{
    PathscopeResult result{.size = sizeof(PathscopeResult)};
    const PathscopeChanges changes{sizeof(PathscopeChanges),
                                   request.start,
                                   request.goal,
                                   std::uint32_t(m_changed.size()),
                                   m_changed.data(),
                                   std::uint32_t(m_affected.size()),
                                   m_affected.data()};
    PathscopeTrace& trace = m_host.beginSearch(request.goal, request.records != 0);
    if (m_update)
        result.error = m_update->update(m_instance, &changes, &trace);
    if (!result.error)
        m_plugin->search(m_instance, request.start, request.goal, &trace, &result);
    return m_host.endSearch(result);
}

Result<> Server::searchAgents(bool records)
{
    if (!m_agentsExtension || !m_agentsExtension->search)
        return fail("it has no search for many agents");
    PathscopePlan plan{.size = sizeof(PathscopePlan)};
    PathscopeTrace& trace = m_host.beginSearch(std::nullopt, records);
    m_agentsExtension->search(m_instance, m_agents.data(), std::uint32_t(m_agents.size()), &trace,
                              &plan);
    return m_host.endSearch(plan);
}

} // namespace

PluginLoader libraryLoader(const std::string& path)
{
    return [path](PathscopeFindExtension find) {
        return loadSymbol(path, "pathscope_plugin").map([&](void* entry) {
            const auto connect = loadSymbol(path, "pathscope_connect");
            const PathscopeFindExtension own =
                connect ? reinterpret_cast<decltype(&pathscope_connect)>(*connect)(find) : nullptr;
            return LoadedPlugin{reinterpret_cast<decltype(&pathscope_plugin)>(entry)(), own};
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

// SPDX-License-Identifier: MIT
#include "runner/Server.h"

#include "grid/ProblemCodec.h"
#include "platform/System.h"
#include "runner/Description.h"

namespace pathscope {

using protocol::Reply;

Server::Server(const Descriptor& input, const Descriptor& output, protocol::SharedTrace& shared)
    : m_input(input)
    , m_output(output)
    , m_host(output, shared)
{}

Result<> Server::serve(const std::string& library)
{
    auto result = converse(library);
    if (!result)
        std::ignore = sendReply(m_output, Reply::Failed, result.error().cause);
    return result;
}

Result<> Server::converse(const std::string& library)
{
    const auto entry = loadSymbol(library, "pathscope_plugin");
    PATHSCOPE_TRY(entry);
    if (const auto connect = loadSymbol(library, "pathscope_connect"))
        reinterpret_cast<decltype(&pathscope_connect)>(*connect)(&Host::findExtension);
    m_plugin = reinterpret_cast<decltype(&pathscope_plugin)>(*entry)();
    const auto description = describePlugin(m_plugin);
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
    const protocol::Preparation preparation{m_host.endPreparing(), traits};
    return error ? fail(error) : sendReply(m_output, Reply::Prepared, bytesOf(&preparation));
}

Result<> Server::search(const protocol::SearchRequest& request)
{
    PathscopeResult result{.size = sizeof(PathscopeResult)};
    PathscopeTrace& trace = m_host.beginSearch(request.goal, request.records != 0);
    m_plugin->search(m_instance, request.start, request.goal, &trace, &result);
    return m_host.endSearch(result);
}

} // namespace pathscope

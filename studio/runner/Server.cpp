// SPDX-License-Identifier: MIT
#include "runner/Server.h"

#include "base/Stopwatch.h"
#include "grid/ProblemCodec.h"
#include "platform/System.h"
#include "runner/Description.h"

#include <thread>

namespace pathscope {

using protocol::Reply;
using protocol::SharedTrace;

Server::Server(const Descriptor& input, const Descriptor& output, SharedTrace& shared)
    : m_input(input)
    , m_output(output)
    , m_shared(shared)
{
    current = this;
}

Result<> Server::serve(const std::string& library)
{
    auto result = converse(library);
    if (!result)
        std::ignore = reply(Reply::Failed, result.error().cause);
    return result;
}

Result<> Server::converse(const std::string& library)
{
    const auto entry = loadSymbol(library, "pathscope_plugin");
    PATHSCOPE_TRY(entry);
    m_plugin = reinterpret_cast<decltype(&pathscope_plugin)>(*entry)();
    const auto description = describePlugin(m_plugin);
    PATHSCOPE_TRY(description);
    PATHSCOPE_TRY(reply(Reply::Description, *description));

    PATHSCOPE_TRY(prepare());
    for (protocol::SearchRequest request{}; m_input.read(bufferOf(&request));)
        PATHSCOPE_TRY(search(request));
    m_plugin->release(m_instance);
    return {};
}

Result<> Server::prepare()
{
    const ByteSource source = [this](std::span<char> buffer) { return m_input.read(buffer); };
    PATHSCOPE_TRY(readProblem(source).map(
        [this](const Problem& problem) { m_grid.emplace(problem.map, problem.rules); }));
    const auto bytes = readBlock(source);
    PATHSCOPE_TRY(bytes);
    std::vector<double> values(m_plugin->parameter_count + 1);
    bytes->copy(bufferOf(values.data()).data(), values.size() * sizeof(double));

    std::uint32_t traits = m_plugin->traits;
    const char* error = nullptr;
    const Stopwatch stopwatch;
    m_instance = m_plugin->prepare(&m_grid->abi(), values.data(), &traits, &error);
    const protocol::Report report{stopwatch.seconds(), traits};
    return error ? fail(error) : reply(Reply::Prepared, bytesOf(&report));
}

Result<> Server::search(const protocol::SearchRequest& request)
{
    m_textIds.clear();
    m_textBytes = 0;
    // The studio has zeroed the counters, and is already watching them.
    PathscopeTrace& trace = m_shared.trace;
    trace.size = sizeof(PathscopeTrace);
    trace.ring_mask = SharedTrace::ringSize - 1;
    trace.ring = request.records ? m_shared.ring : nullptr;
    trace.limit = SharedTrace::batchSize;
    trace.flush = &flush;
    trace.text = &internText;

    PathscopeResult result{.size = sizeof(PathscopeResult)};
    const Stopwatch stopwatch;
    m_plugin->search(m_instance, request.start, request.goal, &trace, &result);
    const protocol::Report report{stopwatch.seconds(), 0};
    if (result.error)
        return fail(result.error);
    if (result.path_length > 2 * m_grid->view().cellCount()
        || (result.path_length > 0 && !result.path))
        return fail("path or path_length is nonsense");
    return reply(Reply::Searched, bytesOf(&report), bytesOf(result.path, result.path_length));
}

Result<> Server::reply(Reply type, std::string_view first, std::string_view second) const
{
    const protocol::ReplyHeader header{type, std::uint32_t(first.size() + second.size())};
    return m_output.write(std::string(bytesOf(&header)).append(first).append(second));
}

void Server::flush(PathscopeTrace* trace)
{
    std::ignore = current->reply(Reply::Events);
    trace->limit = trace->written + SharedTrace::batchSize;
    while (trace->limit - current->m_shared.consumed > SharedTrace::ringSize)
        std::this_thread::sleep_for(std::chrono::microseconds(50));
}

std::uint32_t Server::internText(PathscopeTrace* trace, const char* text)
{
    constexpr std::uint32_t noText = ~0U;
    if (!trace->ring || !text)
        return noText;
    const std::string key(text, strnlen(text, 4096));
    if (const auto known = current->m_textIds.find(key); known != current->m_textIds.end())
        return known->second;
    current->m_textBytes += key.size() + 64;
    if (current->m_textBytes > protocol::mostTextBytes)
        return noText;
    std::ignore = current->reply(Reply::Text, key);
    return current->m_textIds.emplace(key, std::uint32_t(current->m_textIds.size())).first->second;
}

} // namespace pathscope

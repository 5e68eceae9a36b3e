// SPDX-License-Identifier: MIT
#pragma once

#include "grid/SearchGrid.h"
#include "platform/Descriptor.h"
#include "protocol/Protocol.h"

#include <unordered_map>

namespace pathscope {

/// Loads one plugin, prepares it for one map, and answers searches until its input ends.
class Server
{
public:
    Server(const Descriptor& input, const Descriptor& output, protocol::SharedTrace& shared);

    /// A failure has been sent to the studio too.
    Result<> serve(const std::string& library);

private:
    Result<> converse(const std::string& library);
    Result<> prepare();
    Result<> search(const protocol::SearchRequest& request);
    Result<> reply(protocol::Reply type, std::string_view first = {},
                   std::string_view second = {}) const;

    static void flush(PathscopeTrace* trace);
    static std::uint32_t internText(PathscopeTrace* trace, const char* text);

    /// The trace's callbacks have no other way to find it, and a process has only one.
    static inline Server* current = nullptr;

    const Descriptor& m_input;
    const Descriptor& m_output;
    protocol::SharedTrace& m_shared;
    const PathscopePlugin* m_plugin = nullptr;
    std::optional<SearchGrid> m_grid;
    void* m_instance = nullptr;
    std::unordered_map<std::string, std::uint32_t> m_textIds;
    std::size_t m_textBytes = 0;
};

} // namespace pathscope

// SPDX-License-Identifier: MIT
#pragma once

#include "grid/SearchGrid.h"
#include "runner/Host.h"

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

    const Descriptor& m_input;
    const Descriptor& m_output;
    Host m_host;
    const PathscopePlugin* m_plugin = nullptr;
    std::optional<SearchGrid> m_grid;
    void* m_instance = nullptr;
};

} // namespace pathscope

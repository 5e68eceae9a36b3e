// SPDX-License-Identifier: MIT
// The host's extensions, which PATHSCOPE_PLUGIN finds when the plugin is loaded.
#pragma once

#include "abi.h"

#include <stdexcept>

namespace pathscope::sdk::detail {

template <typename Extension>
class Offered
{
public:
    void find(PathscopeFindExtension host, const char* id)
    {
        m_extension = static_cast<const Extension*>(host(id));
    }

    const Extension& operator*() const
    {
        if (!m_extension) [[unlikely]]
            throw std::runtime_error("this plugin needs a later release of Pathscope");
        return *m_extension;
    }
    const Extension* operator->() const { return &**this; }
    explicit operator bool() const { return m_extension != nullptr; }

private:
    const Extension* m_extension = nullptr;
};

struct Host
{
    Offered<PathscopeNodes> nodes;
    Offered<PathscopeMeasures> measures;
    Offered<PathscopeAnswers> answers;
    Offered<PathscopePseudocode> pseudocode;
    Offered<PathscopeSpace> space;
    Offered<PathscopeGround> ground;
    Offered<PathscopeSources> sources;
    Offered<PathscopePrefetch> prefetch;

    void connect(PathscopeFindExtension find)
    {
        nodes.find(find, PATHSCOPE_NODES);
        measures.find(find, PATHSCOPE_MEASURES);
        answers.find(find, PATHSCOPE_ANSWERS);
        pseudocode.find(find, PATHSCOPE_PSEUDOCODE);
        space.find(find, PATHSCOPE_SPACE);
        ground.find(find, PATHSCOPE_GROUND);
        sources.find(find, PATHSCOPE_SOURCES);
        prefetch.find(find, PATHSCOPE_PREFETCH);
    }
};

/// A process holds one plugin.
inline Host host;

} // namespace pathscope::sdk::detail

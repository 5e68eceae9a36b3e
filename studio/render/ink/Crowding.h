// A graph that a plugin builds while preparing may have more ink than a small picture has room for.
// It is then drawn fainter, so that the map and the search show through.
#pragma once

#include "render/Scene.h"
#include "render/Viewport.h"

#include <map>

namespace pathscope {

class Crowding
{
public:
    Crowding() = default;
    /// It depends on the zoom, but not on what is in view, so that panning changes no colour.
    Crowding(const Scene& scene, const Viewport& viewport);

    /// Of the shapes that it was worked out from.
    std::uint32_t preparedCount() const { return m_preparedCount; }
    /// From 1 for a layer that is drawn as usual, down to a fifth.
    double strengthOf(std::uint32_t layer) const;
    /// Of the rims that all layers share.
    double leastStrength() const;

private:
    std::uint32_t m_preparedCount = 0;
    std::map<std::uint32_t, double> m_strengths; ///< by the text ids of layers on show
};

} // namespace pathscope

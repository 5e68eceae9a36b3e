#pragma once

#include "render/ChangedPlaces.h"
#include "render/Scene.h"

namespace pathscope {

/// The values of a scene's heat map. The scene must outlive this.
class Heat
{
public:
    explicit Heat(const Scene& scene);

    /// Its place on the ramp, from 0 to 1. NaN where it has none.
    double shareOf(const SearchState::Known& known) const;

    /// Calls `visit(node)` for each whose heat field is not the same in an earlier or later scene
    /// of the same run and style. Other heat maps change only with a node's record.
    template <typename Visit>
    void forEachFieldChange(const Heat& other, Visit visit) const
    {
        static const LatestEvents none;
        forEachChangedPlace(
            (m_field ? *m_field : none).tiles, (other.m_field ? *other.m_field : none).tiles,
            [](const auto& a, const auto& b, std::size_t place) { return a[place] != b[place]; },
            [&](std::size_t node) { visit(Node(node)); });
    }

private:
    double valueOf(const SearchState::Known& known) const;

    const Scene& m_scene;
    const LatestEvents* m_field = nullptr;
};

} // namespace pathscope

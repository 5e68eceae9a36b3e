#pragma once

#include "trace/Shapes.h"
#include "trace/SharedTiles.h"

#include <bitset>

namespace pathscope {

/// Which of a run's shapes show, after some number of events. Ids rise with time, so that all but
/// the erasing of single shapes is a few numbers.
struct Drawing
{
    static constexpr std::size_t mostLayers = 32;

    /// One that has been drawn or painted in.
    struct Layer
    {
        std::uint32_t textId = 0;
        std::uint32_t erasedBefore = 0; ///< a shape id
    };

    std::vector<Layer> layers; ///< in the order of their first use
    SharedTiles<std::bitset<tileCells>> erased;
    std::uint32_t drawnCount = 0;
    std::uint32_t preparedCount = 0; ///< these outlast a reset
    std::uint32_t firstSinceReset = 0;
    std::uint32_t firstOfIteration = 0;

    /// Its place among the layers.
    std::optional<std::size_t> indexOfLayer(std::uint32_t textId) const
    {
        const auto index =
            std::size_t(std::ranges::find(layers, textId, &Layer::textId) - layers.begin());
        return index < layers.size() ? std::optional(index) : std::nullopt;
    }

    void useLayer(std::uint32_t textId)
    {
        if (layers.size() < mostLayers && !indexOfLayer(textId))
            layers.push_back({textId});
    }

    /// `current` is the node that is being expanded.
    bool shows(std::uint32_t id, const Shape& shape, Node current) const
    {
        const auto layer = indexOfLayer(shape.layer);
        const auto* const erasures = erased.find(id / tileCells);
        return id < drawnCount && layer && id >= layers[*layer].erasedBefore
               && (id < preparedCount || id >= firstSinceReset)
               && !(erasures && erasures->test(id % tileCells))
               && (!shape.has(PATHSCOPE_FOR_ITERATION) || id >= firstOfIteration)
               && (!shape.has(PATHSCOPE_WHILE_CURRENT) || shape.node == current);
    }
};

} // namespace pathscope

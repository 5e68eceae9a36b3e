#pragma once

#include "formats/EventLineWords.h"
#include "trace/Run.h"

#include <unordered_map>

namespace pathscope {

/// What the words of a program stand for in its run: nodes, places, texts and shapes.
class EventLineNames
{
public:
    /// A cell, or real coordinates.
    struct Place
    {
        RealPoint point;
        bool isReal = false;
        Node node = noNode; ///< if it was named by one of the program's own
    };

    explicit EventLineNames(Run& run)
        : m_run(run)
    {}

    /// Takes the words after `node`.
    Result<> declare(EventLineWords& words);
    /// A cell that is off the map is Event::lastNode, for the checks to report.
    Result<Node> nodeOf(std::string_view word) const;
    Result<Place> placeOf(std::string_view word) const;
    /// Whether any of these places and nodes is a node without a place.
    Result<bool> lackAPlace(EventLineWords words) const;

    /// Nothing once the texts have taken all the room that they may.
    std::optional<std::uint32_t> textId(std::string_view text);
    /// The same for the name of a layer or field, which the next word is.
    Result<std::uint32_t> takeName(EventLineWords& words, std::string_view what);

    /// Returns the shape that had this name in the layer, if any. None leaves the name free.
    Result<std::optional<std::uint32_t>> nameShape(std::uint32_t layer, std::string_view name,
                                                   std::optional<std::uint32_t> shape);

private:
    struct Hash : std::hash<std::string_view>
    {
        using is_transparent = void;
    };
    using Ids = std::unordered_map<std::string, std::uint32_t, Hash, std::equal_to<>>;

    Result<> makeRoomFor(std::string_view name);
    Node cellAt(Point point) const;

    Run& m_run;
    Ids m_nodes;
    Ids m_texts;
    Ids m_shapes;
    std::size_t m_textBytes = 0;
    std::size_t m_nameBytes = 0;
};

} // namespace pathscope

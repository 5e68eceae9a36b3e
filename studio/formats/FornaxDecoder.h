#pragma once

#include "trace/Run.h"

namespace pathscope {

/// The size in a Fornax solution's header, "rows:N cols:M", as columns and rows.
Result<Point> parseFornaxHeader(std::string_view line);

/// Turns the lines of a Fornax solution into events, keeping only the line before.
class FornaxDecoder
{
public:
    explicit FornaxDecoder(Run& run);

    /// The symbols of a line, or nothing if it has the wrong length.
    static std::optional<std::string_view> symbolsOf(std::string_view line, std::size_t cellCount);

    /// The first line of the right length is the maze, and begins no iteration.
    Result<> decode(std::string_view line);
    Result<> flush() { return m_writer.flush(); }

    /// How the solution ended, once every line is in.
    Outcome outcome() const;

private:
    Result<> addChanges(std::string_view symbols);
    Point pointAt(std::size_t index) const;
    std::optional<Route> solvedRoute(Point start, Point goal) const;

    const Problem& m_problem;
    Geometry m_geometry;
    EventWriter m_writer;
    std::string m_previous;
    std::string m_solved;
    std::vector<std::uint32_t> m_enteredAt; ///< the line in which each cell was last free
    std::vector<Point> m_walk;              ///< the solved line's cells, in the order entered
    std::optional<Point> m_firstVisited;
    std::uint32_t m_lines = 0;
    std::uint64_t m_skipped = 0;
};

} // namespace pathscope

#pragma once

#include "grid/Point.h"

#include <array>
#include <initializer_list>

namespace pathscope {

/// The kinds of abi/trace.h, then those that only imported runs have.
enum class EventKind : std::uint8_t {
    Expand = PATHSCOPE_EXPAND,
    Generate = PATHSCOPE_GENERATE,
    ExpandBackward = PATHSCOPE_EXPAND_BACKWARD,
    GenerateBackward = PATHSCOPE_GENERATE_BACKWARD,
    PathPush = PATHSCOPE_PATH_PUSH,
    PathPop = PATHSCOPE_PATH_POP,
    Refuse = PATHSCOPE_REFUSE,
    Solution = PATHSCOPE_SOLUTION,
    Reset = PATHSCOPE_RESET,
    Note = PATHSCOPE_NOTE,
    Paint = PATHSCOPE_PAINT,
    Visit,  ///< a line of a Fornax solution begins; cell is where its '@' stands
    Symbol, ///< in that line, cell changes to the character in `parent`
    Mark,   ///< an event of a Posthoc trace that changes nothing; `parent` is a text id
};

/// Nothing in an event can be trusted: it is exactly what the algorithm reported.
struct Event
{
    static constexpr Cell lastCell = (1U << 28) - 1;

    Event() = default;
    Event(EventKind kind, Cell cell, std::uint32_t parentOrId = noCell, float cost = 0,
          float estimate = 0)
        : cellAndKind(cell << 4 | std::uint32_t(kind))
        , parent(parentOrId)
        , g(cost)
        , h(estimate)
    {}

    EventKind kind() const { return EventKind(cellAndKind & 15U); }
    Cell cell() const { return cellAndKind >> 4; }

    std::uint32_t cellAndKind = std::uint32_t(EventKind::Mark);
    std::uint32_t parent = noCell;
    float g = 0;
    float h = 0;
};
static_assert(sizeof(Event) == sizeof(PathscopeEvent));

class KindSet
{
public:
    constexpr KindSet(std::initializer_list<EventKind> kinds)
    {
        for (const EventKind kind : kinds)
            m_bits |= 1U << unsigned(kind);
    }

    constexpr bool contains(EventKind kind) const { return (m_bits >> unsigned(kind) & 1U) != 0; }

private:
    unsigned m_bits = 0;
};

namespace kinds {
using enum EventKind;
inline constexpr KindSet beginningAnIteration{Expand, ExpandBackward, PathPush, Refuse, Visit};
inline constexpr KindSet expanding{Expand, ExpandBackward, PathPush, Visit};
inline constexpr KindSet generating{Generate, GenerateBackward, PathPush};
inline constexpr KindSet backward{ExpandBackward, GenerateBackward};
inline constexpr KindSet withParent{Expand,           Generate, ExpandBackward,
                                    GenerateBackward, PathPush, Refuse};
inline constexpr KindSet withText{Note, Paint, Mark};
} // namespace kinds

/// How many events there are of each kind.
struct EventCounts
{
    std::array<std::uint64_t, 16> byKind{};

    std::uint64_t of(KindSet set) const
    {
        std::uint64_t sum = 0;
        for (std::size_t kind = 0; kind < byKind.size(); ++kind)
            sum += set.contains(EventKind(kind)) ? byKind[kind] : 0;
        return sum;
    }
};

/// In the user's language.
std::string nameOf(EventKind kind);

} // namespace pathscope

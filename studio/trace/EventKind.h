// What each kind of event means. Whatever reads a log asks these sets, rather than list kinds.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <pathscope/abi.h>
#include <string>

namespace pathscope {

/// The kinds of abi/trace.h, those that only imported runs have, and those of abi/details.h.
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
    Visit,  ///< a line of a Fornax solution begins; the node is where its '@' stands
    Symbol, ///< in that line, a cell changes
    Mark,   ///< an event of a Posthoc trace that changes nothing; its text is its type
    Field = PATHSCOPE_DETAIL,
    TextField,
    Key,
    KeyBackward,
    Remove,
    RemoveBackward,
    Link,
    Erase,
    EraseLayer,
    Draw,
    Prepared,
    Move,      ///< a time step of a walk begins, with the robot in this cell
    MapChange, ///< a cell of the true map takes another tile
    See,       ///< the robot sees a row of cells, from this one on
    Replan,    ///< it asks for a plan
    Waypoint,  ///< a corner of the plan that the next Answer ends
    Answer,
    Circling, ///< it is stopped for going round in circles
    Unknown,
};
static_assert(int(EventKind::Prepared) == int(EventKind::Field) + PATHSCOPE_PREPARED);

inline constexpr std::size_t eventKindCount = std::size_t(EventKind::Unknown) + 1;

/// In the user's language.
std::string nameOf(EventKind kind);

class KindSet
{
public:
    constexpr KindSet(std::initializer_list<EventKind> kinds)
    {
        for (const EventKind kind : kinds)
            m_bits |= std::uint64_t{1} << unsigned(kind);
    }

    constexpr bool contains(EventKind kind) const { return (m_bits >> unsigned(kind) & 1U) != 0; }

    friend constexpr KindSet operator|(KindSet a, KindSet b)
    {
        a.m_bits |= b.m_bits;
        return a;
    }

private:
    std::uint64_t m_bits = 0;
};

namespace kinds {
using enum EventKind;
inline constexpr KindSet beginningAnIteration{Expand, ExpandBackward, PathPush, Refuse,
                                              Visit,  Move,           Replan};
inline constexpr KindSet expanding{Expand, ExpandBackward, PathPush, Visit};
inline constexpr KindSet generating{Generate, GenerateBackward, PathPush};
inline constexpr KindSet keying{Key, KeyBackward};
inline constexpr KindSet removing{Remove, RemoveBackward};
inline constexpr KindSet settingAField{Field, TextField};
inline constexpr KindSet backward{ExpandBackward, GenerateBackward, KeyBackward, RemoveBackward};
/// Those that make no sense without a node, and decide how it looks.
inline constexpr KindSet movingANode =
    KindSet{Expand, ExpandBackward, PathPop} | generating | keying | removing;
inline constexpr KindSet withParent{Expand,           Generate, ExpandBackward,
                                    GenerateBackward, PathPush, Refuse};
inline constexpr KindSet withG = KindSet{Expand, ExpandBackward, Solution, Mark} | generating;
inline constexpr KindSet withText = KindSet{Note, Paint, Mark, EraseLayer} | settingAField;
/// The host writes these, between the searches of a walk.
inline constexpr KindSet ofTheWalk{Move, MapChange, See, Replan, Waypoint, Answer, Circling};
/// What is kept of the events that come while a plugin prepares.
inline constexpr KindSet ofPreparing =
    KindSet{Note, Paint, Link, Draw, Erase, EraseLayer} | settingAField;
} // namespace kinds

/// How many events there are of each kind.
struct EventCounts
{
    std::array<std::uint64_t, eventKindCount> byKind{};

    std::uint64_t of(KindSet set) const
    {
        std::uint64_t sum = 0;
        for (std::size_t kind = 0; kind < byKind.size(); ++kind)
            sum += set.contains(EventKind(kind)) ? byKind[kind] : 0;
        return sum;
    }
};

} // namespace pathscope

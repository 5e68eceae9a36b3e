// The words of a Posthoc trace, for reading and for writing.
#pragma once

#include "trace/Event.h"

#include <string_view>

namespace pathscope {

/// What the type of an event says.
struct PosthocType
{
    /// For the marks that tell of the problem or its answer.
    enum Role : std::uint8_t { None, Source, Destination, PathStep };

    EventKind kind = EventKind::Mark;
    Role role = None;

    /// In lower case. Posthoc knows nothing of keys, shapes and the like, so in another tool's
    /// trace their types are marks. An event of ours tells itself apart by its details.
    static PosthocType named(std::string_view name, bool hasDetails = false);
};

/// The type that we write, or an empty one for a kind that has none. `isRepeat` is for a node that
/// has been generated before.
std::string_view posthocTypeOf(EventKind kind, bool isRepeat = false);
/// The same for another tool's nodes, where only a node's ancestry shows its direction.
std::string_view foreignTypeOf(EventKind kind, bool isRepeat);

/// Whether an id is one of the many spellings of "no node".
bool namesNoNode(std::string_view id);

/// With no more digits than the float has.
double asWritten(float value);

/// Goes before the name of a field that would be taken for one of Posthoc's.
inline constexpr std::string_view posthocFieldEscape = "pathscope.";
bool isReservedInPosthoc(std::string_view name);

} // namespace pathscope

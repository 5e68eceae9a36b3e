#pragma once

#include "trace/Event.h"

namespace pathscope {

/// How the search has left a node. Where nodes share a cell, or cells a pixel, the greatest shows.
enum class Look : std::uint8_t {
    Unseen,
    Dropped, ///< it left the frontier, and was never expanded
    Closed,
    ClosedBackward,
    PartlyClosed, ///< only of a cell: some nodes in it are closed, and others open
    Open,
    OpenBackward,
    OnPath
};
inline constexpr std::size_t lookCount = std::size_t(Look::OnPath) + 1;

constexpr bool isOpen(Look look)
{
    return look == Look::Open || look == Look::OpenBackward;
}

constexpr bool isExpanded(Look look)
{
    return look > Look::Dropped && !isOpen(look);
}

/// What an event makes of its node.
inline Look lookAfter(const Event& event, Look before, bool wasExpanded)
{
    switch (event.kind()) {
    case EventKind::Expand:
        return Look::Closed;
    case EventKind::Generate:
    case EventKind::Key:
        return Look::Open;
    case EventKind::ExpandBackward:
        return Look::ClosedBackward;
    case EventKind::GenerateBackward:
    case EventKind::KeyBackward:
        return Look::OpenBackward;
    case EventKind::Remove:
    case EventKind::RemoveBackward:
        if (isOpen(before) && wasExpanded)
            return before == Look::Open ? Look::Closed : Look::ClosedBackward;
        return isOpen(before) ? Look::Dropped : before;
    case EventKind::PathPush:
        return Look::OnPath;
    case EventKind::PathPop:
        return event.forgets() ? Look::Unseen : Look::Closed;
    case EventKind::Symbol:
        if (event.symbol() == '-' || event.symbol() == '~')
            return event.symbol() == '~' ? Look::OnPath : Look::Closed;
        return event.symbol() == '@' ? before : Look::Unseen;
    default:
        return before;
    }
}

} // namespace pathscope

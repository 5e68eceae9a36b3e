#pragma once

#include "trace/Event.h"

namespace pathscope {

/// How the search has left a cell. Where cells share a pixel, the greatest shows.
enum class Look : std::uint8_t { Unseen, Closed, ClosedBackward, Open, OpenBackward, OnPath };

constexpr bool isOpen(Look look)
{
    return look == Look::Open || look == Look::OpenBackward;
}

/// What an event makes of its cell.
inline Look lookAfter(const Event& event, Look before)
{
    switch (event.kind()) {
    case EventKind::Expand:
        return Look::Closed;
    case EventKind::Generate:
        return Look::Open;
    case EventKind::ExpandBackward:
        return Look::ClosedBackward;
    case EventKind::GenerateBackward:
        return Look::OpenBackward;
    case EventKind::PathPush:
        return Look::OnPath;
    case EventKind::PathPop:
        return event.parent != 0 ? Look::Unseen : Look::Closed;
    case EventKind::Symbol:
        if (event.parent == '-' || event.parent == '~')
            return event.parent == '~' ? Look::OnPath : Look::Closed;
        return event.parent == '@' ? before : Look::Unseen;
    default:
        return before;
    }
}

} // namespace pathscope

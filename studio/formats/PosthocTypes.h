#pragma once

#include "trace/Event.h"

#include <string_view>

namespace pathscope {

/// Posthoc's types of event. Of several for one kind, the first is the one that we write.
inline constexpr std::pair<std::string_view, EventKind> posthocTypes[] = {
    {"expanding", EventKind::Expand},
    {"generating", EventKind::Generate},
    {"expand", EventKind::Expand},
    {"generate", EventKind::Generate},
    {"generate-new", EventKind::Generate},
    {"updating", EventKind::Generate},
    {"relax", EventKind::Generate},
    {"generate-update", EventKind::Generate},
    {"open", EventKind::Generate},
    {"opening", EventKind::Generate},
    {"update", EventKind::Generate},
    {"solution", EventKind::Solution},
    {"end", EventKind::Solution},
    {"finish", EventKind::Solution},
    // Posthoc has none for the rest, and shows these like any unknown type.
    {"expanding-backward", EventKind::ExpandBackward},
    {"generating-backward", EventKind::GenerateBackward},
    {"path-push", EventKind::PathPush},
    {"path-pop", EventKind::PathPop},
    {"refuse", EventKind::Refuse},
    {"reset", EventKind::Reset},
};

} // namespace pathscope

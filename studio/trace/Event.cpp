#include "trace/Event.h"

#include "base/Text.h"

namespace pathscope {

std::string nameOf(EventKind kind)
{
    switch (kind) {
    case EventKind::Expand:
        return Text::tr("expand");
    case EventKind::Generate:
        return Text::tr("generate");
    case EventKind::ExpandBackward:
        return Text::tr("expand backward");
    case EventKind::GenerateBackward:
        return Text::tr("generate backward");
    case EventKind::PathPush:
        return Text::tr("step on");
    case EventKind::PathPop:
        return Text::tr("step back");
    case EventKind::Refuse:
        return Text::tr("refused move");
    case EventKind::Solution:
        return Text::tr("solution");
    case EventKind::Reset:
        return Text::tr("reset");
    case EventKind::Note:
        return Text::tr("note");
    case EventKind::Paint:
        return Text::tr("paint");
    case EventKind::Visit:
        return Text::tr("visit");
    case EventKind::Symbol:
        return Text::tr("change");
    case EventKind::Mark:
        return Text::tr("mark");
    }
    return Text::tr("unknown event");
}

} // namespace pathscope

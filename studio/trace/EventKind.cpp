#include "trace/EventKind.h"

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
    case EventKind::Field:
    case EventKind::TextField:
        return Text::tr("field");
    case EventKind::Key:
        return Text::tr("key");
    case EventKind::KeyBackward:
        return Text::tr("key backward");
    case EventKind::Remove:
        return Text::tr("remove");
    case EventKind::RemoveBackward:
        return Text::tr("remove backward");
    case EventKind::Link:
        return Text::tr("link");
    case EventKind::Erase:
        return Text::tr("erase");
    case EventKind::EraseLayer:
        return Text::tr("erase layer");
    case EventKind::Draw:
        return Text::tr("draw");
    case EventKind::Prepared:
        return Text::tr("prepared");
    case EventKind::Move:
        return Text::tr("robot moves");
    case EventKind::MapChange:
        return Text::tr("map changes");
    case EventKind::See:
        return Text::tr("robot sees");
    case EventKind::Replan:
        return Text::tr("robot asks");
    case EventKind::Waypoint:
        return Text::tr("waypoint");
    case EventKind::Answer:
        return Text::tr("answer");
    case EventKind::Circling:
        return Text::tr("robot circles");
    case EventKind::Unknown:
        break;
    }
    return Text::tr("unknown event");
}

} // namespace pathscope

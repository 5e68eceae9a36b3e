#include "solvers/RunnerReplies.h"

#include "base/ByteStream.h"

namespace pathscope {

Halt RunnerReplies::garbled()
{
    return {Status::Crashed, Text::tr("it overwrote the runner's own data")};
}

std::optional<RunnerReplies::Answer> RunnerReplies::take(protocol::Reply wanted, Run* run)
{
    using protocol::Reply;
    std::optional<Answer> answer;
    std::string_view unread = inbox;
    for (protocol::ReplyHeader header{}; !answer && unread.size() >= sizeof header;) {
        unread.copy(bufferOf(&header).data(), sizeof header);
        if (header.type > Reply::Failed)
            return tl::unexpected(garbled());
        if (unread.size() - sizeof header < header.size)
            break;
        const std::string_view body = unread.substr(sizeof header, header.size);
        unread.remove_prefix(sizeof header + body.size());
        textBytes += header.type == Reply::Text ? body.size() + 64 : 0;
        if (header.type == wanted)
            answer = std::string(body);
        else if (header.type == Reply::Failed)
            answer = tl::unexpected(
                Halt{Status::Crashed, Text::tr("it failed: {0}", body.substr(0, 1000))});
        else if (header.type == Reply::Text && run && textBytes <= protocol::mostTextBytes)
            run->addText(std::string(body));
    }
    inbox.erase(0, inbox.size() - unread.size());
    return answer;
}

std::vector<Point> pathIn(std::string_view bytes, const Geometry& geometry)
{
    std::vector<Point> path;
    for (Cell cell = noCell; bytes.size() >= sizeof cell; bytes.remove_prefix(sizeof cell)) {
        bytes.copy(bufferOf(&cell).data(), sizeof cell);
        path.push_back(geometry.pointOf(std::min(cell, Event::lastCell)));
    }
    return path;
}

} // namespace pathscope

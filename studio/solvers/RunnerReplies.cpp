#include "solvers/RunnerReplies.h"

#include "base/ByteStream.h"

namespace pathscope {

namespace {

std::vector<Point> cellsInReply(std::string_view bytes, const Geometry& geometry)
{
    std::vector<Cell> ids(bytes.size() / sizeof(Cell));
    bytes.copy(bufferOf(ids.data()).data(), ids.size() * sizeof(Cell));
    std::vector<Point> cells;
    cells.reserve(ids.size());
    for (const Cell id : ids)
        cells.push_back(geometry.pointOf(std::min(id, Event::lastNode)));
    return cells;
}

} // namespace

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
        textBytes += header.type == Reply::Text ? body.size() + protocol::extraBytesOfText : 0;
        if (header.type == wanted)
            answer = std::string(body);
        else if (header.type == Reply::Failed)
            answer = tl::unexpected(
                Halt{Status::Crashed, Text::tr("it failed: {0}", failure = body.substr(0, 1000))});
        else if (const std::size_t end = body.find('\0');
                 header.type == Reply::Source && end < body.size()
                 && sources.size() < PATHSCOPE_MOST_SOURCES)
            sources.push_back(
                {std::string(body.substr(0, end)), std::string(body.substr(end + 1))});
        else if (header.type == Reply::Improved)
            improvements.emplace_back(body);
        else if (header.type == Reply::Text && run && textBytes <= protocol::mostTextBytes)
            run->addText(std::string(body));
    }
    inbox.erase(0, inbox.size() - unread.size());
    // A plan may be megabytes long, and is about to be copied once more.
    if (answer)
        inbox.shrink_to_fit();
    return answer;
}

std::optional<RunnerAnswer> RunnerAnswer::decode(std::string_view bytes, const Geometry& geometry)
{
    RunnerAnswer answer;
    if (bytes.size() < sizeof answer.head)
        return std::nullopt;
    bytes.remove_prefix(bytes.copy(bufferOf(&answer.head).data(), sizeof answer.head));
    ClaimedPath& path = answer.path;
    path.cost = answer.head.cost;
    if (answer.head.isReal != 0) {
        path.points.resize(bytes.size() / sizeof(RealPoint));
        bytes.copy(bufferOf(path.points.data()).data(), path.points.size() * sizeof(RealPoint));
        return answer;
    }
    path.cells = cellsInReply(bytes, geometry);
    return answer;
}

std::optional<RunnerAnswer> RunnerAnswer::decodePlan(std::string_view bytes,
                                                     const Geometry& geometry)
{
    RunnerAnswer answer;
    const ByteSource source = [&](std::span<char> buffer) -> Result<> {
        if (bytes.size() < buffer.size())
            return fail({});
        bytes.remove_prefix(bytes.copy(buffer.data(), buffer.size()));
        return {};
    };
    if (!source(bufferOf(&answer.head)))
        return std::nullopt;
    while (!bytes.empty()) {
        const auto block = readBlock(source);
        if (!block || block->size() < sizeof(Cell))
            return std::nullopt;
        answer.plan.paths.push_back(AgentPath::through(cellsInReply(*block, geometry)));
    }
    return answer;
}

std::vector<Measurement> preparingMeasuresIn(const protocol::SharedTrace& shared)
{
    std::vector<Measurement> measures = allMeasuresIn(shared, {});
    std::erase_if(measures, [](const Measurement& measure) {
        return bytesOf(&measure.value) == bytesOf(&protocol::Measure::untaken);
    });
    for (Measurement& measure : measures)
        measure.name.insert(0, Measurement::preparing);
    return measures;
}

std::vector<Measurement> allMeasuresIn(const protocol::SharedTrace& shared,
                                       std::vector<Measurement> ofPreparing)
{
    std::vector<Measurement> measures;
    for (const protocol::Measure& measure : shared.measures) {
        const std::string name(measure.name.data(),
                               strnlen(measure.name.data(), measure.name.size()));
        if (name.empty())
            break;
        const std::string nameInPreparing = std::string(Measurement::preparing) + name;
        if (measure.value != 0
            || std::ranges::count(ofPreparing, nameInPreparing, &Measurement::name) == 0)
            measures.push_back({name, measure.value});
    }
    std::ranges::move(ofPreparing, std::back_inserter(measures));
    return measures;
}

} // namespace pathscope

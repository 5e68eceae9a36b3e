#include "geo/features/OsmElements.h"

#include "base/Strings.h"

namespace pathscope::gdal {

void OsmElements::addNode(Id id, Extent lonLat, Tags tags)
{
    m_nodes.push_back({id, lonLat});
    if (tags.namesKind() || tags.isFord())
        m_points.push_back({std::move(tags), Feature::Shape::Lines, {{lonLat}}});
}

OsmElements::Id OsmElements::addUnnamedNode(std::optional<Extent> lonLat)
{
    if (lonLat)
        addNode(m_nextUnnamed, *lonLat);
    return m_nextUnnamed++;
}

void OsmElements::addWay(Id id, std::vector<Id> nodes, Tags tags)
{
    // Overpass repeats a way without its tags, or without its nodes.
    Way& way = m_ways[id];
    if (nodes.size() >= way.nodes.size())
        way.nodes = std::move(nodes);
    if (!tags.isEmpty())
        way.tags = std::move(tags);
}

void OsmElements::addMultipolygon(Id id, std::vector<Member> members, Tags tags)
{
    // A way that is listed twice would cancel itself out.
    std::ranges::sort(members, {}, &Member::way);
    const auto repeats = std::ranges::unique(members, {}, &Member::way);
    members.erase(repeats.begin(), repeats.end());
    if (!members.empty())
        m_multipolygons[id] = {std::move(members), std::move(tags)};
}

void OsmElements::addRemark(std::string_view remark)
{
    constexpr std::string_view mark = "runtime error:";
    if (const auto at = remark.find(mark); at != remark.npos && !m_failure)
        m_failure = Text::tr("the data is partial, since the Overpass query failed: {0}",
                             excerpt(trimmed(remark.substr(at + mark.size()))));
}

bool OsmElements::trace(const Way& way, std::vector<Line>& lines) const
{
    bool isWhole = !way.nodes.empty();
    bool continues = false;
    for (const Id id : way.nodes) {
        const auto node = std::ranges::lower_bound(m_nodes, id, {}, &Node::id);
        const bool isThere = node != m_nodes.end() && node->id == id;
        if (isThere)
            (continues ? lines.back() : lines.emplace_back()).push_back(node->lonLat);
        continues = isThere;
        isWhole = isWhole && isThere;
    }
    return isWhole;
}

Feature OsmElements::areaOf(Multipolygon& relation)
{
    Feature area{relation.tags, Feature::Shape::Area};
    std::vector<const Way*> holes;
    std::vector<const Way*> outlines;
    for (const Member member : relation.members) {
        const auto found = m_ways.find(member.way);
        if (found == m_ways.end())
            continue;
        Way& way = found->second;
        way.isMember = true;
        (member.isHole ? holes : outlines).push_back(&way);
        // Until 2017, an area's tags could be on its outline.
        if (relation.members.size() > 1 && !member.isHole && !relation.tags.namesKind()
            && way.tags.isWaterBody())
            area.tags = std::exchange(way.tags, {});
    }
    if (!area.tags.namesKind())
        return area;
    for (const Way* way : outlines)
        trace(*way, area.lines);
    // Without any outline, the holes would be taken for the area.
    for (const Way* way : area.lines.empty() ? std::vector<const Way*>() : holes)
        trace(*way, area.lines);
    return area;
}

Result<Notes> OsmElements::assemble(const Georeference& place, const FeatureSink& sink,
                                    const Task& task)
{
    if (m_failure && m_ways.empty())
        return fail(*m_failure);
    const auto projection = Projection::ofLonLat(place);
    PATHSCOPE_TRY(projection);
    if (!std::ranges::is_sorted(m_nodes, {}, &Node::id))
        std::ranges::stable_sort(m_nodes, {}, &Node::id);
    std::size_t incomplete = 0;
    for (auto& [id, relation] : m_multipolygons) {
        PATHSCOPE_TRY(task.proceed());
        Feature area = areaOf(relation);
        incomplete += area.tags.namesKind() && area.lines.empty() ? 1 : 0;
        sink(std::move(area), *projection);
    }
    double done = 0;
    for (auto& [id, way] : m_ways) {
        PATHSCOPE_TRY(task.advance(++done, double(m_ways.size())));
        if (!way.tags.namesKind() && !way.tags.isFord())
            continue;
        Feature feature{std::move(way.tags)};
        const bool isWhole = trace(way, feature.lines);
        incomplete += isWhole ? 0 : 1;
        const bool isClosed = isWhole ? feature.lines[0].front() == feature.lines[0].back()
                                      : !way.nodes.empty() && way.nodes.front() == way.nodes.back();
        if (!feature.tags.isLinear() && (isClosed || (feature.tags.isWaterBody() && !way.isMember)))
            feature.shape = Feature::Shape::Area;
        sink(std::move(feature), *projection);
    }
    for (Feature& point : m_points)
        sink(std::move(point), *projection);
    Notes notes;
    if (m_failure)
        notes.push_back(*m_failure);
    if (incomplete > 0)
        notes.push_back(
            Text::tr("features with points that the file lacks, drawn as far as it has them: {0}",
                     incomplete));
    return notes;
}

} // namespace pathscope::gdal

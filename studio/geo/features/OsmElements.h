#pragma once

#include "geo/features/Feature.h"

#include <map>

namespace pathscope::gdal {

/// The nodes, ways and relations of an OpenStreetMap file. They may come in any order and more than
/// once, and may name others that are not there.
class OsmElements
{
public:
    using Id = std::int64_t;

    struct Member
    {
        Id way;
        bool isHole;
    };

    void addNode(Id id, Extent lonLat, Tags tags = {});
    /// For a point that a way gives in place. Without a position, it stands for a missing node.
    Id addUnnamedNode(std::optional<Extent> lonLat);
    void addWay(Id id, std::vector<Id> nodes, Tags tags = {});
    void addMultipolygon(Id id, std::vector<Member> members, Tags tags);
    /// Overpass tells of a failure only in a remark, after as much as it had written.
    void addRemark(std::string_view remark);

    Result<Notes> assemble(const Georeference& place, const FeatureSink& sink, const Task& task);

private:
    struct Node
    {
        Id id = 0;
        Extent lonLat;
    };
    struct Way
    {
        std::vector<Id> nodes;
        Tags tags;
        bool isMember = false;
    };
    struct Multipolygon
    {
        std::vector<Member> members;
        Tags tags;
    };

    /// Appends the stretches between missing nodes, and returns whether none is missing.
    bool trace(const Way& way, std::vector<Line>& lines) const;
    Feature areaOf(Multipolygon& relation);

    std::vector<Node> m_nodes;
    std::vector<Feature> m_points;
    std::map<Id, Way> m_ways;
    std::map<Id, Multipolygon> m_multipolygons;
    std::optional<std::string> m_failure;
    Id m_nextUnnamed = std::numeric_limits<Id>::min();
};

/// Gives the next piece of a file, or nothing at its end.
using Chunks = std::function<Result<std::string>()>;

Result<> readOsmXml(const Chunks& chunks, OsmElements& elements);
Result<> readOverpassJson(std::string_view text, OsmElements& elements);

} // namespace pathscope::gdal

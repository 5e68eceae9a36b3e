#pragma once

#include "formats/PosthocCalibration.h"
#include "formats/PosthocFrame.h"
#include "formats/PosthocSetting.h"
#include "formats/PosthocStage.h"
#include "formats/PosthocTypes.h"

#include <deque>

namespace pathscope {

/// Imports a trace of roads, meshes, agents or puzzles, in which each id is a node of the run's
/// own. Nodes are staged under their number from 1.
class PosthocGraphImporter
{
public:
    Result<> receive(const PosthocEvent& source);
    Result<RunPointer> finish(const PosthocSetting& setting);

private:
    struct Vertex
    {
        std::string id;
        std::optional<RealPoint> place; ///< in the trace's coordinates
        Node parent = noNode;
        float g = 0;
        float h = 0;
        bool isSearched = false;
        bool wasGenerated = false;
        bool isBackward = false;
        bool hasInterval = false;
    };

    /// The last event that reported a solution.
    struct Ending
    {
        Node node = noNode;
        Node parent = noNode;
        double g = PosthocEvent::missing;
        double f = PosthocEvent::missing;
    };

    struct Answer
    {
        std::vector<Node> path;
        double cost = graph::unstated;
    };

    Vertex& vertexOf(Node node) { return m_vertices[node - 1]; }
    const Vertex& vertexOf(Node node) const { return m_vertices[node - 1]; }
    static bool isVertex(Node node) { return node != noNode && node != Event::lastNode; }
    bool isSearched(Node node) const { return isVertex(node) && vertexOf(node).isSearched; }

    Result<Node> nodeOf(const PosthocEvent& source, std::optional<RealPoint> place, EventKind kind);
    Node parentOf(const PosthocEvent& source) const;
    EventKind directed(EventKind kind, Node node, Node parent) const;
    void keepSpelling(const PosthocEvent& source, const Event& event, Node parent);
    void follow(const Event& event);
    void noteEnds(const PosthocEvent& source, PosthocType type, const Event& event, Node parent);
    Result<> drawInterval(Node node, std::span<const RealPoint> corners);

    std::optional<Ending> ending() const;
    std::optional<Answer> answer() const;
    Outcome outcomeOf(const std::optional<Answer>& answer, const Problem& problem,
                      const PosthocFrame& frame) const;

    PosthocStage m_stage;
    std::deque<Vertex> m_vertices;
    QHash<std::size_t, Node> m_nodes; ///< by the 64-bit hash of their id
    PosthocBounds m_bounds;
    PosthocCalibration m_calibration;
    Node m_source = noNode;
    Node m_destination = noNode;
    Node m_root = noNode; ///< the first that was searched forward
    Node m_lastExpanded = noNode;
    std::vector<Node> m_listedPath;
    std::optional<Ending> m_ending;
    bool m_hasGivenUp = false;
};

} // namespace pathscope

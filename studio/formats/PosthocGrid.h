#pragma once

#include "formats/PosthocCalibration.h"
#include "formats/PosthocDetails.h"
#include "formats/PosthocSetting.h"
#include "formats/PosthocTypes.h"

namespace pathscope {

/// Imports a trace whose nodes are cells, or are declared as our own traces declare them. Cell ids
/// depend on the map's width, which may be known only at the end. So events are staged on the
/// largest map there can be.
class PosthocGridImporter
{
public:
    /// Fails at the first event that shows the trace to be of another sort, as well as on an error.
    Result<> receive(const PosthocEvent& source);
    bool hasMetOtherNodes() const { return m_hasMetOtherNodes; }
    /// Asked after the last event.
    bool suits(const PosthocHeader& header, bool hasMap) const;

    Result<RunPointer> finish(const PosthocSetting& setting);

private:
    struct Known
    {
        Node node : 31 = noNode;
        Node isSearched : 1 = 0;
        float g = 0;
    };

    struct Declared
    {
        Cell cell;
        NodeDetails details;
    };

    Result<> receive(const PosthocEvent& source, const Json& details);
    Result<> declare(const PosthocEvent& source, const Json& details);
    std::optional<Node> place(const PosthocEvent& source, EventKind kind);
    std::optional<Cell> cellAt(double x, double y);
    bool occupy(Known& known, Cell cell);
    Node nodeOf(const std::string& id) const;
    Node parentOf(const PosthocEvent& source, Node node);
    std::optional<Point> cellUnder(Node node) const;
    void noteEnds(const PosthocEvent& source, PosthocType type, Node node);
    Result<> moveTo(Run& run);
    Outcome outcomeOf(const RunPointer& run, std::uint32_t traits, bool hasItsRules);

    Geometry m_staging{Map::longestSide, Map::longestSide};
    Node m_firstDeclared = Node(m_staging.cellCount());
    PosthocStage m_stage;
    QHash<std::size_t, Known> m_known;                           ///< by the 64-bit hash of their id
    std::vector<std::vector<bool>> m_occupied{Map::longestSide}; ///< rows, by searched ids
    std::vector<Declared> m_declared;
    PosthocCalibration m_calibration;
    Point m_extent{1, 1};
    std::optional<Point> m_start;
    std::optional<Point> m_goal;
    std::vector<Point> m_listedPath;
    std::vector<AnswerDetails> m_improvements;
    std::optional<AnswerDetails> m_answer;
    double m_claimedCost = PosthocEvent::missing;
    bool m_hasGivenUp = false;
    bool m_leavesTheMap = false;
    bool m_hasMetOtherNodes = false;
};

} // namespace pathscope

// What a run holds beyond Posthoc's own fields. Our traces keep it in each event under "pathscope",
// as JSON, with points in our coordinates. The readers are to be called inside readJson().
#pragma once

#include "formats/PosthocStage.h"

namespace pathscope {

/// Null for an event that needs none. Nodes are named by their ids in the run.
Json detailsOf(const Event& event, const Run& run);
/// Completes `plain`, which has what Posthoc's fields say. `nodeOf` takes an id of the trace.
Result<Event> readDetails(const Json& details, EventKind kind, const Event& plain,
                          PosthocStage& stage,
                          const std::function<Node(const std::string&)>& nodeOf);

/// What the first event of one of a run's own nodes says of it, under "node".
struct NodeDetails
{
    std::string label;
    std::optional<RealPoint> point;

    static Json of(Node node, const Nodes& nodes);
    static NodeDetails read(const Json& json);
};

/// A solution, or why it is none, under "answer".
struct AnswerDetails
{
    ClaimedPath path;
    Improvement improvement; ///< without its route

    static Json of(const Improvement& improvement);
    static AnswerDetails read(const Json& json);
    /// Checks and costs the path anew.
    Improvement measured(const Problem& problem, std::uint32_t traits) const;
};

Json detailsOf(const std::vector<Measurement>& measures);
std::vector<Measurement> readMeasures(const Json& json);

} // namespace pathscope

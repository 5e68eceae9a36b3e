#pragma once

#include "base/Json.h"
#include "trace/Run.h"

namespace pathscope {

/// What a trace that Pathscope writes keeps of its problem, so that it can be checked under the
/// rules it was made with. It holds none of the map's cells.
struct PosthocProblem
{
    Point size;
    Rules rules;
    bool hasWeights = false;
    std::optional<TerrainSettings> terrain;
    std::string fingerprint; ///< of the map; empty if that was not known

    static PosthocProblem of(const Run& run);
    /// To be called inside readJson().
    static Result<PosthocProblem> fromJson(const Json& json);
    Json toJson() const;

    /// False if the map's walls, costs or heights are known to differ from those searched.
    bool mayBeOf(const Map& map) const;
};

} // namespace pathscope

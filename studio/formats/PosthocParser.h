#pragma once

#include "base/Task.h"
#include "formats/PosthocProblem.h"

#include <QIODevice>

#include <functional>
#include <optional>

namespace pathscope {

/// One that Posthoc gives no meaning to.
struct PosthocField
{
    std::string name;
    std::optional<double> number;
    std::string text;    ///< if it is no number
    bool isJson = false; ///< as Event::isJson() says
};

/// A missing number is NaN.
struct PosthocEvent
{
    static constexpr double missing = std::numeric_limits<double>::quiet_NaN();

    std::string type;
    std::string id;
    std::string parentId;
    double x = missing;
    double y = missing;
    double g = missing;
    double f = missing;
    std::optional<double> h; ///< NaN only if the trace says so
    std::vector<PosthocField> fields;
    std::string details; ///< the JSON under "pathscope", which PosthocDetails.h reads

    /// Its h, or else what f leaves after g.
    double estimate() const { return h.value_or(std::isnan(f - g) ? 0 : f - g); }
    /// A failed search ends on a goal of infinite cost.
    bool hasFailedCost() const { return g > 1e300; }
};

/// What only a trace that Pathscope wrote has.
struct PosthocHeader
{
    std::optional<std::uint32_t> traits;
    std::optional<PosthocProblem> problem;
    std::string measures; ///< as JSON
};

/// Streams a trace's events to `receive`.
Result<PosthocHeader> parsePosthoc(QIODevice& device,
                                   const std::function<Result<>(const PosthocEvent&)>& receive,
                                   const Task& task);

} // namespace pathscope

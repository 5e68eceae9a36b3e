#pragma once

#include "base/Task.h"
#include "formats/PosthocProblem.h"

#include <QIODevice>

#include <functional>
#include <optional>

namespace pathscope {

/// The fields of an event that matter on a grid. A missing number is NaN.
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
};

/// What only a trace that Pathscope wrote has.
struct PosthocHeader
{
    std::optional<std::uint32_t> traits;
    std::optional<PosthocProblem> problem;
};

/// Streams a trace's events to `receive`.
Result<PosthocHeader> parsePosthoc(QIODevice& device,
                                   const std::function<Result<>(const PosthocEvent&)>& receive,
                                   const Task& task);

} // namespace pathscope

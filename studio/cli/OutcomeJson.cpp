#include "cli/OutcomeJson.h"

namespace pathscope::cli {

namespace {

/// A count is written without a decimal point. JSON has only null for what is not finite.
Json numberJson(double number)
{
    const bool isWhole = std::abs(number) < 0x1p53 && number == std::trunc(number);
    return isWhole ? Json(std::int64_t(number)) : Json(number);
}

} // namespace

Json pathJson(const Outcome& outcome)
{
    Json path = Json::array();
    for (const RealPoint point : outcome.route.value_or(Route()).line())
        path.push_back({numberJson(point.x), numberJson(point.y)});
    return path;
}

Json improvementsJson(const Outcome& outcome)
{
    Json list = Json::array();
    for (const Improvement& one : outcome.improvements.all()) {
        if (one.flaw.empty())
            list.push_back({{"cost", one.cost},
                            {"seconds", one.seconds},
                            {"expanded", one.expanded},
                            {"bound", one.bound}});
    }
    return list;
}

Json measuresJson(const Outcome& outcome)
{
    Json object = Json::object();
    for (const auto& [name, value] : outcome.measures)
        object[name] = numberJson(value);
    return object;
}

} // namespace pathscope::cli

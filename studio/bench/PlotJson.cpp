#include "bench/PlotJson.h"

#include "bench/Choices.h"
#include "bench/TypedObject.h"

namespace pathscope {

namespace {

constexpr std::array<std::string_view, 2> scaleIds{"linear", "log"};

Json everyKeyOf(const Report::Plot& plot)
{
    const PlotSettings& settings = plot.settings;
    const auto orNull = [](const auto& value) { return value ? Json(*value) : Json(); };
    const auto idOr = [](const auto& ids, auto choice) {
        return choice ? Json(ids[std::size_t(*choice)]) : Json();
    };
    return {{"metric", settings.metric},
            {"group-by", idOr(groupingIds, settings.grouping)},
            {"pool", settings.pooled},
            {"algorithm", settings.algorithms},
            {"label", settings.labels},
            {"x-axis", idOr(scaleIds, settings.isLogX)},
            {"y-axis", idOr(scaleIds, settings.isLogY)},
            {"x-title", orNull(settings.xTitle)},
            {"y-title", orNull(settings.yTitle)},
            {"width", settings.page.widthMillimetres},
            {"height", orNull(settings.page.heightMillimetres)},
            {"text-size", settings.page.textPoints},
            {"across", settings.page.columns},
            {"grey", settings.page.isGrey}};
}

} // namespace

Json toJson(const Report::Plot& plot)
{
    Json json{{"kind", plotKindIds[std::size_t(plot.settings.kind)]}, {"output", plot.path}};
    const Json usual = everyKeyOf({});
    for (const Json all = everyKeyOf(plot); const auto& item : all.items()) {
        if (item.value() != usual[item.key()])
            json[item.key()] = item.value();
    }
    return json;
}

Result<Report::Plot> plotFromJson(const Json& json)
{
    TypedObject object(json);
    Report::Plot plot;
    PlotSettings& settings = plot.settings;
    const auto textAt = [&](const char* key) {
        std::string text;
        object.read(key, text);
        return text.empty() ? std::nullopt : std::optional(text);
    };
    const auto choose = [&]<typename Choice>(const char* key, const auto& ids,
                                             std::optional<Choice>& choice) {
        if (const auto id = textAt(key))
            object.complain(choiceOfId<Choice>(ids, *id).map([&](Choice one) { choice = one; }));
    };
    object.complain(plotKindOfId(textAt("kind").value_or("")).map([&](PlotKind kind) {
        settings.kind = kind;
    }));
    object.read("output", plot.path);
    object.read("metric", settings.metric);
    choose("group-by", groupingIds, settings.grouping);
    object.read("pool", settings.pooled);
    object.read("algorithm", settings.algorithms);
    object.read("label", settings.labels);
    choose("x-axis", scaleIds, settings.isLogX);
    choose("y-axis", scaleIds, settings.isLogY);
    settings.xTitle = textAt("x-title");
    settings.yTitle = textAt("y-title");
    double height = 0;
    object.read("width", settings.page.widthMillimetres, 1);
    object.read("height", height, 1);
    settings.page.heightMillimetres = height > 0 ? std::optional(height) : std::nullopt;
    object.read("text-size", settings.page.textPoints, 1);
    object.read("across", settings.page.columns, 1);
    object.read("grey", settings.page.isGrey);
    if (plot.path.empty())
        object.complain(fail(Text::tr("each of the plots needs an \"output\"")));
    object.complain(settings.validate());
    return object.finish().map([&] { return plot; });
}

} // namespace pathscope

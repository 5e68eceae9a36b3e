#include "exporter/ExportChoices.h"

#include <QJsonArray>

namespace pathscope {

namespace {

/// Calls `visit(key, member)` for each choice that is a plain value.
void forEachPlainChoice(auto& settings, const auto& visit)
{
    visit("width", settings.widthMillimetres);
    visit("small", settings.prefersSmall);
    visit("fps", settings.framesPerSecond);
    visit("step", settings.step);
    visit("duration", settings.duration);
    visit("ease", settings.startsSlowly);
    visit("hold", settings.holdSeconds);
    visit("pause", settings.pauseSeconds);
    visit("first", settings.firstIteration);
    visit("last", settings.lastIteration);
    visit("follow", settings.followsSearch);
    visit("tree", settings.showsTree);
    visit("fold", settings.foldsTree);
    visit("title", settings.title);
    visit("legend", settings.showsLegend);
    visit("counters", settings.showsCounters);
    visit("captions", settings.showsCaptions);
    visit("progressBar", settings.showsProgress);
    visit("pathSoFar", settings.style.pathSoFar);
    visit("plot", settings.plot);
}

template <typename Value>
QJsonValue jsonOfChoice(const Value& value)
{
    if constexpr (std::is_same_v<Value, std::string>)
        return QString::fromStdString(value);
    else if constexpr (std::is_same_v<Value, std::uint64_t>)
        return qint64(value);
    else if constexpr (std::is_arithmetic_v<Value>)
        return value;
    else
        return value ? jsonOfChoice(*value) : QJsonValue();
}

template <typename Value>
void readChoice(const QJsonValue& json, Value& value)
{
    if (json.isUndefined() || json.isNull())
        return;
    if constexpr (std::is_same_v<Value, std::string>)
        value = json.toString().toStdString();
    else if constexpr (std::is_same_v<Value, std::uint64_t>)
        value = std::uint64_t(std::max(json.toInt(), 0));
    else if constexpr (std::is_arithmetic_v<Value>)
        value = json.toVariant().value<Value>();
    else
        readChoice(json, value.emplace());
}

} // namespace

QJsonObject describeChoices(const ExportSettings& settings)
{
    const std::string suffix(mediaSuffixes[std::size_t(settings.format)]);
    QJsonObject choices{{"suffix", jsonOfChoice(suffix)}, {"theme", settings.style.theme->id}};
    forEachPlainChoice(
        settings, [&](const char* key, const auto& value) { choices[key] = jsonOfChoice(value); });
    choices["size"] =
        settings.size ? QJsonArray{settings.size->width(), settings.size->height()} : QJsonValue();
    // A single iteration is the playhead's.
    QJsonArray strip;
    std::ranges::transform(settings.iterations, std::back_inserter(strip),
                           jsonOfChoice<std::uint64_t>);
    if (strip.size() > 1)
        choices["strip"] = strip;
    return choices;
}

ExportSettings withChoices(const ExportSettings& settings, const QJsonObject& choices)
{
    ExportSettings chosen = settings;
    forEachPlainChoice(chosen,
                       [&](const char* key, auto& value) { readChoice(choices[key], value); });
    if (const QJsonValue suffix = choices["suffix"]; suffix.isString())
        chosen.format =
            mediaFormatOf(suffix.toString().toStdString()).value_or(MediaFormat::Frames);
    if (const Theme* const theme = findTheme(choices["theme"].toString().toStdString()))
        chosen.style.theme = theme;
    if (const QJsonValue size = choices["size"]; size.isArray())
        chosen.size = QSize(size[0].toInt(), size[1].toInt());
    if (const QJsonArray strip = choices["strip"].toArray(); !strip.isEmpty()) {
        chosen.iterations.clear();
        for (const auto& iteration : strip)
            readChoice(iteration, chosen.iterations.emplace_back());
    }
    chosen.showsTree |= settings.showsTree;
    return chosen.validate() ? chosen : settings;
}

} // namespace pathscope

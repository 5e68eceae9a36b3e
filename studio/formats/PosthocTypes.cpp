#include "formats/PosthocTypes.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

struct NamedType
{
    std::string_view name;
    PosthocType type;
    bool needsDetails = false;
};

/// Of several for one kind, the first is the one that we write.
constexpr NamedType namedTypes[] = {
    {"expanding", {EventKind::Expand}},
    {"generating", {EventKind::Generate}},
    {"updating", {EventKind::Generate}},
    {"expand", {EventKind::Expand}},
    {"generate", {EventKind::Generate}},
    {"generate-new", {EventKind::Generate}},
    {"relax", {EventKind::Generate}},
    {"generate-update", {EventKind::Generate}},
    {"open", {EventKind::Generate}},
    {"opening", {EventKind::Generate}},
    {"update", {EventKind::Generate}},
    {"solution", {EventKind::Solution}},
    {"end", {EventKind::Solution}},
    {"finish", {EventKind::Solution}},
    {"source", {.role = PosthocType::Source}},
    {"start", {.role = PosthocType::Source}},
    {"destination", {.role = PosthocType::Destination}},
    {"goal", {.role = PosthocType::Destination}},
    {"path", {.role = PosthocType::PathStep}},
    // Posthoc has none for the rest, and shows these like any unknown type.
    {"expanding-backward", {EventKind::ExpandBackward}},
    {"generating-backward", {EventKind::GenerateBackward}},
    {"path-push", {EventKind::PathPush}},
    {"path-pop", {EventKind::PathPop}},
    {"refuse", {EventKind::Refuse}},
    {"reset", {EventKind::Reset}},
    {"key", {EventKind::Key}, true},
    {"key-backward", {EventKind::KeyBackward}, true},
    {"remove", {EventKind::Remove}, true},
    {"remove-backward", {EventKind::RemoveBackward}, true},
    {"link", {EventKind::Link}, true},
    {"note", {EventKind::Note}, true},
    {"paint", {EventKind::Paint}, true},
    {"draw", {EventKind::Draw}, true},
    {"erase", {EventKind::Erase}, true},
    {"erase-layer", {EventKind::EraseLayer}, true},
    {"prepared", {EventKind::Prepared}, true},
};

} // namespace

PosthocType PosthocType::named(std::string_view name, bool hasDetails)
{
    const auto* const found = std::ranges::find(namedTypes, name, &NamedType::name);
    return found == std::end(namedTypes) || (found->needsDetails && !hasDetails) ? PosthocType()
                                                                                 : found->type;
}

std::string_view posthocTypeOf(EventKind kind, bool isRepeat)
{
    if (kind == EventKind::Generate && isRepeat)
        return "updating";
    const auto* const found =
        std::ranges::find(namedTypes, kind, [](const NamedType& one) { return one.type.kind; });
    return found == std::end(namedTypes) || kind == EventKind::Mark ? "" : found->name;
}

std::string_view foreignTypeOf(EventKind kind, bool isRepeat)
{
    if (kind == EventKind::ExpandBackward)
        return posthocTypeOf(EventKind::Expand);
    if (kind == EventKind::GenerateBackward)
        return posthocTypeOf(EventKind::Generate, isRepeat);
    return kind == EventKind::Solution ? "end" : posthocTypeOf(kind, isRepeat);
}

bool namesNoNode(std::string_view id)
{
    static constexpr std::string_view none[] = {
        "", "null", "~", "-1", "none", "18446744073709551615", "18446744073709552000"};
    return std::ranges::count(none, lowered(id)) > 0;
}

double asWritten(float value)
{
    return parseNumber<double>(fmt::to_string(value)).value_or(value);
}

bool isReservedInPosthoc(std::string_view name)
{
    static constexpr std::string_view reserved[] = {"type", "id", "pid", "x",         "y",
                                                    "g",    "h",  "f",   "variables", "<<"};
    const std::string lower = lowered(name);
    return std::ranges::count(reserved, lower) > 0 || lower.starts_with("pathscope");
}

} // namespace pathscope

// SPDX-License-Identifier: MIT
#include "grid/ProfileClasses.h"

#include "base/Strings.h"

#include <map>
#include <set>

namespace pathscope {

namespace {

const GroundClass* classNamed(std::span<const GroundClass> classes, const std::string& name)
{
    const auto found = std::ranges::find(
        classes, lowered(name), [](const GroundClass& kind) { return lowered(kind.name); });
    return found == classes.end() ? nullptr : &*found;
}

Result<> checkOwners(std::span<const GroundClass> classes)
{
    std::map<std::string, const GroundClass*> tagOwners;
    std::map<int, const GroundClass*> codeOwners;
    for (const GroundClass& kind : classes) {
        for (const std::string& tag : kind.tags) {
            if (const auto* owner = tagOwners.emplace(valueOfTag(tag), &kind).first->second;
                owner != &kind)
                return fail(Text::tr("the tag {0} is given to both {1} and {2}; keep it in one",
                                     excerpt(tag), excerpt(owner->name), excerpt(kind.name)));
        }
        for (const int code : kind.codes) {
            if (const auto* owner = codeOwners.emplace(code, &kind).first->second; owner != &kind)
                return fail(Text::tr("the code {0} is given to both {1} and {2}; keep it in one",
                                     code, excerpt(owner->name), excerpt(kind.name)));
        }
    }
    return {};
}

/// Gives the class at `index` the tags and codes of `source` as well as its own.
void moveTagsAndCodes(std::span<GroundClass> classes, std::size_t index, GroundClass source)
{
    GroundClass& target = classes[index];
    releaseTagsAndCodes({&source, 1}, target);
    releaseTagsAndCodes(classes, source);
    std::ranges::copy(source.tags, std::back_inserter(target.tags));
    std::ranges::copy(source.codes, std::back_inserter(target.codes));
}

} // namespace

std::string valueOfTag(std::string_view tag)
{
    const std::size_t equals = tag.find('=');
    return lowered(equals == std::string_view::npos ? tag : tag.substr(equals + 1));
}

Result<> checkTagsAndCodes(const Profile& profile)
{
    PATHSCOPE_TRY(checkOwners(profile.cover));
    return checkOwners(profile.roads);
}

void releaseTagsAndCodes(std::span<GroundClass> classes, const GroundClass& owner)
{
    std::set<std::string> tags;
    std::ranges::transform(owner.tags, std::inserter(tags, tags.end()), valueOfTag);
    const std::set<int> codes(owner.codes.begin(), owner.codes.end());
    for (GroundClass& kind : classes) {
        std::erase_if(kind.tags,
                      [&](const std::string& tag) { return tags.contains(valueOfTag(tag)); });
        std::erase_if(kind.codes, [&](int code) { return codes.contains(code); });
    }
}

GroundClass newClass(const std::string& name, double cost, std::span<const GroundClass> others)
{
    constexpr std::uint32_t impassable = 0xC9736B;
    constexpr std::array<std::uint32_t, 6> passable{0xB9A0D0, 0xE0AC70, 0x72B5AE,
                                                    0xD99BBB, 0xB3AE5E, 0x8E9FD4};
    if (const GroundClass* ready = classNamed(readyProfiles().front().cover, name))
        return {name, cost, ready->colour};
    return {name, cost, std::isinf(cost) ? impassable : passable[others.size() % passable.size()]};
}

std::optional<std::uint8_t> counterpartOf(const GroundClass& kind, const Profile& from,
                                          const Profile& to)
{
    if (const GroundClass* same = classNamed(to.cover, kind.name))
        return std::uint8_t(same - to.cover.data());
    auto alike = to.coverOfTag(kind.name);
    if (!alike && kind.name == from.cover.back().name)
        alike = to.defaultCover();
    // Mere likeness must not open ground that was closed.
    return alike && std::isinf(kind.cost) && !std::isinf(to.cover[*alike].cost) ? std::nullopt
                                                                                : alike;
}

void keepClass(GroundClass kind, const Profile& from, Profile& to)
{
    if (to.cover.size() == Profile::mostClasses)
        return;
    if (const double ratio = to.cover.back().cost / from.cover.back().cost; std::isnormal(ratio))
        kind.cost *= ratio;
    for (const GroundClass& other : to.cover)
        releaseTagsAndCodes({&kind, 1}, other);
    to.cover.insert(to.cover.end() - 1, std::move(kind));
}

Profile withTagsAndCodesOf(const Profile& own, Profile ready)
{
    for (const GroundClass& kind : own.cover) {
        if (kind.tags.empty() && kind.codes.empty())
            continue;
        if (!counterpartOf(kind, own, ready))
            keepClass(kind, own, ready);
        if (const auto index = counterpartOf(kind, own, ready))
            moveTagsAndCodes(ready.cover, *index, kind);
    }
    for (std::size_t index = 0; index < ready.roads.size(); ++index)
        moveTagsAndCodes(ready.roads, index, own.roads[index]);
    return ready;
}

bool hasCostsOf(const Profile& ready, const Profile& profile)
{
    const auto costsTheSame = [&](const GroundClass& kind) {
        const GroundClass* const same = classNamed(profile.cover, kind.name);
        return same && same->cost == kind.cost;
    };
    Profile rules = profile;
    rules.cover = ready.cover;
    rules.roads = ready.roads;
    return rules == ready && std::ranges::all_of(ready.cover, costsTheSame)
           && std::ranges::equal(ready.roads, profile.roads, {}, &GroundClass::cost,
                                 &GroundClass::cost);
}

std::vector<std::string> chooseProfile(Terrain& terrain, const Profile& chosen)
{
    const bool isReady = std::ranges::count(readyProfiles(), chosen) > 0;
    terrain.setProfile(isReady ? withTagsAndCodesOf(terrain.profile, chosen) : chosen);
    std::vector<std::string> notes;
    for (const GroundClass& kind : terrain.profile.cover) {
        if (classNamed(chosen.cover, kind.name))
            continue;
        notes.push_back(std::isinf(kind.cost)
                            ? Text::tr("the profile has no class {0}, so it stays impassable",
                                       excerpt(kind.name))
                            : Text::tr("the profile has no class {0}, so it is kept at cost {1}",
                                       excerpt(kind.name), shortNumber(kind.cost)));
    }
    return notes;
}

} // namespace pathscope

// SPDX-License-Identifier: MIT
// The classes that users add to a profile, and what becomes of them under another.
#pragma once

#include "grid/Map.h"

namespace pathscope {

/// What a tag matches: "military" for both `Military` and `landuse=military`.
std::string valueOfTag(std::string_view tag);

/// Refuses a tag or a code that two classes have, since only one of them could get the cells.
Result<> checkTagsAndCodes(const Profile& profile);

/// Takes the tags and codes of `owner` away from all of `classes`.
void releaseTagsAndCodes(std::span<GroundClass> classes, const GroundClass& owner);

/// A class to add to `others`, in a colour that tells it from open ground.
GroundClass newClass(const std::string& name, double cost, std::span<const GroundClass> others);

/// Which class of `to` stands for this class of `from`, if any does.
std::optional<std::uint8_t> counterpartOf(const GroundClass& kind, const Profile& from,
                                          const Profile& to);

/// Adds a class of `from` to `to` if there is room, at the same cost relative to the default
/// ground. It keeps the tags and codes that `to` has no use for.
void keepClass(GroundClass kind, const Profile& from, Profile& to);

/// A ready profile with the tags and codes of `own`, and the classes that have them.
Profile withTagsAndCodesOf(const Profile& own, Profile ready);

/// Whether a profile is `ready`, but for tags, codes and added classes.
bool hasCostsOf(const Profile& ready, const Profile& profile);

/// Sets the profile that a user picked. Returns a note for each class that had to be kept.
std::vector<std::string> chooseProfile(Terrain& terrain, const Profile& chosen);

} // namespace pathscope

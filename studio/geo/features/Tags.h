#pragma once

#include "grid/Profile.h"

namespace pathscope::gdal {

/// Those of a feature's OpenStreetMap tags that bear on travel, and what they mean.
class Tags
{
public:
    /// Any other key is dropped. A value may be a list, as in "a;b" or "['a', 'b']".
    void add(std::string_view key, std::string_view value);

    bool isEmpty() const { return m_values.empty(); }
    /// Whether it has one of the values, which spaces separate.
    bool has(std::string_view key, std::string_view values) const;

    /// Who may use this way. Empty if it is none that the profile knows.
    Access access(const Profile& profile) const;
    std::optional<std::uint8_t> cover(const Profile& profile) const;

    /// Whether it says what the feature is, and not only who may enter.
    bool namesKind() const { return !kind().empty(); }
    std::string_view kind() const;
    bool isTunnel() const;
    bool isBuriedWater() const;
    bool isFord() const;
    bool isCoastline() const { return has("natural", "coastline"); }
    bool isWaterBody() const;
    /// Whether it is a line even when it ends where it began.
    bool isLinear() const;

private:
    std::vector<std::string_view> valuesOf(std::string_view key) const;
    std::optional<bool> permission(std::initializer_list<std::string_view> keys) const;
    bool admitsWalkers() const;
    bool admitsMotors() const;

    std::vector<std::pair<std::string_view, std::string>> m_values;
};

} // namespace pathscope::gdal

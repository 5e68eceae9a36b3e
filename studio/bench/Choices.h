#pragma once

#include "base/Result.h"
#include "base/Strings.h"

#include <span>

namespace pathscope {

/// The enumerator whose id a user has typed. The ids are in its order.
template <typename Enum>
Result<Enum> choiceOfId(std::span<const std::string_view> ids, std::string_view typed)
{
    const auto found = std::ranges::find(ids, lowered(trimmed(typed)));
    if (found == ids.end())
        return fail(
            Text::tr("{0} is not one of {1}", excerpt(typed), joined({ids.begin(), ids.end()})));
    return Enum(found - ids.begin());
}

} // namespace pathscope

// The words for shapes in traces and in a program's lines.
#pragma once

#include "base/Result.h"
#include "base/Strings.h"

#include <algorithm>
#include <array>
#include <pathscope/abi.h>

namespace pathscope {

/// By PathscopeDefinitionType.
inline constexpr std::array<std::string_view, 7> shapeIds{"node",   "line",      "arrow", "polygon",
                                                          "circle", "rectangle", "text"};

inline Result<PathscopeDefinitionType> shapeTypeOfId(std::string_view id)
{
    const auto type = std::ranges::find(shapeIds, lowered(id)) - shapeIds.begin();
    if (type == PATHSCOPE_NODE || type == std::ssize(shapeIds))
        return fail(Text::tr("{0} is not a shape; those are {1}", excerpt(id),
                             joined({shapeIds.begin() + 1, shapeIds.end()})));
    return PathscopeDefinitionType(type);
}

} // namespace pathscope

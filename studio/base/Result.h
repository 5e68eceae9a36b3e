// SPDX-License-Identifier: MIT
#pragma once

#include "base/Text.h"

#include <cstdint>
#include <tl/expected.hpp>
#include <vector>

namespace pathscope {

struct Error
{
    std::string cause;
    std::string file;
    std::uint64_t line = 0; ///< from 1; 0 if no line is to blame

    /// One line, such as "maze.txt:7: this row has 31 cells, but the rows above have 32".
    std::string message() const
    {
        if (file.empty())
            return cause;
        return line == 0 ? fmt::format("{}: {}", file, cause)
                         : fmt::format("{}:{}: {}", file, line, cause);
    }
};

/// What a user should know of work that succeeded, such as a guess that was made.
using Notes = std::vector<std::string>;

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(std::string cause, std::string file = {}, std::uint64_t line = 0)
{
    return tl::unexpected(Error{std::move(cause), std::move(file), line});
}

inline tl::unexpected<Error> wrongSuffix(const std::string& file, const std::string& allowed)
{
    return fail(Text::tr("the name must end in one of {0}", allowed), file);
}

/// Names the file in an error that names none yet.
template <typename T>
Result<T> inFile(const std::string& file, Result<T> result)
{
    if (!result && result.error().file.empty())
        result.error().file = file;
    return result;
}

} // namespace pathscope

/// Returns the error of a Result from the calling function.
#define PATHSCOPE_TRY(expression)                                                                  \
    do {                                                                                           \
        if (const auto& tried = (expression); !tried)                                              \
            return tl::unexpected(tried.error());                                                  \
    } while (false)

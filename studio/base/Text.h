// SPDX-License-Identifier: MIT
#pragma once

#include <fmt/format.h>
#include <string>

// lupdate reads this as it does Q_DECLARE_TR_FUNCTIONS.
#define PATHSCOPE_TRANSLATION_CONTEXT(name)

namespace pathscope {

/// Messages for users, from modules that know nothing of Qt. lupdate finds each Text::tr().
struct Text
{
    PATHSCOPE_TRANSLATION_CONTEXT(Text)

    using Translator = std::string (*)(const char* english);

    /// Null, the default, leaves messages in English. Set it before any thread starts.
    static inline Translator translator = nullptr;

    /// Translates `pattern`, then fills in {0}, {1} and so on.
    template <typename... Arguments>
    static std::string tr(const char* pattern, const Arguments&... arguments)
    {
        return fmt::vformat(translator ? translator(pattern) : pattern,
                            fmt::make_format_args(arguments...));
    }
};

} // namespace pathscope

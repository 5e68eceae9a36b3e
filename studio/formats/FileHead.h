#pragma once

#include "base/Result.h"

namespace pathscope {

/// As much of a file as it takes to tell its format.
struct FileHead
{
    static Result<FileHead> of(const std::string& path);

    bool isNamed(std::initializer_list<std::string_view> suffixes) const;
    bool hasSignature(std::initializer_list<std::string_view> signatures) const;
    /// These two look at the text, and take words in lower case.
    bool beginsWith(std::initializer_list<std::string_view> words) const;
    bool mentions(std::string_view word) const { return text.find(word) != std::string::npos; }

    std::string path;
    std::string bytes;
    bool isText = false;
    std::string text; ///< in lower case, from its first word. Empty unless it is text
};

} // namespace pathscope

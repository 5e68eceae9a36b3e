#pragma once

#include "base/Result.h"

namespace pathscope {

/// As much of a file as it takes to tell its format.
struct FileHead
{
    /// Fails, with the cause, for what is no data under any name: an empty file, a document, or
    /// what a failed download leaves.
    static Result<FileHead> of(const std::string& path);

    bool isNamed(std::initializer_list<std::string_view> suffixes) const;
    bool hasSignature(std::initializer_list<std::string_view> signatures) const;
    /// These two look at the text, and take words in lower case.
    bool beginsWith(std::initializer_list<std::string_view> words) const;
    bool mentions(std::string_view word) const { return text.find(word) != std::string::npos; }

    /// What the file is, for one that no format claims.
    std::string whyUnread() const;

    std::string path;
    std::string bytes;
    bool isText = false;
    std::string text; ///< in UTF-8 and lower case, from its first word. Empty unless it is text
};

} // namespace pathscope

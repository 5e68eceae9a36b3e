// Where files are opened as text, which is UTF-8 from here on.
#pragma once

#include "formats/Files.h"

namespace pathscope {

/// A file with the byte-order mark of UTF-16 or UTF-32 is decoded as it is read. The device cannot
/// then seek, and its pos() and size() are the file's.
Result<std::unique_ptr<QIODevice>> openText(const std::string& path);
/// Without its byte-order mark.
Result<std::string> readWholeText(const std::string& path, std::int64_t mostBytes);

/// Without a UTF-8 byte-order mark.
std::string_view withoutByteOrderMark(std::string_view text);

} // namespace pathscope

#pragma once

#include "io/FileFormat.h"

namespace pathscope {

const std::vector<const FileFormat*>& fileFormats();
/// The id must be one of theirs.
const FileFormat& formatWithId(std::string_view id);

/// By content, and by extension only where content cannot tell.
Result<const FileFormat*> detectFormat(const std::string& path);

/// The format that a name asks for, or null. Of several with that suffix, `preferred` wins if it is
/// one of them, and otherwise the first.
const FileFormat* formatToWrite(const std::string& path, const FileFormat* preferred = nullptr);
/// Each once.
std::vector<std::string> writtenSuffixes();

} // namespace pathscope

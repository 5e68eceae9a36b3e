// Reading and writing whole files. Every error names the file.
#pragma once

#include "base/ByteStream.h"
#include "formats/FileNames.h"

#include <QFile>

namespace pathscope {

/// Refuses folders, devices and pipes, where a read might never end.
Result<std::unique_ptr<QFile>> openForReading(const std::string& path);
Result<std::string> readWholeFile(const std::string& path, std::int64_t mostBytes);

/// Writes the file whole or not at all: on failure, an earlier file of that name is untouched.
Result<> writeFile(const std::string& path, const std::function<Result<>(const ByteSink&)>& write);
Result<> writeSeekableFile(const std::string& path,
                           const std::function<Result<>(QFileDevice&)>& write);
Result<> writeFile(const std::string& path, std::string_view contents);

/// With the folders above it. One that is there already will do.
Result<> makeFolder(const std::string& path);

} // namespace pathscope

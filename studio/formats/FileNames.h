// A path is the bytes that the system knows a file by, which need not be UTF-8. Qt's file classes
// lose all others, so they are never given a path.
#pragma once

#include "base/Task.h"

#include <QString>

#include <optional>
#include <vector>

namespace pathscope {

/// Each undoes the other. A byte that is not UTF-8 becomes a lone surrogate, as in Python.
QString pathToQt(std::string_view path);
std::string pathFromQt(QStringView path);

/// In any letter case. The suffix includes its dot.
bool hasSuffix(std::string_view path, std::string_view suffix);
std::string fileNameOf(const std::string& path);
/// The same for a path that a file gives, which may have been written on Windows.
std::string foreignFileNameOf(const std::string& path);
/// Without "." and "..", or a slash at the end. Links are not followed.
std::string absolutePathOf(const std::string& path);
inline QString absolutePathOf(const QString& path)
{
    return pathToQt(absolutePathOf(pathFromQt(path)));
}

/// Whether it is an ordinary file, or a link to one.
bool isFile(const std::string& path);
/// The paths of all that a folder holds, sorted. None if it cannot be read.
std::vector<std::string> entriesOf(const std::string& folder);
/// Of those, the files that have this suffix and are not hidden.
std::vector<std::string> filesIn(const std::string& folder, std::string_view suffix);
/// The same, with those of the folders below. Hidden folders and links to folders are passed over.
/// Once the task is cancelled, it gives what it has found so far.
std::vector<std::string> filesBelow(const std::string& folder, std::string_view suffix,
                                    const Task& task = {});

/// The file that another file names, if it exists within that file's folder. What a file says
/// must never lead us elsewhere.
std::optional<std::string> fileNamedBy(const std::string& namer, std::string relativePath);

} // namespace pathscope

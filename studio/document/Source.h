#pragma once

#include "io/Opening.h"

namespace pathscope {

/// Tells one version of a file from another. It is empty where there is no file.
QString stampOf(const QString& path);

/// A file as it was when it was opened.
struct Source
{
    QString path;
    OpenOptions options;
    QString stamp;

    bool isUnchanged() const { return stampOf(path) == stamp; }
};

struct OpenedSource : Opened
{
    Source source;
};

Result<OpenedSource> openSource(const QString& path, const OpenOptions& options, const Task& task);

} // namespace pathscope

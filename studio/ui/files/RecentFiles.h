#pragma once

#include <QStringList>

namespace pathscope {

/// The latest first.
QStringList recentFiles();
void rememberRecentFile(const QString& path);

} // namespace pathscope

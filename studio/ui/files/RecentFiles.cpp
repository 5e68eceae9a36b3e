#include "ui/files/RecentFiles.h"

#include "formats/FileNames.h"

#include <QFileInfo>
#include <QSettings>

namespace pathscope {

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void rememberRecentFile(const QString& path)
{
    QStringList files = recentFiles();
    files.prepend(absolutePathOf(path));
    files.removeDuplicates();
    QSettings().setValue("recentFiles", files.mid(0, 10));
}

} // namespace pathscope

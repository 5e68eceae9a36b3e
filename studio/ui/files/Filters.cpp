#include "ui/files/Filters.h"

#include "ui/Words.h"

namespace pathscope {

namespace {

QString filterOf(const QString& name, const std::vector<std::string>& suffixes)
{
    return QString("%1 (*%2)").arg(name, toQt(joined(suffixes, " *")));
}

} // namespace

QStringList openFilters(std::initializer_list<FileFormat::Content> contents)
{
    // Content tells the format, and many mazes have no extension.
    QStringList filters{Ui::tr("All files (*)")};
    for (const FileFormat* format : fileFormats()) {
        const FileFormat::Description& about = format->description();
        if (!about.opens.empty() && !format->holds(FileFormat::Content::Plan)
            && (std::empty(contents) || std::ranges::count(contents, about.content) > 0))
            filters << filterOf(toQt(about.name), about.opens);
    }
    return filters;
}

QStringList saveFilters(const std::vector<const FileFormat*>& formats)
{
    QStringList filters;
    for (const FileFormat* format : formats)
        filters << filterOf(toQt(format->description().name), format->description().writes);
    return filters;
}

} // namespace pathscope

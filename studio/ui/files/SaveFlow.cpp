#include "ui/files/SaveFlow.h"

#include "formats/FileNames.h"
#include "io/Saving.h"
#include "ui/Actions.h"
#include "ui/Words.h"
#include "ui/files/Filters.h"
#include "ui/files/RecentFiles.h"
#include "ui/widgets/Questions.h"

#include <QFileInfo>

namespace pathscope {

namespace {

/// Whether there is more than the one plain live run that any map is opened with.
bool holdsWork(const RunList& runs)
{
    const Track& only = runs.active();
    return runs.all().size() > 1 || !only.isLive() || !only.bookmarks().empty()
           || !only.settings().label.empty() || !only.settings().recipe.value().settings.empty();
}

} // namespace

SaveFlow::SaveFlow(QWidget& window, Document& document, Saver& saver, Activities& activities,
                   Notices& notices)
    : m_window(window)
    , m_document(document)
    , m_saver(saver)
    , m_activities(activities)
    , m_notices(notices)
{}

void SaveFlow::save(Formats formats, const Sequel& then)
{
    if (!m_saver.hasProjectFile()) {
        saveAs(formats, then);
        return;
    }
    m_saver.save([=, this](Saver::Ending ending) {
        if (ending == Saver::Ending::ChangedOnDisk)
            askAboutChangedFile(formats, then);
        else if (ending == Saver::Ending::Saved && then)
            then();
    });
}

void SaveFlow::askAboutChangedFile(Formats formats, const Sequel& then)
{
    const QString path = m_saver.path();
    const auto answer =
        askChoice(m_window, tr("%1 has changed on disk.").arg(QFileInfo(path).fileName()),
                  tr("Another window or program wrote it. Replacing it loses those changes."),
                  {tr("Save As…"), tr("Replace")});
    if (answer == 0)
        saveAs(formats, then);
    else if (answer == 1)
        writeAs(path, false, then);
}

void SaveFlow::saveAs(Formats formats, const Sequel& then)
{
    std::vector offered{&formatWithId("project")};
    if (formats == Formats::Any)
        std::ranges::copy_if(fileFormats(), std::back_inserter(offered),
                             [this](const FileFormat* format) {
                                 return format->holds(FileFormat::Content::Map)
                                        && !format->description().writes.empty()
                                        && format->suits(m_document.problem());
                             });
    // The name on offer is never that of a project that is there already.
    const QDir folder = folderBeside(m_saver.path());
    QString name = m_saver.name();
    for (int number = 2; folder.exists(name + ".pathscope"); ++number)
        name = QString("%1 %2").arg(m_saver.name()).arg(number);
    const QString path =
        askSavePath(m_window, tr("Save"), folder.filePath(name), saveFilters(offered));
    if (path.isEmpty())
        return;
    const FileFormat* const format = formatToWrite(pathFromQt(path));
    if (const auto spared = checkReplacesNoOther(pathFromQt(path)); !spared)
        m_notices.complain(toQt(spared.error().message()));
    else if (format == offered.front())
        writeAs(path, false, then);
    else if (std::ranges::count(offered, format) > 0)
        confirmLosses(m_document.problem(), *format,
                      holdsWork(m_document.runs()) ? QStringList(tr("the runs")) : QStringList(),
                      [=, this, asked = m_document.revision()](bool isLossy) {
                          writeAs(path, isLossy || asked != m_document.revision(), then);
                      });
    else
        m_notices.complain(tr("Nothing was saved: %1 is not the name of a project. Export Data "
                              "writes other formats.")
                               .arg(QFileInfo(path).fileName()));
}

void SaveFlow::writeAs(const QString& path, bool isLossy, const Sequel& then)
{
    m_saver.saveAs(path, isLossy, [this, path, isLossy, then](Saver::Ending ending) {
        if (ending != Saver::Ending::Saved)
            return;
        rememberRecentFile(path);
        if (!isLossy)
            emit m_notices.outdated();
        if (then)
            then();
    });
}

void SaveFlow::confirmLosses(const Problem& problem, const FileFormat& format,
                             const QStringList& otherLosses,
                             const std::function<void(bool)>& proceed)
{
    const auto find = [problem, &format, otherLosses](const Task&) {
        QStringList losses;
        for (const std::string& loss : lossesOf(problem, format))
            losses << toQt(loss);
        return Result<QStringList>(losses + otherLosses);
    };
    m_activities.start(tr("Saving"), find, [this, proceed](const Result<QStringList>& losses) {
        if (losses->isEmpty()
            || askChoice(m_window, tr("This format cannot hold everything."),
                         tr("It would lose %1. A project keeps it all.").arg(losses->join("; ")),
                         {tr("Save Anyway")}))
            proceed(!losses->isEmpty());
    });
}

void SaveFlow::whenSafeToDiscard(const Sequel& proceed)
{
    enterTypedValue(m_window);
    m_saver.whenIdle([this, proceed] {
        const auto answer =
            m_saver.isModified()
                ? askChoice(m_window, tr("Save the changes to %1?").arg(m_saver.name()), {},
                            {tr("Save"), tr("Discard")})
                : 1;
        if (answer == 0)
            save(Formats::Any, [this, proceed] { whenSafeToDiscard(proceed); });
        else if (answer == 1)
            proceed();
    });
}

void SaveFlow::whenStillSafeToDiscard(Revision givenUp, const Sequel& proceed)
{
    m_saver.whenIdle(
        [=, this] { givenUp == m_document.revision() ? proceed() : whenSafeToDiscard(proceed); });
}

} // namespace pathscope

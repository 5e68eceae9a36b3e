#include "document/AlgorithmLibrary.h"

#include "base/Strings.h"
#include "bench/Contenders.h"
#include "document/Names.h"
#include "formats/FileNames.h"
#include "platform/Installation.h"
#include "solvers/Scripts.h"

#include <QFileInfo>
#include <QSettings>

namespace pathscope {

namespace {

/// A script that does not load has yet to say what it imports, so all beside it are watched too.
std::vector<std::string> watchedFilesOf(const AlgorithmLibrary::Entry& entry)
{
    std::vector<std::string> paths{entry.path};
    if (isScript(entry.path)) {
        std::ranges::move(filesIn(std::filesystem::path(entry.path).parent_path(), scriptSuffix),
                          std::back_inserter(paths));
        std::ranges::copy_if(entry.modules, std::back_inserter(paths),
                             [&](const std::string& path) {
                                 return std::filesystem::path(path).parent_path()
                                        != std::filesystem::path(entry.path).parent_path();
                             });
    }
    return paths;
}

AlgorithmLibrary::Stamp watchedStampOf(const AlgorithmLibrary::Entry& entry)
{
    AlgorithmLibrary::Stamp stamp;
    for (const std::string& path : watchedFilesOf(entry)) {
        const QFileInfo file(QString::fromStdString(path));
        stamp.emplace_back(file.fileTime(QFileDevice::FileMetadataChangeTime), file.size());
    }
    return stamp.front().first.isValid() ? stamp : AlgorithmLibrary::Stamp();
}

bool isProgram(const AlgorithmLibrary::Entry& entry)
{
    return entry.algorithm && entry.algorithm->isProgram();
}

/// A program needs the hash of its files, by which a project knows that they have changed.
bool awaitsHash(const AlgorithmLibrary::Entry& entry)
{
    return isProgram(entry) && entry.algorithm->hash.empty();
}

} // namespace

std::vector<Algorithm> sortedByName(std::vector<Algorithm> algorithms)
{
    std::ranges::stable_sort(
        algorithms, {}, [](const Algorithm& one) { return translatedName(one.name).toLower(); });
    return algorithms;
}

AlgorithmLibrary::AlgorithmLibrary()
{
    const QSettings settings;
    m_interpreter = settings.value("algorithms/interpreter").toString().toStdString();
    for (const QString& path : settings.value("algorithms/plugins").toStringList()) {
        Entry& entry = entryFor(path.toStdString());
        entry.wasAdded = true;
        entry.seenStamp = watchedStampOf(entry);
    }
    for (const QString& command : settings.value("algorithms/programs").toStringList())
        m_entries.push_back(
            {{command.toStdString(), programAlgorithm(command.toStdString())}, true});

    // Polled, because linkers replace files in ways that a watcher loses track of.
    connect(&m_watchTimer, &QTimer::timeout, this, &AlgorithmLibrary::lookForChanges);
    m_watchTimer.start(200);
    // A script's author should not wait for that. Editors save in several steps, within moments.
    m_savedTimer.setSingleShot(true);
    m_savedTimer.setInterval(10);
    connect(&m_savedTimer, &QTimer::timeout, this, &AlgorithmLibrary::lookForChanges);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_scriptWatcher, signal, &m_savedTimer, qOverload<>(&QTimer::start));
    rescan();
    lookForChanges();
}

void AlgorithmLibrary::rescan()
{
    const auto work = [interpreter = m_interpreter](const Task& task) {
        const std::string example =
            installedPath("lib/pathscope/examples/faulty-astar").append(librarySuffix);
        return std::pair(scanPlugins(task, interpreter), describePlugin(example, task));
    };
    m_scanJob.restart(work, [this](const auto& found) {
        std::erase_if(m_entries, [](const Entry& entry) { return !entry.wasAdded; });
        std::vector<Entry> entries;
        for (const CatalogueEntry& entry : found.first) {
            if (std::ranges::count(m_entries, entry.path, &Entry::path) > 0)
                continue;
            Entry& listed = entries.emplace_back(Entry{entry});
            listed.modules = entry.algorithm ? entry.algorithm->modules : listed.modules;
            listed.loadedStamp = watchedStampOf(listed);
        }
        m_entries.insert(m_entries.begin(), entries.begin(), entries.end());
        m_faultyExample = found.second;
        m_hasScanned = true;
        emit changed();
        emit scanned();
    });
}

std::vector<Algorithm> AlgorithmLibrary::installed() const
{
    std::vector<Algorithm> usable;
    for (const Entry& entry : m_entries) {
        if (entry.algorithm && !awaitsHash(entry))
            usable.push_back(*entry.algorithm);
    }
    return usable;
}

std::vector<Algorithm> AlgorithmLibrary::algorithms(Algorithm::Asked asked) const
{
    std::vector<Algorithm> offered = installed();
    std::erase_if(offered, [asked](const Algorithm& one) { return !one.answers(asked); });
    return sortedByName(std::move(offered));
}

Result<Algorithm> AlgorithmLibrary::find(const std::string& label) const
{
    for (Algorithm& algorithm : installed()) {
        if (label == algorithm.id || label.starts_with(algorithm.id + ':'))
            return algorithm.setAll(std::string_view(label).substr(algorithm.id.size())).map([&] {
                return algorithm;
            });
    }
    return fail(
        tr("The algorithm %1 is not loaded.").arg(QString::fromStdString(label)).toStdString());
}

AlgorithmLibrary::Entry& AlgorithmLibrary::entryFor(const std::string& source)
{
    const auto found = std::ranges::find(m_entries, source, &Entry::path);
    return found != m_entries.end()
               ? *found
               : m_entries.emplace_back(
                     Entry{{source, fail(tr("Waiting for it to be built").toStdString())}});
}

void AlgorithmLibrary::setInterpreter(const std::string& interpreter)
{
    m_interpreter = interpreter;
    QSettings().setValue("algorithms/interpreter", QString::fromStdString(interpreter));
    for (Entry& entry : m_entries) {
        if (isScript(entry.path))
            entry.loadedStamp = {};
    }
    lookForChanges();
}

void AlgorithmLibrary::addPlugin(const QString& path)
{
    Entry& entry = entryFor(QFileInfo(path).absoluteFilePath().toStdString());
    entry.wasAdded = entry.isWanted = true;
    entry.loadedStamp = {};
    entry.seenStamp = watchedStampOf(entry);
    remember();
    lookForChanges();
}

void AlgorithmLibrary::addProgram(const QString& command)
{
    const auto algorithm = programAlgorithm(anchoredCommand(command.toStdString()));
    if (!algorithm) {
        emit failed(QString::fromStdString(algorithm.error().message()), command.toStdString());
        return;
    }
    entryFor(algorithm->command) = {{algorithm->command, algorithm}, true, true};
    remember();
    lookForChanges();
}

void AlgorithmLibrary::remove(const std::string& source)
{
    const auto isIt = [&](const Entry& entry) { return entry.path == source && entry.wasAdded; };
    if (std::erase_if(m_entries, isIt) > 0)
        emit removed(source);
    remember();
}

void AlgorithmLibrary::remember()
{
    QStringList plugins;
    QStringList programs;
    for (const Entry& entry : m_entries) {
        if (entry.wasAdded)
            (isProgram(entry) ? programs : plugins) << QString::fromStdString(entry.path);
    }
    QSettings settings;
    settings.setValue("algorithms/plugins", plugins);
    settings.setValue("algorithms/programs", programs);
    emit changed();
}

void AlgorithmLibrary::watchScripts()
{
    const QStringList names = m_scriptWatcher.files() + m_scriptWatcher.directories();
    const QSet watched(names.begin(), names.end());
    for (const Entry& entry : m_entries) {
        if (isProgram(entry) || !isScript(entry.path))
            continue;
        std::vector<std::string> paths = watchedFilesOf(entry);
        paths.push_back(std::filesystem::path(entry.path).parent_path());
        for (const std::string& path : paths) {
            if (const QString name = QString::fromStdString(path);
                !watched.contains(name) && QFileInfo::exists(name))
                m_scriptWatcher.addPath(name);
        }
    }
}

void AlgorithmLibrary::lookForChanges()
{
    watchScripts();
    for (Entry& entry : m_entries) {
        if (awaitsHash(entry) && !m_hashJob.isBusy())
            hash(entry);
        if (isProgram(entry))
            continue;
        // A library that is still changing is being linked. A script is gone for a moment while
        // some editors save it.
        const Stamp stamp = watchedStampOf(entry);
        const bool isSame = std::exchange(entry.seenStamp, stamp) == stamp;
        const bool isSettled =
            isScript(entry.path) ? isSame || !stamp.empty() : isSame && !stamp.empty();
        // An earlier version may never finish loading.
        if (isSettled && stamp != entry.loadedStamp
            && (!m_loadJob.isBusy() || m_loading == entry.path))
            load(entry);
    }
}

void AlgorithmLibrary::hash(const Entry& entry)
{
    const auto done = [this, command = entry.path](const std::string& digest) {
        m_savedTimer.start();
        const auto found = std::ranges::find(m_entries, command, &Entry::path);
        if (found == m_entries.end() || !awaitsHash(*found))
            return;
        found->algorithm->hash = digest;
        // A copy, since whoever hears of the change may alter the entries.
        const auto wanted =
            std::exchange(found->isWanted, false) ? std::optional(*found->algorithm) : std::nullopt;
        emit changed();
        if (wanted)
            emit added(*wanted);
    };
    m_hashJob.restart([program = *entry.algorithm](const Task&) { return program.contentHash(); },
                      done);
}

void AlgorithmLibrary::load(Entry& entry)
{
    entry.loadedStamp = entry.seenStamp;
    m_loading = entry.path;
    const auto done = [this, path = entry.path](const Result<Algorithm>& algorithm) {
        m_savedTimer.start();
        const auto found = std::ranges::find(m_entries, path, &Entry::path);
        if (found == m_entries.end() || watchedStampOf(*found) != found->loadedStamp)
            return;
        const bool isWanted = std::exchange(found->isWanted, found->isWanted && !algorithm);
        const bool hadFailed = !std::exchange(found->algorithm, algorithm);
        if (algorithm) {
            found->modules = algorithm->modules;
            found->loadedStamp = watchedStampOf(*found);
        }
        const QString failure =
            algorithm ? QString() : QString::fromStdString(algorithm.error().message());
        if (isScript(path) && (hadFailed || !algorithm))
            emit scriptStateChanged(path, failure);
        emit changed();
        if (!algorithm && isWanted)
            emit failed(failure, path);
        else if (isWanted)
            emit added(*algorithm);
    };
    m_loadJob.restart([path = entry.path, interpreter = m_interpreter](
                          const Task& task) { return describePlugin(path, task, interpreter); },
                      done);
}

} // namespace pathscope

#include "document/AlgorithmLibrary.h"

#include "base/Strings.h"
#include "platform/Installation.h"

#include <QFileInfo>
#include <QSettings>

namespace pathscope {

namespace {

std::pair<QDateTime, qint64> buildStampOf(const std::string& path)
{
    const QFileInfo file(QString::fromStdString(path));
    return {file.fileTime(QFileDevice::FileMetadataChangeTime), file.size()};
}

/// With the hash of its files, by which a project knows that they have changed since its run.
Result<Algorithm> describeProgram(const QString& command)
{
    return programAlgorithm(command.toStdString()).map([](Algorithm program) {
        program.hash = program.contentHash();
        return program;
    });
}

bool isProgram(const AlgorithmLibrary::Entry& entry)
{
    return entry.algorithm && entry.algorithm->isProgram();
}

} // namespace

AlgorithmLibrary::AlgorithmLibrary()
{
    const QSettings settings;
    for (const QString& path : settings.value("algorithms/plugins").toStringList()) {
        Entry& entry = entryFor(path.toStdString());
        entry.wasAdded = true;
        entry.seenStamp = buildStampOf(entry.path);
    }
    for (const QString& command : settings.value("algorithms/programs").toStringList())
        m_entries.push_back({{command.toStdString(), describeProgram(command)}, true});

    // Polled, because linkers replace files in ways that a watcher loses track of.
    connect(&m_watchTimer, &QTimer::timeout, this, &AlgorithmLibrary::lookForChanges);
    m_watchTimer.start(200);
    rescan();
    lookForChanges();
}

void AlgorithmLibrary::rescan()
{
    const auto work = [](const Task& task) {
        const std::string example =
            installedPath("lib/pathscope/examples/faulty-astar").append(librarySuffix);
        return std::pair(scanPlugins(task), describePlugin(example, task));
    };
    m_scanJob.restart(work, [this](const auto& found) {
        std::erase_if(m_entries, [](const Entry& entry) { return !entry.wasAdded; });
        std::vector<Entry> entries;
        for (const CatalogueEntry& entry : found.first) {
            if (std::ranges::count(m_entries, entry.path, &Entry::path) == 0)
                entries.push_back({entry, false, false, buildStampOf(entry.path)});
        }
        m_entries.insert(m_entries.begin(), entries.begin(), entries.end());
        m_faultyExample = found.second;
        m_hasScanned = true;
        emit changed();
        emit scanned();
    });
}

std::vector<Algorithm> AlgorithmLibrary::algorithms() const
{
    std::vector<Algorithm> usable;
    for (const Entry& entry : m_entries) {
        if (entry.algorithm)
            usable.push_back(*entry.algorithm);
    }
    return usable;
}

Result<Algorithm> AlgorithmLibrary::find(const std::string& label) const
{
    for (Algorithm& algorithm : algorithms()) {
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

void AlgorithmLibrary::addPlugin(const QString& path)
{
    Entry& entry = entryFor(QFileInfo(path).absoluteFilePath().toStdString());
    entry.wasAdded = entry.isWanted = true;
    entry.loadedStamp = {};
    entry.seenStamp = buildStampOf(entry.path);
    remember();
    lookForChanges();
}

void AlgorithmLibrary::addProgram(const QString& command)
{
    const auto algorithm = describeProgram(command);
    if (!algorithm) {
        emit failed(QString::fromStdString(algorithm.error().message()));
        return;
    }
    entryFor(algorithm->command) = {{algorithm->command, algorithm}, true};
    remember();
    emit added(*algorithm);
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

void AlgorithmLibrary::lookForChanges()
{
    for (Entry& entry : m_entries) {
        if (isProgram(entry))
            continue;
        // A file that is still changing is being written.
        const auto stamp = buildStampOf(entry.path);
        const bool isSettled =
            std::exchange(entry.seenStamp, stamp) == stamp && stamp.first.isValid();
        if (isSettled && stamp != entry.loadedStamp && !m_loadJob.isBusy())
            load(entry);
    }
}

void AlgorithmLibrary::load(Entry& entry)
{
    entry.loadedStamp = entry.seenStamp;
    const auto done = [this, path = entry.path](const Result<Algorithm>& algorithm) {
        const auto found = std::ranges::find(m_entries, path, &Entry::path);
        if (found == m_entries.end() || buildStampOf(path) != found->loadedStamp)
            return;
        const bool isWanted = std::exchange(found->isWanted, found->isWanted && !algorithm);
        found->algorithm = algorithm;
        emit changed();
        if (!algorithm && isWanted)
            emit failed(QString::fromStdString(algorithm.error().message()));
        else if (isWanted)
            emit added(*algorithm);
    };
    m_loadJob.enqueue([path = entry.path](const Task& task) { return describePlugin(path, task); },
                      done);
}

} // namespace pathscope

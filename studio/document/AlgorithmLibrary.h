#pragma once

#include "document/Job.h"
#include "solvers/Catalogue.h"

#include <QDateTime>
#include <QTimer>

namespace pathscope {

/// The algorithms that the window offers: those in the plugin folders, and the plugins and programs
/// that the user has added. It notices when a plugin is rebuilt.
class AlgorithmLibrary : public QObject
{
    Q_OBJECT

public:
    struct Entry : CatalogueEntry
    {
        bool wasAdded = false;
        bool isWanted = false; ///< to be chosen as soon as it loads
        std::pair<QDateTime, qint64> loadedStamp;
        std::pair<QDateTime, qint64> seenStamp;
    };

    AlgorithmLibrary();

    void rescan();
    bool hasScanned() const { return m_hasScanned; }
    const std::vector<Entry>& entries() const { return m_entries; }
    std::vector<Algorithm> algorithms() const;
    /// An A* with a mistake to find. It is not among those on offer.
    const Result<Algorithm>& faultyExample() const { return m_faultyExample; }
    /// From a label such as "astar:weight=2". Only known algorithms are considered, never paths.
    Result<Algorithm> find(const std::string& label) const;

    /// The file need not exist yet.
    void addPlugin(const QString& path);
    void addProgram(const QString& command);
    void remove(const std::string& source);

signals:
    void changed();
    void scanned();
    /// One that the user has added is ready.
    void added(const pathscope::Algorithm& algorithm);
    void removed(const std::string& source);
    void failed(const QString& message);

private:
    Entry& entryFor(const std::string& source);
    void lookForChanges();
    void load(Entry& entry);
    void remember();

    std::vector<Entry> m_entries;
    Result<Algorithm> m_faultyExample = fail({});
    bool m_hasScanned = false;
    QTimer m_watchTimer;
    Job m_scanJob;
    Job m_loadJob;
};

} // namespace pathscope

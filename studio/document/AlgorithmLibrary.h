#pragma once

#include "document/Job.h"
#include "solvers/Catalogue.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace pathscope {

/// In the order of their names in the user's language.
std::vector<Algorithm> sortedByName(std::vector<Algorithm> algorithms);

/// The algorithms that the window offers: those in the plugin folders, and the plugins and programs
/// that the user has added. It notices when a plugin is rebuilt, or a script is saved.
class AlgorithmLibrary : public QObject
{
    Q_OBJECT

public:
    /// When each of a plugin's files last changed, and its size. Empty while the first is missing.
    using Stamp = std::vector<std::pair<QDateTime, qint64>>;

    struct Entry : CatalogueEntry
    {
        bool wasAdded = false;
        bool isWanted = false; ///< to be chosen as soon as it loads
        Stamp loadedStamp;
        Stamp seenStamp;
        std::vector<std::string> modules; ///< of a script, when it last loaded
    };

    AlgorithmLibrary();

    void rescan();
    bool hasScanned() const { return m_hasScanned; }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// All that have loaded. Of two with one id, the first is the one that the id means.
    std::vector<Algorithm> installed() const;
    /// Those of them that answer what is asked, in the order of their names.
    std::vector<Algorithm> algorithms(Algorithm::Asked asked = Algorithm::Asked::Path) const;
    /// An A* with a mistake to find. It is not among those on offer.
    const Result<Algorithm>& faultyExample() const { return m_faultyExample; }
    /// From a label such as "astar:weight=2". Only known algorithms are considered, never paths.
    Result<Algorithm> find(const std::string& label) const;

    /// The Python that the user has named, or nothing. Changing it loads every script again.
    const std::string& interpreter() const { return m_interpreter; }
    void setInterpreter(const std::string& interpreter);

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
    void failed(const QString& message, const std::string& source);
    /// A script no longer loads or, with an empty message, does so again.
    void scriptStateChanged(const std::string& path, const QString& failure);

private:
    Entry& entryFor(const std::string& source);
    void lookForChanges();
    void hash(const Entry& entry);
    void load(Entry& entry);
    void watchScripts();
    void remember();

    std::vector<Entry> m_entries;
    Result<Algorithm> m_faultyExample = fail({});
    bool m_hasScanned = false;
    std::string m_interpreter;
    QTimer m_watchTimer;
    QFileSystemWatcher m_scriptWatcher;
    QTimer m_savedTimer;
    Job m_scanJob;
    Job m_hashJob;
    Job m_loadJob;
    std::string m_loading; ///< the path that it was last given
};

} // namespace pathscope

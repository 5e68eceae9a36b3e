#pragma once

#include "document/Recovery.h"
#include "ui/files/SaveFlow.h"

namespace pathscope {

class ViewState;

/// Reads files into the document in the background, and asks what it must on the way.
class OpenFlow : public QObject
{
    Q_OBJECT

public:
    using Sequel = std::function<void()>;

    OpenFlow(QWidget& window, Document& document, Loader& loader, Saver& saver, SaveFlow& saving,
             Activities& activities, Notices& notices, const ViewState& view);

    /// Does with each file what suits its kind.
    void open(const QStringList& paths);
    /// Offers back a crash's unsaved work, or opens the files, or else a sample.
    void startUp(Recovery& recovery, const QStringList& paths);

    /// Replaces the document with a sample, and a live run of each of these algorithms.
    void openSample(const QString& name, const std::vector<std::string>& algorithms,
                    const Sequel& then = {}, const std::function<void(Project&)>& setUp = {});
    /// Adds a file's runs to the list. A trace or a plan is laid over the open map.
    void addRunsFrom(const QString& path, const PlanOptions& plan = {});
    /// Shows what the features or classes would make of the terrain, and then adds them.
    void addToTerrain(const QString& name, const TerrainOptions& options);

signals:
    /// Files that are not for the document.
    void pluginGiven(const QString& path);
    void resultsGiven(const std::vector<std::string>& paths);
    void scenariosGiven(const QStringList& paths);
    void experimentGiven(const QString& path);

private:
    struct Sorted;

    Sorted sort(const QStringList& paths);
    void openMapsAndRuns(Sorted files);
    /// Through the import dialog, if the file leaves anything to choose.
    std::optional<OpenOptions> askHowToOpen(const QString& path, const OpenOptions& given);
    /// Asks about unsaved work, and calls `show` once the file is read.
    void replaceDocument(const QString& path, const OpenOptions& options,
                         const std::function<void(const OpenedSource&)>& show);
    void showAsOwnFile(const OpenedSource& file);
    void tellOf(const OpenedSource& file);
    bool offerRecovery(Recovery& recovery, const QStringList& paths);

    QWidget& m_window;
    Document& m_document;
    Loader& m_loader;
    Saver& m_saver;
    SaveFlow& m_saving;
    Activities& m_activities;
    Notices& m_notices;
    const ViewState& m_view;
    Task m_replacing;
};

} // namespace pathscope

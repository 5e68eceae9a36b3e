#pragma once

#include "exporter/ExportSettings.h"
#include "formats/OutputChecks.h"
#include "ui/files/SaveFlow.h"

namespace pathscope {

/// Sends runs out of the window: into files, or to the clipboard.
class ExportFlow : public QObject
{
    Q_OBJECT

public:
    ExportFlow(QWidget& window, const Document& document, const Loader& loader, const Saver& saver,
               SaveFlow& saving, Activities& activities, Notices& notices);

    /// False, with a notice, unless these have all their events.
    bool checkFinished(const std::vector<Track*>& tracks);

    /// Asks for a file, and starts writing it. False if the user chose none.
    bool exportMedia(QWidget& parent, const std::vector<RunPointer>& runs,
                     const ExportSettings& settings);
    /// The active run, its route or its map, in a format that the user chooses.
    void exportData();
    void copyFigure(const std::vector<RunPointer>& runs, const ExportSettings& settings);
    /// The `pathscope export` that gives the same. If no file holds the runs, it first asks the
    /// user to save a project.
    void copyCommand(QWidget& parent, const std::vector<RunId>& runs,
                     const ExportSettings& settings);

private:
    /// The files that the document came from, which no export may replace.
    Paths inputs() const;
    /// A path beside the document that, with any of the suffixes, is none of those.
    QString defaultStem(const std::vector<std::string>& suffixes) const;
    /// False, with a notice, if the check of an output has failed.
    bool accepts(const Result<>& checked);
    void announce(const QString& path, MediaFormat format);

    QWidget& m_window;
    const Document& m_document;
    const Loader& m_loader;
    const Saver& m_saver;
    SaveFlow& m_saving;
    Activities& m_activities;
    Notices& m_notices;
};

} // namespace pathscope

#pragma once

#include "formats/OutputChecks.h"
#include "ui/files/OnScreen.h"
#include "ui/files/SaveFlow.h"

namespace pathscope {

/// Sends runs out of the window: into files, or to the clipboard.
class ExportFlow : public QObject
{
    Q_OBJECT

public:
    ExportFlow(QWidget& window, const Document& document, const Loader& loader, Saver& saver,
               SaveFlow& saving, Activities& activities, Notices& notices);

    /// False, with a notice, unless these have all their events.
    bool checkFinished(const std::vector<Track*>& tracks);

    /// What is on the screen, with the choices of the project's last figure, or its last video.
    ExportSettings startingSettings(const OnScreen& screen, MediaFormat format) const;

    /// Asks for a file, and starts writing it in the format that its name gives. False if the user
    /// chose none.
    bool exportMedia(QWidget& parent, const std::vector<RunPointer>& runs, ExportSettings settings);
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
    void announce(const QString& path, MediaFormat format,
                  const std::vector<std::string>& omissions);
    void remember(const ExportSettings& settings);

    QWidget& m_window;
    const Document& m_document;
    const Loader& m_loader;
    Saver& m_saver;
    SaveFlow& m_saving;
    Activities& m_activities;
    Notices& m_notices;
    QJsonObject m_choices; ///< under "figure" and "video"
};

} // namespace pathscope

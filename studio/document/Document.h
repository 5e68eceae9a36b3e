#pragma once

#include "document/Activities.h"
#include "document/Track.h"
#include "host/Opening.h"

#include <QUndoStack>

namespace pathscope {

/// The map that is being edited, its undo stack, and the runs on it.
class Document : public QObject
{
    Q_OBJECT

public:
    static constexpr std::size_t mostShown = 4;
    using Edit = std::function<void(Problem&)>;

    explicit Document(Activities& activities);

    /// Starts afresh. `path` is the file that it came from, if any.
    void reset(const Project& project, const QString& path);
    const QString& path() const { return m_path; }
    /// The file as it was opened, from which a command line can repeat the work.
    struct Source
    {
        QString path;
        OpenOptions options;
        Map map;
        std::vector<std::weak_ptr<const Run>> runs;
    };
    const Source& source() const { return m_source; }
    void setSource(const QString& path, const OpenOptions& options);

    /// What is saved.
    Project project() const;

    const Problem& problem() const { return m_problem; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// One undo step.
    void edit(const QString& name, const Edit& change);
    /// For an edit that may be slow or may fail.
    void editInBackground(const QString& name,
                          const std::function<Result<>(Problem&, const Task&)>& change);
    /// Any number of dabs, shown as they come, make one undo step when the stroke ends.
    void dab(const Edit& change);
    void endStroke(const QString& name);
    void cancelStroke();

    bool isModified() const { return !m_undoStack.isClean() || m_hasUnsavedRuns; }
    bool hasUnsavedRuns() const { return m_hasUnsavedRuns; }
    /// For changes that the undo stack does not hold, such as bookmarks.
    void markModified();
    /// Changes with every modification.
    std::uint64_t revision() const { return m_revision; }
    /// Does not count as saved if there were changes since `revision`.
    void markSaved(const QString& path, std::uint64_t revision);

    const std::vector<std::unique_ptr<Track>>& tracks() const { return m_tracks; }
    std::vector<Track*> shownTracks() const;
    /// There always is one, and it is shown.
    Track& activeTrack() const { return *m_active; }
    void activate(Track& track);
    void setShown(Track& track, bool shown);
    void addRuns(const std::vector<SavedRun>& runs);
    void compareWith(const Algorithm& algorithm);
    void remove(Track& track);

    /// The algorithm of the active track, or of a new live one if that is kept.
    void chooseAlgorithm(const Algorithm& algorithm);
    /// For live tracks that have none yet.
    void offerAlgorithm(const Algorithm& algorithm);
    /// Runs again whatever uses a plugin that was rebuilt.
    void reloadAlgorithm(const Algorithm& algorithm);

    bool isLive() const { return m_isLive; }
    void setLive(bool live);
    void search();
    void stop();

signals:
    void wasReset();
    void problemChanged();
    void modificationChanged();
    /// The list, or which are shown or active.
    void tracksChanged();
    /// The signals of any track.
    void runChanged();
    void momentChanged();
    void analysisChanged();

private:
    class Command;

    Track& add(std::unique_ptr<Track> track);
    void show(Track& track);
    void showLiveTrack();
    void announceEdit();

    Activities& m_activities;
    Problem m_problem;
    std::optional<Problem> m_beforeStroke;
    QUndoStack m_undoStack;
    QString m_path;
    Source m_source;
    bool m_hasUnsavedRuns = false;
    std::uint64_t m_revision = 0;
    std::uint64_t m_generation = 0;
    bool m_isLive = true;
    std::optional<Algorithm> m_lastAlgorithm;
    std::vector<std::unique_ptr<Track>> m_tracks;
    Track* m_active = nullptr;
};

} // namespace pathscope

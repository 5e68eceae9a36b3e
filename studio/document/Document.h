#pragma once

#include "document/Activities.h"
#include "document/RunList.h"
#include "grid/Patch.h"

namespace pathscope {

/// The map that is being edited and the runs on it, under one undo stack.
class Document : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<void(Problem&)>;
    using FallibleEdit = std::function<Result<>(Problem&, const Task&)>;

    explicit Document(Activities& activities);

    /// Starts afresh.
    void reset(const Project& project);
    /// All that is saved.
    Project project() const;
    /// Changes with every modification, and comes back with undo.
    Revision revision() const { return m_stroke ? m_stroke->revision : m_history.revision(); }
    History& history() { return m_history; }
    QUndoStack& undoStack() { return m_history.stack(); }

    RunList& runs() { return m_runs; }
    const RunList& runs() const { return m_runs; }

    const Problem& problem() const { return m_problem; }
    /// What a track's canvas shows: the document's map, or a kept run's own.
    const Problem& problemOf(const Track& track) const
    {
        return track.isLive() ? m_problem : track.run()->problem();
    }

    /// One undo step.
    void edit(const QString& name, const Edit& change);
    /// The same, for an edit that may be slow.
    void editInBackground(const QString& name, const Edit& change);
    /// The same, for one that may fail too.
    void editInBackground(const QString& name, const FallibleEdit& change);
    /// Any number of dabs, shown as they come, make one undo step when the stroke ends.
    void dab(const Edit& change);
    void endStroke(const QString& name);
    void cancelStroke();

signals:
    /// With the keys that the parts of the window gave to `describeView` when it was saved.
    void wasReset(const QJsonObject& view);
    /// Asks each part of the window to add what it needs to come back as it is.
    void describeView(QJsonObject* view) const;
    void problemChanged();
    void revisionChanged();

private:
    struct Stroke
    {
        Problem problemBefore;
        /// Kept runs have their own maps, so an edit may have to bring a live one on show.
        std::optional<Lineup> lineupBefore;
        Revision revision = 0;
    };

    void replaceProblem(Problem problem);
    void recordStroke(const QString& name, Patch undoing);

    Activities& m_activities;
    Problem m_problem;
    History m_history;
    RunList m_runs{m_history, m_problem};
    std::optional<Stroke> m_stroke;
    std::uint64_t m_resetCount = 0;
};

} // namespace pathscope

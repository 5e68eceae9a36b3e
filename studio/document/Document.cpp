#include "document/Document.h"

#include "grid/RobotMargin.h"
#include "grid/Scheduling.h"

namespace pathscope {

Document::Document(Activities& activities)
    : m_activities(activities)
{
    connect(&m_history, &History::changed, this, &Document::revisionChanged);
    connect(&m_history, &History::stepBeginning, this, [this] { endStroke(tr("Edit")); });
    connect(&m_history, &History::aboutToSwap, this, &Document::cancelStroke);
    reset({});
}

void Document::reset(const Project& project)
{
    ++m_resetCount;
    m_stroke.reset();
    m_problem = project.problem;
    {
        // The parts of the window must have their view before they hear of the runs.
        const QSignalBlocker blocker(m_runs);
        m_runs.reset(project.wholeList(), std::size_t(project.view["activeRun"].toInteger()));
    }
    m_history.clear();
    emit wasReset(project.view);
    emit m_runs.changed();
    emit problemChanged();
}

Project Document::project() const
{
    Project project{m_problem};
    for (const SavedRun& saved : m_runs.saved())
        project.add(saved);
    const std::vector<Track*> tracks = m_runs.all();
    project.view["activeRun"] = int(std::ranges::find(tracks, &m_runs.active()) - tracks.begin());
    emit describeView(&project.view);
    return project;
}

void Document::edit(const QString& name, const Edit& change)
{
    m_history.beginStep();
    dab(change);
    endStroke(name);
}

void Document::editInBackground(const QString& name, const Edit& change)
{
    editInBackground(name, [change](Problem& problem, const Task&) {
        change(problem);
        return Result<>();
    });
}

void Document::editInBackground(const QString& name, const FallibleEdit& change)
{
    using Edited = std::pair<Problem, std::optional<Patch>>;
    const auto work = [before = m_problem, change](const Task& task) {
        Problem after = before;
        return change(after, task).map([&] {
            updateRobotMargin(after.map, before.map);
            carryTimetable(after, before);
            return Edited(after,
                          after == before ? std::nullopt : std::optional(Patch(after, before)));
        });
    };
    const auto done = [this, name, change, began = revision(),
                       resetCount = m_resetCount](Result<Edited> edited) {
        if (resetCount != m_resetCount)
            return;
        if (began != revision()) {
            // Made again, so that what the user did meanwhile is not lost.
            editInBackground(name, change);
        } else if (edited->second) {
            m_history.beginStep();
            replaceProblem(std::move(edited->first));
            recordStroke(name, std::move(*edited->second));
        }
    };
    m_activities.start(name, work, done);
}

void Document::dab(const Edit& change)
{
    Problem edited = m_problem;
    change(edited);
    updateRobotMargin(edited.map, m_problem.map);
    carryTimetable(edited, m_problem);
    if (edited != m_problem)
        replaceProblem(std::move(edited));
}

void Document::replaceProblem(Problem problem)
{
    const bool isFirstDab = !m_stroke;
    if (isFirstDab) {
        m_history.beginStep();
        m_stroke = {m_problem, m_runs.lineupWithLiveRun(problem)};
    }
    m_stroke->revision = m_history.newRevision();
    m_problem = std::move(problem);
    if (isFirstDab && m_stroke->lineupBefore)
        m_runs.swapWith(*m_stroke->lineupBefore);
    emit problemChanged();
    emit revisionChanged();
}

void Document::endStroke(const QString& name)
{
    if (m_stroke && m_stroke->problemBefore != m_problem)
        recordStroke(name, Patch(m_problem, m_stroke->problemBefore));
    else
        cancelStroke();
}

void Document::recordStroke(const QString& name, Patch undoing)
{
    const auto lineup = std::exchange(m_stroke, std::nullopt).value().lineupBefore;
    m_history.record(name, [this, patch = std::move(undoing), other = lineup]() mutable {
        patch.swapWith(m_problem);
        if (other)
            m_runs.swapWith(*other);
        emit problemChanged();
    });
}

void Document::cancelStroke()
{
    auto stroke = std::exchange(m_stroke, std::nullopt);
    if (!stroke)
        return;
    m_problem = stroke->problemBefore;
    if (stroke->lineupBefore)
        m_runs.swapWith(*stroke->lineupBefore);
    emit problemChanged();
    emit revisionChanged();
}

} // namespace pathscope

#pragma once

#include "base/Stopwatch.h"
#include "document/Job.h"

#include <QObject>

#include <list>

namespace pathscope {

/// The long work that a user has asked for, which the status bar lists with progress and Cancel.
class Activities : public QObject
{
    Q_OBJECT

public:
    struct Activity
    {
        QString title;
        Task task;
        Stopwatch stopwatch;
        Job job;
    };

    /// `work(task)` returns a Result, which `finished(result)` is given. A failure is announced,
    /// unless the user cancelled.
    template <typename Work, typename Finished>
    Task attempt(const QString& title, Work work, Finished finished)
    {
        const auto activity = m_activities.emplace(m_activities.end());
        activity->title = title;
        activity->task = activity->job.enqueue(
            std::move(work), [this, activity, finished = std::move(finished)](auto result) {
                const bool wasCancelled = activity->task.isCancelled();
                retire(activity);
                if (!result && !wasCancelled)
                    emit failed(QString::fromStdString(result.error().message()));
                finished(std::move(result));
            });
        emit changed();
        return activity->task;
    }

    /// The same, but `done(result)` is called only if it succeeded.
    template <typename Work, typename Done>
    Task start(const QString& title, Work work, Done done)
    {
        return attempt(title, std::move(work), [done = std::move(done)](auto&& result) {
            if (result)
                done(std::forward<decltype(result)>(result));
        });
    }

    const std::list<Activity>& all() const { return m_activities; }

signals:
    void changed();
    void failed(const QString& message);

private:
    void retire(std::list<Activity>::iterator activity)
    {
        // Its job is still delivering, so it is destroyed only once control is back in the event
        // loop.
        auto* const owner = new Retired(this);
        owner->activity.splice(owner->activity.end(), m_activities, activity);
        owner->deleteLater();
        emit changed();
    }

    struct Retired : QObject
    {
        using QObject::QObject;
        std::list<Activity> activity;
    };

    std::list<Activity> m_activities;
};

} // namespace pathscope

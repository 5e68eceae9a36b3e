#pragma once

#include "base/Task.h"

#include <QFutureWatcher>
#include <QThreadPool>

#include <functional>

namespace pathscope {

/// Tells of work that ended in an exception, such as for want of memory, and had no Result to say
/// so in. Like the pool of threads, all jobs share it.
class JobFailures : public QObject
{
    Q_OBJECT

public:
    static JobFailures& instance();

signals:
    void failed(const QString& message);
};

/// One piece of background work at a time, of which the latest request wins. The work must own all
/// that it uses; its result is handed over on the GUI thread, unless the job has gone by then.
class Job
{
public:
    Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { abandon(); }

    /// Runs `work(task)` after the present work, in place of any that was waiting, then
    /// `done(result)`. An exception becomes the error of a Result, or else goes to JobFailures.
    template <typename Work, typename Done>
    Task enqueue(Work work, Done done)
    {
        return submit(
            [work = std::move(work), done = std::move(done)](const Task& task) mutable -> Delivery {
                using Answer = decltype(work(task));
                try {
                    auto result = std::make_shared<Answer>(work(task));
                    return [done, result] { done(std::move(*result)); };
                } catch (const std::exception& exception) {
                    const std::string cause = causeOf(exception);
                    if constexpr (std::is_convertible_v<tl::unexpected<Error>, Answer>)
                        return [done, cause] { done(Answer(fail(cause))); };
                    else
                        return [cause] { announce(cause); };
                }
            });
    }

    /// The same, but the present work is cancelled and its result dropped.
    template <typename Work, typename Done>
    Task restart(Work work, Done done)
    {
        abandon();
        return enqueue(std::move(work), std::move(done));
    }

    /// Asks the work to end early. Its result still comes.
    void cancel();
    void abandon();
    bool isBusy() const { return m_isRunning; }
    /// Blocks until the present work has ended.
    void wait()
    {
        if (m_isRunning)
            m_watcher.waitForFinished();
    }

private:
    using Delivery = std::function<void()>;
    using Erased = std::function<Delivery(const Task&)>;

    static std::string causeOf(const std::exception& exception);
    static void announce(const std::string& cause);
    Task submit(Erased work);
    void startNext();

    QFutureWatcher<Delivery> m_watcher;
    Task m_task;
    Erased m_next;
    Task m_nextTask;
    bool m_isRunning = false;
    bool m_isWanted = false;
};

/// Jobs mostly wait, on a runner or a disk, so this pool has many more threads than there are
/// cores.
QThreadPool& jobPool();

/// The same object, but the last owner leaves its destruction to the pool. Freeing a long run
/// takes long enough to stall the window.
template <typename T>
std::shared_ptr<T> freedInBackground(std::shared_ptr<T> object)
{
    T* const address = object.get();
    return {address, [object = std::move(object)](T*) mutable {
                jobPool().start(
                    QRunnable::create([last = std::move(object)]() mutable { last.reset(); }));
            }};
}

} // namespace pathscope

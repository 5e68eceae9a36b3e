#include "document/Job.h"

#include <QtConcurrentRun>

namespace pathscope {

QThreadPool& jobPool()
{
    QThreadPool& pool = *QThreadPool::globalInstance();
    constexpr int threads = 64;
    if (pool.maxThreadCount() < threads)
        pool.setMaxThreadCount(threads);
    return pool;
}

JobFailures& JobFailures::instance()
{
    static JobFailures failures;
    return failures;
}

std::string Job::causeOf(const std::exception& exception)
{
    return dynamic_cast<const std::bad_alloc*>(&exception) ? Text::tr("there is not enough memory")
                                                           : exception.what();
}

void Job::announce(const std::string& cause)
{
    emit JobFailures::instance().failed(
        JobFailures::tr("Part of the window could not be brought up to date: %1")
            .arg(QString::fromStdString(cause)));
}

Job::Job()
{
    QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] {
        const Delivery result = m_watcher.future().takeResult();
        const Delivery deliver = m_isWanted ? result : nullptr;
        m_isRunning = false;
        startNext();
        // Last, because it may destroy this job.
        if (deliver)
            deliver();
    });
}

Task Job::submit(Erased work)
{
    m_next = std::move(work);
    Task task = m_nextTask = Task();
    if (!m_isRunning)
        startNext();
    return task;
}

void Job::startNext()
{
    if (!m_next)
        return;
    m_task = m_nextTask;
    m_isRunning = m_isWanted = true;
    // Moved out, so that what the work owns is freed on its thread and not with the future.
    const auto run = [work = std::make_shared<Erased>(std::exchange(m_next, nullptr)),
                      task = m_task] { return std::exchange(*work, nullptr)(task); };
    m_watcher.setFuture(QtConcurrent::run(&jobPool(), run));
}

void Job::cancel()
{
    m_task.cancel();
    m_nextTask.cancel();
}

void Job::abandon()
{
    cancel();
    m_next = nullptr;
    m_isWanted = false;
}

} // namespace pathscope

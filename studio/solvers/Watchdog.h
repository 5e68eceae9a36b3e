#pragma once

#include "base/Allowance.h"
#include "base/Stopwatch.h"
#include "base/Task.h"
#include "platform/Process.h"
#include "platform/System.h"
#include "trace/Outcome.h"

namespace pathscope {

struct Limits
{
    double seconds = infiniteCost;
    std::size_t memoryBytes = usableMemoryBytes() / 2;
};

/// Why an algorithm's process did not finish its job.
struct Halt
{
    Status status;
    std::string message;

    Outcome outcome() const { return {.status = status, .message = message}; }
};

/// Decides when a child has had enough. Its clock starts when it is made.
class Watchdog
{
public:
    Watchdog(const Limits& limits, Task task)
        : m_limits(limits)
        , m_task(std::move(task))
    {}

    double seconds() const { return m_stopwatch.seconds(); }

    std::optional<Halt> checkTime() const
    {
        if (m_task.isCancelled())
            return Halt{Status::Stopped, Text::tr("it was stopped")};
        if (m_stopwatch.seconds() > m_limits.seconds)
            return Halt{Status::Stopped,
                        Text::tr("it passed the time limit of {0} s", m_limits.seconds)};
        return std::nullopt;
    }

    std::optional<Halt> check(const Process& process)
    {
        if (auto halt = checkTime())
            return halt;
        if (const double now = m_stopwatch.seconds(); now > m_nextWeighing) {
            if (process.holdsMoreThan(m_limits.memoryBytes))
                return Halt{Status::Stopped, Text::tr("it passed the memory limit of {0} MB",
                                                      m_limits.memoryBytes >> 20)};
            // Many large processes are slow to weigh, and that must not take over.
            m_nextWeighing = now + std::max(weighingInterval, 5 * (m_stopwatch.seconds() - now));
        }
        return std::nullopt;
    }

    static Halt crash(const Process::Exit& exit)
    {
        if (!exit.failure.empty())
            return {Status::Crashed, Text::tr("it cannot be started: {0}", exit.failure)};
        return {Status::Crashed, exit.signal != 0
                                     ? Text::tr("it crashed with {0}", exit.signalName())
                                     : Text::tr("it exited with status {0}", exit.code)};
    }

private:
    static constexpr double weighingInterval = 0.02;

    Limits m_limits;
    Task m_task;
    Stopwatch m_stopwatch;
    double m_nextWeighing = weighingInterval;
};

} // namespace pathscope

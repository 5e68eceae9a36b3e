// SPDX-License-Identifier: MIT
#pragma once

#include "base/Result.h"

#include <atomic>
#include <memory>

namespace pathscope {

/// Links long work with whoever waits for it. Copies share one state, on any thread.
class Task
{
public:
    /// Safe in a signal handler.
    void cancel() const { m_state->cancelled = true; }
    bool isCancelled() const { return m_state->cancelled; }

    /// Fails once cancelled, for use with PATHSCOPE_TRY.
    Result<> proceed() const { return isCancelled() ? fail(Text::tr("cancelled")) : Result<>(); }

    /// Records how far the work is, then acts as proceed().
    Result<> advance(double done, double total) const
    {
        m_state->progress = total > 0 ? done / total : 0;
        return proceed();
    }

    /// From 0 to 1.
    double progress() const { return m_state->progress; }

private:
    struct State
    {
        std::atomic<bool> cancelled = false;
        std::atomic<double> progress = 0;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace pathscope

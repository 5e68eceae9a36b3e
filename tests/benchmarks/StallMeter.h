#pragma once

#include "benchmarks/Harness.h"

#include <QTimer>

#include <map>

namespace pathscope::testing {

/// The longest that the event loop goes without a turn, and during what.
class StallMeter
{
public:
    StallMeter()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] {
            m_longest[m_phase] =
                std::max(m_longest[m_phase], std::exchange(m_sinceTurn, {}).seconds() * 1000);
        });
        m_timer.start(1);
    }

    void begin(const std::string& phase) { m_phase = phase; }

    void report(const std::string& work) const
    {
        double longest = 0;
        std::string detail;
        for (const auto& [phase, milliseconds] : m_longest) {
            longest = std::max(longest, milliseconds);
            detail += fmt::format("{}{} {:.0f}", detail.empty() ? "" : ", ", phase, milliseconds);
        }
        atMost(work, longest, 50, detail, " ms");
    }

private:
    QTimer m_timer;
    Stopwatch m_sinceTurn;
    std::string m_phase;
    std::map<std::string, double> m_longest;
};

} // namespace pathscope::testing

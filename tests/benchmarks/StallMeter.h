#pragma once

#include "benchmarks/Harness.h"
#include "grid/generators/Random.h"
#include "support/WindowDriver.h"
#include "ui/timeline/Scrubber.h"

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

inline void scrub(WindowDriver& driver, int moves = 100)
{
    auto& scrubber = driver.find<Scrubber>("scrubber");
    Random random(2);
    for (int move = 0; move < moves; ++move) {
        QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {random.below(scrubber.width()), 30});
        QTest::qWait(16);
    }
}

inline void recordAndScrub(WindowDriver& driver, const Algorithm& algorithm, StallMeter& meter)
{
    meter.begin("record");
    driver.document().runs().choose(algorithm);
    driver.settle();
    meter.begin("scrub");
    scrub(driver);
}

} // namespace pathscope::testing

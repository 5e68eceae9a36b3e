#pragma once

#include "document/Clock.h"
#include "document/Document.h"

namespace pathscope {

/// Counts the time steps of the plans on show, and says whether they or the searches are shown.
class PlanClock : public Clock
{
    Q_OBJECT

public:
    explicit PlanClock(Document& document);

    /// Agents show their plan unless the user wants the search, or that has ended without one.
    bool isOnShow() const { return m_isOnShow; }
    /// Whether there is both a plan, or the hope of one, and a search to show.
    bool hasChoice() const { return m_hasChoice; }
    void setWanted(bool isWanted);

    /// While it plays, it lies between steps.
    double time() const { return std::min<double>(m_time, m_lastStep); }
    std::uint64_t lastTick() const override { return m_lastStep; }
    std::uint64_t tick() const override { return std::uint64_t(time()); }
    /// It brings the plans on show.
    void seekTo(std::uint64_t tick) override;
    void seekToEnd() override { seekTo(m_lastStep); }
    void step(Direction direction) override;

signals:
    void showChanged();

private:
    void aboutToPlay(Direction direction) override;
    void advance(double ticks) override;
    double suitableSpeed() const override { return 4.0 * m_stepsPerMove; }
    void followRuns();

    const Document& m_document;
    double m_time = 0; ///< it outlasts a plan that is made again
    int m_lastStep = 0;
    int m_stepsPerMove = 1;
    bool m_isWanted = true;
    bool m_isOnShow = false;
    bool m_hasChoice = false;
};

} // namespace pathscope

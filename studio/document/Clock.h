#pragma once

#include "base/Stopwatch.h"

#include <QTimer>

#include <array>
#include <optional>

namespace pathscope {

/// What the timeline and its buttons drive. A tick is an iteration of a search, or a time step of a
/// plan.
class Clock : public QObject
{
    Q_OBJECT

public:
    enum class Direction { Backward = -1, Paused = 0, Forward = 1 };

    /// In ticks, or moves, a second.
    static constexpr std::array speeds{1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 300.0, 1e3,
                                       3e3, 1e4, 3e4, 1e5,  3e5,  1e6,  3e6,   1e7};

    virtual std::uint64_t lastTick() const = 0;
    virtual std::uint64_t tick() const = 0;
    virtual void seekTo(std::uint64_t tick) = 0;
    virtual void seekToEnd() = 0;
    virtual void step(Direction direction) = 0;

    Direction direction() const { return m_direction; }
    void play(Direction direction);
    void pause() { play(Direction::Paused); }
    void togglePlaying(Direction direction = Direction::Forward);

    /// Until one is chosen, the speed suits what is played.
    std::size_t speedIndex() const;
    void setSpeedIndex(std::size_t index);
    /// By so many entries of `speeds`.
    void changeSpeed(int notches);

signals:
    void changed();

protected:
    Clock();

    virtual void aboutToPlay(Direction direction) = 0;
    /// While it plays, in its direction.
    virtual void advance(double ticks) = 0;
    virtual double suitableSpeed() const = 0;

    std::optional<double> chosenSpeed() const;
    /// One that is not among `speeds` is no choice.
    void restoreSpeed(double speed);

private:
    Direction m_direction = Direction::Paused;
    std::optional<std::size_t> m_speedIndex;
    Stopwatch m_sinceAdvance;
    QTimer m_timer;
};

} // namespace pathscope

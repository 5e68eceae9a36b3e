#include "document/Clock.h"

#include <algorithm>
#include <utility>

namespace pathscope {

Clock::Clock()
{
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        advance(speeds[speedIndex()] * std::min(std::exchange(m_sinceAdvance, {}).seconds(), 0.25));
    });
}

void Clock::play(Direction direction)
{
    aboutToPlay(direction);
    if (std::exchange(m_direction, direction) == direction)
        return;
    m_sinceAdvance = {};
    direction == Direction::Paused ? m_timer.stop() : m_timer.start();
    emit changed();
}

void Clock::togglePlaying(Direction direction)
{
    play(m_direction == Direction::Paused ? direction : Direction::Paused);
}

std::size_t Clock::speedIndex() const
{
    const std::size_t suitable = std::ranges::lower_bound(speeds, suitableSpeed()) - speeds.begin();
    return m_speedIndex.value_or(std::min(suitable, speeds.size() - 1));
}

void Clock::setSpeedIndex(std::size_t index)
{
    m_speedIndex = std::min(index, speeds.size() - 1);
    emit changed();
}

void Clock::changeSpeed(int notches)
{
    setSpeedIndex(std::max(int(speedIndex()) + notches, 0));
}

std::optional<double> Clock::chosenSpeed() const
{
    return m_speedIndex ? std::optional(speeds[*m_speedIndex]) : std::nullopt;
}

void Clock::restoreSpeed(double speed)
{
    const auto* const found = std::ranges::find(speeds, speed);
    m_speedIndex =
        found != speeds.end() ? std::optional<std::size_t>(found - speeds.begin()) : std::nullopt;
}

} // namespace pathscope

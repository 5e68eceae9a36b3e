#pragma once

#include "exporter/ExportSettings.h"

namespace pathscope {

/// Which iteration each frame of a video shows.
class Pacing
{
public:
    Pacing(const ExportSettings& settings, std::uint64_t lastIteration)
        : m_last(std::min(settings.lastIteration.value_or(lastIteration), lastIteration))
        , m_first(std::min(settings.firstIteration, m_last))
        , m_framesPerSecond(
              settings.framesPerSecond.value_or(ExportSettings::defaultFramesPerSecond))
        , m_holdFrames(std::llround(settings.holdSeconds * m_framesPerSecond))
        , m_startsSlowly(settings.startsSlowly)
    {
        const std::uint64_t span = m_last - m_first;
        if (!settings.duration && (settings.step || settings.framesPerSecond)) {
            m_step = settings.step.value_or(1);
            m_playFrames = std::int64_t((span + m_step - 1) / m_step + 1);
        } else {
            const double seconds = settings.duration.value_or(
                std::clamp(std::round(std::log2(double(span) + 1)), 5.0, 30.0));
            m_playFrames = std::max(1LL, std::llround(seconds * m_framesPerSecond));
        }
    }

    double framesPerSecond() const { return m_framesPerSecond; }
    std::int64_t frameCount() const { return m_playFrames + m_holdFrames; }
    std::int64_t playFrames() const { return m_playFrames; }
    double seconds() const { return double(frameCount()) / m_framesPerSecond; }

    /// It has a fraction, by which a camera keeps moving between iterations.
    double iterationAt(std::int64_t frame) const
    {
        if (frame + 1 >= m_playFrames)
            return double(m_last);
        if (m_step != 0 && !m_startsSlowly)
            return double(m_first + std::uint64_t(frame) * m_step);
        const double time = double(frame) / double(m_playFrames - 1);
        // Steady growth, from a few iterations a second however long the run is.
        const auto span = double(m_last - m_first);
        const double growth = std::max(std::log1p(span / double(m_playFrames)) + 2, 2.0);
        return double(m_first)
               + span * (m_startsSlowly ? std::expm1(growth * time) / std::expm1(growth) : time);
    }

private:
    std::uint64_t m_last;
    std::uint64_t m_first;
    double m_framesPerSecond;
    std::int64_t m_holdFrames;
    bool m_startsSlowly;
    std::uint64_t m_step = 0;
    std::int64_t m_playFrames = 1;
};

} // namespace pathscope

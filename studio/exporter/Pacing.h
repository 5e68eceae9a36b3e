#pragma once

#include "exporter/ExportSettings.h"
#include "exporter/WalkPace.h"

#include <numeric>

namespace pathscope {

/// Which iteration each frame of a video shows.
class Pacing
{
public:
    /// `stepTicks` are the iterations that begin the time steps of robots. A plan has a natural
    /// pace, in iterations a second, and something to show between any two.
    Pacing(const ExportSettings& settings, std::uint64_t lastIteration,
           std::span<const std::uint64_t> stepTicks = {}, std::optional<double> pace = {})
        : m_last(std::min(settings.lastIteration.value_or(lastIteration), lastIteration))
        , m_first(std::min(settings.firstIteration, m_last))
        , m_framesPerSecond(
              settings.framesPerSecond.value_or(ExportSettings::defaultFramesPerSecond))
        , m_holdFrames(std::llround(settings.holdSeconds * m_framesPerSecond))
        , m_pauseFrames(std::llround(settings.pauseSeconds * m_framesPerSecond))
        , m_startsSlowly(settings.startsSlowly)
    {
        const std::uint64_t span = m_last - m_first;
        if (!settings.duration && (settings.step || (settings.framesPerSecond && !pace))) {
            m_step = settings.step.value_or(1);
            m_playFrames = std::int64_t((span + m_step - 1) / m_step + 1);
        } else {
            if (!stepTicks.empty())
                m_walk.emplace(stepTicks, m_first, m_last);
            const double fitting = m_walk ? m_walk->seconds() : std::log2(double(span) + 1);
            const double seconds =
                settings.duration.value_or(pace ? std::clamp(double(span) / *pace, 2.0, 120.0)
                                                : std::clamp(std::round(fitting), 5.0, 30.0));
            m_playFrames = std::max(1LL, std::llround(seconds * m_framesPerSecond));
        }
        for (const Bookmark& caption : settings.captions) {
            if (caption.iteration >= m_first && caption.iteration <= m_last)
                m_pauses[caption.iteration] = framesBefore(caption.iteration);
        }
    }

    double framesPerSecond() const { return m_framesPerSecond; }
    std::int64_t frameCount() const { return playFrames() + m_holdFrames; }
    /// With the pauses.
    std::int64_t playFrames() const { return m_playFrames + std::ssize(m_pauses) * m_pauseFrames; }
    double seconds() const { return double(frameCount()) / m_framesPerSecond; }

    /// It has a fraction, by which a camera keeps moving between iterations.
    double iterationAt(std::int64_t frame) const
    {
        for (const auto& [iteration, before] : m_pauses) {
            if (frame < before)
                break;
            if (frame < before + m_pauseFrames)
                return double(iteration);
            frame -= m_pauseFrames;
        }
        return iterationWithoutPauses(frame);
    }

private:
    std::int64_t framesBefore(std::uint64_t iteration) const
    {
        std::int64_t first = 0;
        for (std::int64_t last = m_playFrames - 1; first < last;) {
            const std::int64_t middle = std::midpoint(first, last);
            if (iterationWithoutPauses(middle) < double(iteration))
                first = middle + 1;
            else
                last = middle;
        }
        return first;
    }

    double iterationWithoutPauses(std::int64_t frame) const
    {
        if (frame + 1 >= m_playFrames)
            return double(m_last);
        if (m_step != 0 && !m_startsSlowly)
            return double(m_first + std::uint64_t(frame) * m_step);
        const double time = double(frame) / double(m_playFrames - 1);
        if (m_walk)
            return m_walk->tickAt(m_startsSlowly ? std::expm1(2 * time) / std::expm1(2) : time);
        // Steady growth, from a few iterations a second however long the run is.
        const auto span = double(m_last - m_first);
        const double growth = std::max(std::log1p(span / double(m_playFrames)) + 2, 2.0);
        return double(m_first)
               + span * (m_startsSlowly ? std::expm1(growth * time) / std::expm1(growth) : time);
    }

    std::uint64_t m_last;
    std::uint64_t m_first;
    double m_framesPerSecond;
    std::int64_t m_holdFrames;
    std::int64_t m_pauseFrames;
    bool m_startsSlowly;
    std::uint64_t m_step = 0;
    std::int64_t m_playFrames = 1;
    std::optional<WalkPace> m_walk;
    /// For each iteration with a caption, how many frames play before it.
    std::map<std::uint64_t, std::int64_t> m_pauses;
};

} // namespace pathscope

#include "ui/timeline/Marks.h"

#include "analysis/WalkQueries.h"
#include "grid/Scheduling.h"
#include "ui/Words.h"
#include "ui/widgets/EventTexts.h"

namespace pathscope {

namespace {

class MarkFinder
{
public:
    MarkFinder(const Track& track, Playback& playback, ViewState& view, double ticksPerPixel)
        : m_track(track)
        , m_run(*track.run())
        , m_log(m_run.log())
        , m_playback(playback)
        , m_view(view)
        , m_ticksPerPixel(ticksPerPixel)
    {}

    std::vector<Mark> find()
    {
        if (m_playback.plans().isOnShow()) {
            addFaults();
            return std::move(m_marks);
        }
        addReplans();
        addChanges();
        addEvents();
        addFaults();
        addBookmarks();
        return std::move(m_marks);
    }

private:
    std::uint64_t tickAfter(Position event) const
    {
        return m_playback.toClock(m_track, m_log.iterationAt(event + 1));
    }

    /// Where the next mark of a kind has room, after the last that was found.
    Position clearOfLastMark(double pixels) const
    {
        const std::uint64_t tick = m_marks.back().tick + std::llround(pixels * m_ticksPerPixel);
        return m_log.endOf(m_playback.fromClock(m_track, std::min(tick, m_playback.lastTick())));
    }

    void addReplans()
    {
        const std::uint64_t count = replansAt(m_log, m_log.size());
        for (std::uint64_t replan = 1; replan <= count;) {
            const Position event = m_log.find({EventKind::Replan}, replan);
            m_marks.push_back({Mark::Kind::Replan, tickAfter(event),
                               sentence(nameOfSearch(replan, timeStepAt(m_log, event + 1)))});
            replan = std::max(replan, replansAt(m_log, clearOfLastMark(3))) + 1;
        }
    }

    /// Those that the walk ends before share one mark at its end.
    void addChanges()
    {
        const int lastTime = timeStepAt(m_log, m_log.size());
        const auto changes = scheduledChanges(m_run.problem());
        const auto firstAfter = [&](int time) {
            return std::ranges::upper_bound(changes, time, {}, &MapChange::time);
        };
        for (auto first = changes.begin(); first != changes.end();) {
            const int time = first->time;
            m_marks.push_back({Mark::Kind::Change, tickAfter(m_log.find({EventKind::Move}, time)),
                               Ui::tr("Changes scheduled for time step %1: %2")
                                   .arg(countText(time), countText(firstAfter(time) - first)),
                               [&playback = m_playback, time] { playback.seekToTimeStep(time); }});
            if (time > lastTime)
                break;
            first = firstAfter(std::max(time, timeStepAt(m_log, clearOfLastMark(4))));
        }
    }

    void addEvents()
    {
        const auto add = [this](Mark::Kind kind, Position event, const QString& text) {
            m_marks.push_back({kind, tickAfter(event), text,
                               [&playback = m_playback, event] { playback.seekToEvent(event); }});
        };
        const EventCounts totals = m_log.countsBefore(m_log.size());
        for (const auto& [eventKind, kind] : {std::pair{EventKind::Refuse, Mark::Kind::Refusal},
                                              {EventKind::Note, Mark::Kind::Note},
                                              {EventKind::Solution, Mark::Kind::Solution}}) {
            for (std::uint64_t ordinal = 0; ordinal < totals.of({eventKind});) {
                const Position event = m_log.find({eventKind}, ordinal);
                add(kind, event,
                    kind == Mark::Kind::Note
                        ? detailText(m_run, m_log[event])
                        : sentence(eventText(m_run, m_log[event]).toStdString()));
                ordinal =
                    std::max(ordinal + 1, m_log.countsBefore(clearOfLastMark(3)).of({eventKind}));
            }
        }
        if (m_run.outcome()->route && totals.of({EventKind::Solution}) == 0)
            add(Mark::Kind::Solution, m_log.size(), sentence(nameOf(EventKind::Solution)));
    }

    void addFaults()
    {
        if (!m_track.report())
            return;
        for (double free = 0; const Fault& fault : m_track.report()->faults) {
            const std::uint64_t tick = fault.time ? *fault.time : tickAfter(fault.event);
            if (double(tick) < free || fault.time.has_value() != m_playback.plans().isOnShow())
                continue;
            free = double(tick) + 4 * m_ticksPerPixel;
            m_marks.push_back({Mark::Kind::Fault, tick, sentence(fault.message),
                               [&playback = m_playback, &view = m_view, fault] {
                                   playback.seekToFault(fault);
                                   view.zoomTo(fault);
                               }});
        }
    }

    void addBookmarks()
    {
        for (const Bookmark& bookmark : m_track.bookmarks())
            m_marks.push_back(
                {Mark::Kind::Bookmark, m_playback.toClock(m_track, bookmark.iteration),
                 bookmark.name.empty() ? Ui::tr("Bookmark at iteration %1").arg(bookmark.iteration)
                                       : toQt(bookmark.name)});
    }

    const Track& m_track;
    const Run& m_run;
    const EventLog& m_log;
    Playback& m_playback;
    ViewState& m_view;
    double m_ticksPerPixel;
    std::vector<Mark> m_marks;
};

} // namespace

std::vector<Mark> findMarks(const Track& track, Playback& playback, ViewState& view,
                            double ticksPerPixel)
{
    return track.run() ? MarkFinder(track, playback, view, ticksPerPixel).find()
                       : std::vector<Mark>();
}

} // namespace pathscope

#include "ui/timeline/Scrubber.h"

#include "analysis/WalkQueries.h"
#include "grid/Scheduling.h"
#include "ui/Words.h"
#include "ui/timeline/CurveKey.h"
#include "ui/widgets/EventTexts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace pathscope {

namespace {

constexpr double markHeight = 9;

} // namespace

Scrubber::Scrubber(const RunList& runs, Playback& playback, ViewState& view)
    : m_runs(runs)
    , m_playback(playback)
    , m_view(view)
{
    setObjectName("scrubber");
    setAccessibleName(tr("Timeline"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(39);
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int value) { m_playback.seekTo(value); });
    connect(&m_playback, &Playback::changed, this, [this] {
        const QSignalBlocker blocker(this);
        setRange(0, int(m_playback.lastIteration()));
        setPageStep(std::max(1, maximum() / 20));
        setValue(int(m_playback.iteration()));
        update();
    });
    for (const auto signal : {&RunList::changed, &RunList::analysisChanged})
        connect(&m_runs, signal, this, &Scrubber::invalidate);
    connect(&m_view, &ViewState::styleChanged, this, &Scrubber::invalidate);
}

void Scrubber::invalidate()
{
    m_background = {};
    update();
}

QRectF Scrubber::trackRect() const
{
    return QRectF(rect()).adjusted(7, markHeight + 2, -7, -2);
}

double Scrubber::xOf(std::uint64_t iteration) const
{
    return trackRect().left()
           + trackRect().width() * std::min(double(iteration) / std::max(maximum(), 1), 1.0);
}

std::uint64_t Scrubber::iterationAt(double x) const
{
    return std::llround(std::clamp((x - trackRect().left()) / trackRect().width(), 0.0, 1.0)
                        * maximum());
}

Position Scrubber::clearOfLastMark(const Track& track, double pixels) const
{
    return track.run()->log().endOf(
        m_playback.fromClock(track, iterationAt(xOf(m_marks.back().iteration) + pixels)));
}

void Scrubber::findReplans(const Track& track)
{
    const EventLog& log = track.run()->log();
    const std::uint64_t count = replansAt(log, log.size());
    for (std::uint64_t replan = 1; replan <= count;) {
        const Position after = log.find({EventKind::Replan}, replan) + 1;
        m_marks.push_back({Mark::Kind::Replan, m_playback.toClock(track, log.iterationAt(after)),
                           std::nullopt, sentence(nameOfSearch(replan, timeStepAt(log, after)))});
        replan = std::max(replan, replansAt(log, clearOfLastMark(track, 3))) + 1;
    }
}

/// Those that the walk ends before share one mark at its end.
void Scrubber::findChanges(const Track& track)
{
    const EventLog& log = track.run()->log();
    const int lastTime = timeStepAt(log, log.size());
    const auto changes = scheduledChanges(track.run()->problem());
    const auto firstAfter = [&](int time) {
        return std::ranges::upper_bound(changes, time, {}, &MapChange::time);
    };
    for (auto first = changes.begin(); first != changes.end();) {
        const int time = first->time;
        const Position after = log.find({EventKind::Move}, time) + 1;
        m_marks.push_back({Mark::Kind::Change, m_playback.toClock(track, log.iterationAt(after)),
                           std::nullopt,
                           tr("Changes scheduled for time step %1: %2")
                               .arg(countText(time), countText(firstAfter(time) - first)),
                           std::nullopt, time});
        if (time > lastTime)
            break;
        first = firstAfter(std::max(time, timeStepAt(log, clearOfLastMark(track, 4))));
    }
}

void Scrubber::findMarks()
{
    m_marks.clear();
    const Track& track = m_runs.active();
    if (!track.run())
        return;
    const Run& run = *track.run();
    const EventLog& log = run.log();
    findReplans(track);
    findChanges(track);
    const auto addEvent = [&](Mark::Kind kind, Position event, const QString& text) {
        m_marks.push_back(
            {kind, m_playback.toClock(track, log.iterationAt(event + 1)), event, text});
    };
    // At most one of a kind in every few pixels, however many there are.
    const EventCounts totals = log.countsBefore(log.size());
    for (const auto& [eventKind, kind] : {std::pair{EventKind::Refuse, Mark::Kind::Refusal},
                                          {EventKind::Note, Mark::Kind::Note},
                                          {EventKind::Solution, Mark::Kind::Solution}}) {
        for (std::uint64_t ordinal = 0; ordinal < totals.of({eventKind});) {
            const Position event = log.find({eventKind}, ordinal);
            addEvent(kind, event,
                     kind == Mark::Kind::Note ? detailText(run, log[event])
                                              : sentence(eventText(run, log[event]).toStdString()));
            ordinal =
                std::max(ordinal + 1, log.countsBefore(clearOfLastMark(track, 3)).of({eventKind}));
        }
    }
    if (run.outcome()->route && totals.of({EventKind::Solution}) == 0)
        addEvent(Mark::Kind::Solution, log.size(), sentence(nameOf(EventKind::Solution)));
    for (double lastX = -10; const Fault& fault : track.report() ? std::span(track.report()->faults)
                                                                 : std::span<const Fault>()) {
        addEvent(Mark::Kind::Fault, fault.event, sentence(fault.message));
        m_marks.back().fault = fault;
        if (xOf(m_marks.back().iteration) - lastX < 4)
            m_marks.pop_back();
        else
            lastX = xOf(m_marks.back().iteration);
    }
    for (const Bookmark& bookmark : track.bookmarks())
        m_marks.push_back(
            {Mark::Kind::Bookmark, m_playback.toClock(track, bookmark.iteration), std::nullopt,
             bookmark.name.empty() ? Ui::tr("Bookmark at iteration %1").arg(bookmark.iteration)
                                   : toQt(bookmark.name)});
}

void Scrubber::paintFrontier(QPainter& painter, const Track& track, double peak,
                             const QColor& colour) const
{
    const Series& series = *track.series();
    const std::vector<Series::Range>& sizes = series.curveOf(Quantity::Frontier).buckets;
    const QRectF area = trackRect();
    const std::uint64_t end = m_playback.toClock(track, series.lastIteration);
    QPolygonF outline{area.bottomLeft()};
    for (int x = int(area.left()); x <= xOf(end); ++x) {
        const std::size_t bucket =
            m_playback.fromClock(track, iterationAt(x)) / series.iterationsPerBucket;
        const Series::Range size = sizes[std::min(bucket, sizes.size() - 1)];
        outline << QPointF(x,
                           area.bottom() - std::max(size.most, 0.0F) / peak * (area.height() - 3));
    }
    outline << QPointF(outline.back().x(), area.bottom());
    painter.setPen(QPen(colour, 1));
    painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 70));
    painter.drawPolygon(outline);
}

void Scrubber::paintBackground()
{
    m_background = QPixmap(size() * devicePixelRatio());
    m_background.setDevicePixelRatio(devicePixelRatio());
    m_background.fill(Qt::transparent);
    QPainter painter(&m_background);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(trackRect().adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);

    const Theme& theme = themes()[m_view.style().theme->isDark() ? 1 : 0];
    const std::vector<Track*> tracks = m_runs.shown();
    double peak = 1;
    for (const Track* track : tracks)
        peak = std::max<double>(
            peak, track->series() ? track->series()->rangeOf(Quantity::Frontier).most : 0);
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        if (tracks[index]->series())
            paintFrontier(painter, *tracks[index], peak, curveColour(index, tracks.size(), theme));
    }

    findMarks();
    painter.setPen(Qt::NoPen);
    for (const Mark& mark : m_marks) {
        const double x = xOf(mark.iteration);
        painter.setBrush(
            QColor(std::array{theme.refused, theme.mutedText(), theme.solved, theme.refused,
                              theme.path, theme.path, theme.mutedText()}[std::size_t(mark.kind)]));
        if (mark.kind == Mark::Kind::Solution)
            painter.drawEllipse(QPointF(x, markHeight / 2 + 0.5), 4, 4);
        else if (mark.kind == Mark::Kind::Fault)
            painter.drawPolygon(
                QPolygonF{{{x - 4.5, markHeight}, {x, 0.5}, {x + 4.5, markHeight}}});
        else if (mark.kind == Mark::Kind::Bookmark)
            painter.drawPolygon(QPolygonF{{{x - 3.5, 0},
                                           {x + 3.5, 0},
                                           {x + 3.5, markHeight + 1},
                                           {x, markHeight - 2},
                                           {x - 3.5, markHeight + 1}}});
        else if (mark.kind == Mark::Kind::Change)
            painter.drawRoundedRect(QRectF(x - 4, 1, 8, 8), 1.5, 1.5);
        else
            painter.drawRect(QRectF(x - 0.75, mark.kind == Mark::Kind::Note ? 1 : 4, 1.5,
                                    mark.kind == Mark::Kind::Note ? 8 : 5));
    }
}

void Scrubber::paintEvent(QPaintEvent*)
{
    if (m_background.size() != size() * devicePixelRatio())
        paintBackground();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_background);
    const double x = xOf(value());
    const QRectF area = trackRect();
    QColor veil = palette().color(QPalette::Window);
    veil.setAlpha(150);
    painter.fillRect(QRectF(QPointF(x, area.top()), area.bottomRight()), veil);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Window), 1));
    painter.setBrush(palette().link());
    const double half = hasFocus() ? 4 : 2.5;
    painter.drawRoundedRect(QRectF(x - half, area.top() - 2, 2 * half, area.height() + 4), 2.5,
                            2.5);
}

const Scrubber::Mark* Scrubber::markNear(QPointF position) const
{
    const Mark* nearest = nullptr;
    double least = 5;
    for (const Mark& mark : m_marks) {
        // Replans are many, and would hide the marks that are drawn over them.
        if (const double distance = std::abs(xOf(mark.iteration) - position.x())
                                    - (mark.kind == Mark::Kind::Replan ? 0 : 4);
            distance <= least && (distance <= 1 || mark.kind == Mark::Kind::Replan)
            && position.y() < trackRect().top()) {
            nearest = &mark;
            least = distance;
        }
    }
    return nearest;
}

bool Scrubber::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractSlider::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const Mark* const mark = markNear(help.pos());
    QToolTip::showText(help.globalPos(),
                       mark ? plainTip(mark->text)
                            : tr("Iteration %1. The curve is the size of the frontier.")
                                  .arg(countText(iterationAt(help.x()))),
                       this);
    return true;
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    const Mark* const mark = markNear(event->position());
    // Seeking may list the marks anew.
    const std::optional<Fault> fault = mark ? mark->fault : std::nullopt;
    if (mark && mark->event)
        m_playback.seekToEvent(*mark->event);
    else if (mark && mark->timeStep)
        m_playback.seekToTimeStep(*mark->timeStep);
    else
        m_playback.seekTo(mark ? mark->iteration : iterationAt(event->position().x()));
    if (fault)
        m_view.zoomTo(*fault);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    m_playback.seekTo(iterationAt(event->position().x()));
}

} // namespace pathscope

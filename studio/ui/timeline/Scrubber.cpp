#include "ui/timeline/Scrubber.h"

#include "ui/Words.h"
#include "ui/timeline/CurveKey.h"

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
            [this](int value) { m_playback.onShow().seekTo(value); });
    m_playback.whenShownClockChanges(this, [this] { followClock(); });
    for (const auto signal : {&RunList::changed, &RunList::analysisChanged})
        connect(&m_runs, signal, this, &Scrubber::invalidate);
    connect(&m_view, &ViewState::styleChanged, this, &Scrubber::invalidate);
}

void Scrubber::followClock()
{
    const Clock& clock = m_playback.onShow();
    const QSignalBlocker blocker(this);
    if (m_playback.plans().isOnShow() && maximum() != int(clock.lastTick()))
        invalidate();
    setRange(0, int(clock.lastTick()));
    setPageStep(std::max(1, maximum() / 20));
    setValue(int(clock.tick()));
    update();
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

double Scrubber::xOf(std::uint64_t tick) const
{
    return trackRect().left()
           + trackRect().width() * std::min(double(tick) / std::max(maximum(), 1), 1.0);
}

std::uint64_t Scrubber::tickAt(double x) const
{
    return std::llround(std::clamp((x - trackRect().left()) / trackRect().width(), 0.0, 1.0)
                        * maximum());
}

void Scrubber::paintCurve(QPainter& painter, const Track& track, double peak,
                          const QColor& colour) const
{
    const bool isOfPlan = m_playback.plans().isOnShow();
    const auto [series, curve] = timelineCurveOf(track, isOfPlan);
    if (!curve)
        return;
    const std::vector<Series::Range>& sizes = curve->buckets;
    const QRectF area = trackRect();
    const std::uint64_t end =
        isOfPlan ? series->lastIteration : m_playback.toClock(track, series->lastIteration);
    QPolygonF outline{area.bottomLeft()};
    for (int x = int(area.left()); x <= xOf(end); ++x) {
        // What a plan counts holds from a step until the next.
        const std::size_t bucket = (isOfPlan ? tickAt(x - (xOf(1) - xOf(0)) / 2 + 0.5)
                                             : m_playback.fromClock(track, tickAt(x)))
                                   / series->iterationsPerBucket;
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
    for (const Track* track : tracks) {
        if (const auto* const curve = timelineCurveOf(*track, m_playback.plans().isOnShow()).curve)
            peak = std::max<double>(peak, curve->overall.most);
    }
    for (std::size_t index = 0; index < tracks.size(); ++index)
        paintCurve(painter, *tracks[index], peak, curveColour(index, tracks.size(), theme));

    m_marks = findMarks(m_runs.active(), m_playback, m_view,
                        std::max(maximum(), 1) / trackRect().width());
    painter.setPen(Qt::NoPen);
    for (const Mark& mark : m_marks) {
        const double x = xOf(mark.tick);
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

const Mark* Scrubber::markNear(QPointF position) const
{
    const Mark* nearest = nullptr;
    double least = 5;
    for (const Mark& mark : m_marks) {
        // Replans are many, and would hide the marks that are drawn over them.
        if (const double distance =
                std::abs(xOf(mark.tick) - position.x()) - (mark.kind == Mark::Kind::Replan ? 0 : 4);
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
                            : (m_playback.plans().isOnShow()
                                   ? tr("Time step %1")
                                   : tr("Iteration %1. The curve is the size of the frontier."))
                                  .arg(countText(tickAt(help.x()))),
                       this);
    return true;
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    const Mark* const mark = markNear(event->position());
    // A copy, since seeking may list the marks anew.
    if (const std::function<void()> visit = mark ? mark->visit : nullptr)
        visit();
    else
        m_playback.onShow().seekTo(mark ? mark->tick : tickAt(event->position().x()));
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    m_playback.onShow().seekTo(tickAt(event->position().x()));
}

} // namespace pathscope

#include "exporter/PlotPane.h"

#include "analysis/CostOverTime.h"
#include "base/Strings.h"
#include "plot/Ticks.h"
#include "render/Numbers.h"

namespace pathscope {

namespace {

/// In text sizes.
constexpr double plotAreaHeight = 6;
constexpr double keyLineLength = 2;

QString tickText(double value)
{
    return QString::fromStdString(printedNumber(value));
}

/// `size` is the most that a label takes of the axis.
std::vector<Tick> ticksAlong(const AxisScale& scale, bool isWhole, double length, double size,
                             double gap)
{
    std::vector<Tick> ticks = ticksOf(scale, {.isLog = scale.isLog, .isWhole = isWhole},
                                      {length, size, gap, [size](const QString&) { return size; }});
    for (Tick& tick : ticks)
        tick.label = tick.label.isEmpty() ? QString() : tickText(tick.value);
    return ticks;
}

std::vector<std::string> curvesAmong(const std::vector<PlotPane::Source>& sources)
{
    std::vector<std::string> names;
    for (const PlotPane::Source& source : sources) {
        std::vector<std::string> own = source.series->curveNames();
        if (!CostOverTime(*source.run).best.empty())
            own.emplace_back(ExportSettings::costAgainstTime);
        std::ranges::copy_if(own, std::back_inserter(names), [&](const std::string& name) {
            return std::ranges::count(names, name) == 0;
        });
    }
    return names;
}

} // namespace

Result<PlotPane> PlotPane::make(const std::vector<Source>& sources, const ExportSettings& settings)
{
    if (const auto names = curvesAmong(sources); std::ranges::count(names, settings.plot) == 0)
        return fail(Text::tr("no run has a curve called {0} to plot; the curves are: {1}",
                             excerpt(settings.plot), names.empty() ? "–" : joined(names)));
    PlotPane plot;
    plot.m_isOverTime = settings.plot == ExportSettings::costAgainstTime;
    plot.m_heading = paragraphOf(plot.m_isOverTime      ? Text::tr("Cost")
                                 : settings.showsSearch ? titleOfCurve(settings.plot)
                                                        : titleOfPlanCurve(settings.plot));
    plot.m_xTitle = paragraphOf(plot.m_isOverTime           ? Text::tr("Time (ms)")
                                : settings.alignsByProgress ? Text::tr("Progress (%)")
                                : settings.showsSearch      ? Text::tr("Iteration")
                                                            : Text::tr("Time step"));
    const auto lengthOf = [](const Source& source) {
        return std::max(double(source.series->lastIteration), 1.0);
    };
    const double longest = lengthOf(std::ranges::max(sources, {}, lengthOf));
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (plot.m_isOverTime) {
            plot.addCostsOf(sources[index], index);
            continue;
        }
        const double span = settings.alignsByProgress ? lengthOf(sources[index]) : longest;
        plot.addCurveOf(sources[index], index, settings.plot, span);
        for (Sample& sample : plot.m_curves.back().samples)
            sample.value.rx() *= settings.alignsByProgress ? 100 / span : 1;
    }
    std::erase_if(plot.m_curves, [](const Curve& curve) { return curve.samples.empty(); });
    plot.chooseAxes(settings.alignsByProgress ? 100 : longest);
    return plot;
}

void PlotPane::addCurveOf(const Source& source, std::size_t index, const std::string& name,
                          double span)
{
    Curve& curve = m_curves.emplace_back(Curve{index, source.name});
    const Series& series = *source.series;
    const Series::Curve* const found = series.curveNamed(name);
    const std::size_t count = found ? found->buckets.size() : 0;
    const std::size_t stride = std::size_t(span) / series.iterationsPerBucket / 400 + 1;
    for (std::size_t first = 0; first < count; first += stride) {
        // The highest of them, so that no peak is lost.
        Series::Range range;
        for (std::size_t bucket = first; bucket < std::min(first + stride, count); ++bucket)
            range.add(found->buckets[bucket]);
        const std::uint64_t iteration = first * series.iterationsPerBucket;
        if (!range.isEmpty())
            curve.samples.push_back({{double(iteration), range.most}, iteration});
    }
}

void PlotPane::addCostsOf(const Source& source, std::size_t index)
{
    const auto add = [&](Curve curve, const std::vector<CostOverTime::Step>& steps) {
        for (const CostOverTime::Step& step : steps)
            curve.samples.push_back({{step.milliseconds, step.cost}, step.solutions});
        m_curves.push_back(std::move(curve));
    };
    const CostOverTime costs(*source.run);
    add({index, source.name}, costs.best);
    add({index, paragraphOf(Text::tr("{0}, lower bound", source.name.toStdString())), true},
        costs.proven);
}

void PlotPane::chooseAxes(double span)
{
    Series::Range across;
    Series::Range up;
    for (const Curve& curve : m_curves) {
        for (const Sample& sample : curve.samples) {
            across.add(sample.value.x());
            up.add(sample.value.y());
        }
    }
    if (up.isEmpty() || across.isEmpty())
        return;
    // Values that differ by no more than their rounding make a level line.
    const double room = std::max({0.08 * (up.most - up.least), 1e-3 * std::abs(up.most), 1e-9});
    const bool reachesZero = up.least >= 0 && up.least < 0.25 * up.most;
    m_y = {reachesZero ? 0 : up.least - room, up.most + room};
    if (!m_isOverTime)
        m_x = {0, span};
    else if (needsLogarithmicAxis(across.least, across.most))
        m_x = {across.least / 1.5, across.most * 1.5, true};
    else
        m_x = {0, std::max(1.05 * across.most, 1e-3)};
}

std::vector<QRectF> PlotPane::keyWithin(double width, const Typeface& type) const
{
    std::vector<QRectF> entries;
    const double indent = (keyLineLength + 0.4) * type.size;
    QPointF next(0, 0);
    for (const Curve& curve :
         m_curves.size() > 1 ? std::span(m_curves) : std::span<const Curve>()) {
        const QSizeF size(std::min(indent + type.widthOf(curve.name) + 2, width),
                          double(type.linesOf(curve.name, width - indent).size())
                              * type.lineHeight());
        if (!entries.empty() && next.x() + size.width() > width)
            next = {0, entries.back().bottom()};
        entries.emplace_back(next, size);
        next.rx() += size.width() + type.size;
    }
    return entries;
}

double PlotPane::headHeight(double width, const Typeface& type) const
{
    const std::vector<QRectF> key = keyWithin(width, type);
    return 1.6 * type.lineHeight() + (key.empty() ? 0 : key.back().bottom());
}

double PlotPane::heightAt(double width, double textSize) const
{
    const Typeface type{textSize};
    return headHeight(width, type) + plotAreaHeight * textSize + 2.2 * type.lineHeight();
}

QPen PlotPane::penOf(const Curve& curve, double textSize, const Theme& theme) const
{
    QPen pen(m_curves.size() > 1 ? seriesColour(curve.source) : QColor(theme.path),
             textSize / (curve.isBound ? 12 : 8), curve.isBound ? Qt::DashLine : Qt::SolidLine,
             Qt::FlatCap, Qt::RoundJoin);
    // Without colours, shades and dots tell the runs apart.
    if (theme.isGrey()) {
        pen.setColor(curve.source % 2 == 0 ? QColor(theme.text) : QColor(theme.open));
        if (curve.source >= 2)
            pen.setStyle(curve.isBound ? Qt::DashDotLine : Qt::DotLine);
    }
    return pen;
}

void PlotPane::paint(QPainter& painter, QRectF rect, double textSize, const Theme& theme,
                     const std::vector<Reach>& reaches) const
{
    const Typeface type{textSize};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    Typeface{textSize, QFont::DemiBold}.paint(
        painter, {rect.topLeft(), QSizeF(rect.width(), type.lineHeight())}, m_heading, theme.text,
        Qt::AlignLeft);
    for (std::size_t index = 0; QRectF entry : keyWithin(rect.width(), type)) {
        const Curve& curve = m_curves[index++];
        entry.translate(rect.topLeft() + QPointF(0, type.lineHeight()));
        const QPointF start = entry.topLeft() + QPointF(0, type.lineHeight() / 2);
        painter.setPen(penOf(curve, textSize, theme));
        painter.drawLine(start, start + QPointF(keyLineLength * textSize, 0));
        type.paint(painter, entry.adjusted((keyLineLength + 0.4) * textSize, 0, 0, 0), curve.name,
                   theme.mutedText(), Qt::AlignLeft);
    }

    const QRectF area = paintAxes(painter, rect, type, theme);
    for (const Curve& curve : m_curves) {
        painter.setPen(penOf(curve, textSize, theme));
        paintCurve(painter, curve, area, reaches[curve.source]);
    }
    painter.restore();
}

QRectF PlotPane::paintAxes(QPainter& painter, QRectF rect, const Typeface& type,
                           const Theme& theme) const
{
    const double line = type.lineHeight();
    QRectF area = rect.adjusted(0, headHeight(rect.width(), type), -0.3 * type.size, -2.2 * line);
    const std::vector<Tick> levels = ticksAlong(m_y, false, area.height(), type.size, 0.15 * line);
    for (const Tick& tick : levels)
        area.setLeft(
            std::max(area.left(), rect.left() + type.widthOf(tick.label) + 0.6 * type.size));
    const auto rule = [&](QPointF from, QPointF to, unsigned strength) {
        painter.setPen(QPen(QColor(mixed(theme.background, theme.text, strength)), type.size / 24));
        painter.drawLine(from, to);
    };
    for (const Tick& tick : levels) {
        const double y = area.bottom() - m_y.shareOf(tick.value) * area.height();
        rule({area.left(), y}, {area.right(), y}, 36);
        type.paint(painter,
                   {rect.left(), y - line / 2, area.left() - rect.left() - 0.4 * type.size, line},
                   tick.label, theme.mutedText(), Qt::AlignRight);
    }
    rule(area.bottomLeft(), area.bottomRight(), 150);
    const double widest = std::max(type.widthOf(tickText(std::ceil(m_x.most))), 2.5 * type.size);
    for (const Tick& tick : ticksAlong(m_x, !m_isOverTime, area.width(), widest, widest / 2)) {
        const double x = area.left() + m_x.shareOf(tick.value) * area.width();
        rule({x, area.bottom()}, {x, area.bottom() + 0.25 * type.size}, 150);
        const double width = type.widthOf(tick.label) + 2;
        const double left = std::min(x - width / 2, rect.right() - width);
        type.paint(painter, {left, area.bottom() + 0.2 * line, width, line}, tick.label,
                   theme.mutedText());
    }
    type.paint(painter, {area.left(), rect.bottom() - line, area.width(), line}, m_xTitle,
               theme.mutedText());
    return area;
}

void PlotPane::paintCurve(QPainter& painter, const Curve& curve, QRectF area, Reach reach) const
{
    const std::uint64_t reached = m_isOverTime ? reach.solutions : reach.iteration;
    QPolygonF line;
    for (const Sample& sample : curve.samples) {
        if (sample.due > reached)
            break;
        const QPointF point(area.left() + m_x.shareOf(sample.value.x()) * area.width(),
                            area.bottom() - m_y.shareOf(sample.value.y()) * area.height());
        if (m_isOverTime && !line.isEmpty())
            line << QPointF(point.x(), line.back().y());
        line << point;
    }
    painter.drawPolyline(line);
    if (!m_isOverTime || curve.isBound || line.isEmpty())
        return;
    // A search with one solution has no stairs, and shows as this dot alone.
    const double radius = 1.8 * painter.pen().widthF();
    painter.setBrush(painter.pen().color());
    painter.setPen(Qt::NoPen);
    painter.drawEllipse(line.back(), radius, radius);
}

} // namespace pathscope

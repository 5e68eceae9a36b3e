#include "exporter/Captions.h"

#include "base/LocalNames.h"

#include "analysis/Queries.h"
#include "render/Numbers.h"

namespace pathscope {

namespace {

constexpr qsizetype mostCaptionLines = 6;

QStringList listOf(const std::vector<std::string>& texts)
{
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), &QString::fromStdString);
    return list;
}

/// What a walk has come to after so many events. `write` gives the text of a number.
std::vector<std::string> countersOfWalk(const EventLog& log, Position position,
                                        const std::function<std::string(double)>& write)
{
    const EventCounts counts = log.countsBefore(position);
    const std::uint64_t moves = counts.of({EventKind::Move});
    const double walked = moves > 0 ? log[log.find({EventKind::Move}, moves - 1)].value() : 0;
    const auto afterTheFirst = [&](std::uint64_t count) {
        return write(double(std::max<std::uint64_t>(count, 1) - 1));
    };
    return {Text::tr("Time step {0}", afterTheFirst(moves)),
            Text::tr("Replans {0}", afterTheFirst(counts.of({EventKind::Replan}))),
            Text::tr("Walked {0}", write(walked)),
            Text::tr("Expanded {0}", write(double(counts.of(kinds::expanding))))};
}

std::string unitOfCosts(const Run& run)
{
    const std::optional<Terrain>& terrain = run.problem().map.terrain;
    return terrain && !terrain->profile.costUnit.empty() ? "\u00A0" + terrain->profile.costUnit
                                                         : "";
}

} // namespace

QStringList countersOf(const Moment& moment, const SceneStyle& style)
{
    if (moment.state.walk()) {
        std::vector parts = countersOfWalk(moment.run->log(), moment.state.position(),
                                           [](double value) { return printedNumber(value, 4); });
        if (moment.isFinal && moment.outcome->status != Status::Solved)
            parts.push_back(nameOf(moment.outcome->status));
        return listOf(parts);
    }
    const std::string unit = unitOfCosts(*moment.run);
    std::vector<std::string> parts;
    if (!style.isRouteOnly || !moment.isFinal)
        parts.push_back(Text::tr("Iteration {0}", printedNumber(double(moment.state.iteration()))));
    if (moment.isFinal && moment.outcome->cost())
        parts.push_back(Text::tr("Cost {0}", printedNumber(*moment.outcome->cost()) + unit));
    else if (moment.isFinal)
        parts.push_back(nameOf(moment.outcome->status));
    else if (!style.isRouteOnly && moment.outcome->generated > 0 && !moment.state.hasCellsOnPath())
        parts.push_back(
            Text::tr("Frontier {0}", printedNumber(double(moment.state.frontierSize()))));
    if (const auto best = moment.run->bestRouteAmong(moment.state.improvementCount());
        best && !moment.isFinal)
        parts.push_back(Text::tr("Best cost {0}", printedNumber(best->cost) + unit));
    return listOf(parts);
}

QStringList countersOf(const Crowd& crowd, const Outcome& outcome)
{
    if (!crowd.plan)
        return listOf({nameOf(outcome.status)});
    const Plan& plan = *crowd.plan;
    const Series& series = crowd.study->series;
    const auto countOf = [&](PlanCurve curve) {
        const auto& buckets = series.fieldNamed(planCurveIds[std::size_t(curve)])->buckets;
        return printedNumber(
            buckets[std::min<std::size_t>(crowd.step() / series.iterationsPerBucket,
                                          buckets.size() - 1)]
                .most,
            12);
    };
    std::vector parts{Text::tr("Time step {0}", printedNumber(crowd.step()))};
    if (!plan.isLifelong()) {
        parts.push_back(Text::tr("Arrived {0} of {1}", countOf(PlanCurve::Arrived),
                                 printedNumber(plan.agentCount())));
        parts.push_back(Text::tr("Sum of costs {0}", printedNumber(double(plan.sumOfCosts()), 12)));
    } else if (!plan.errands.empty()) {
        parts.push_back(Text::tr("Errands done {0}", countOf(PlanCurve::Errands)));
    }
    if (crowd.report->total > 0)
        parts.push_back(Text::tr("Faults {0}", printedNumber(double(crowd.report->total), 12)));
    return listOf(parts);
}

QStringList widestCountersOf(const Run& run)
{
    // No digit is wider than 0.
    const auto widest = [](double value) {
        std::string text = printedNumber(value);
        std::ranges::replace_if(text, [](char sign) { return sign >= '1' && sign <= '9'; }, '0');
        return text;
    };
    if (run.problem().isWalk())
        return listOf(countersOfWalk(run.log(), run.log().size(), widest));
    std::vector parts{Text::tr("Iteration {0}", widest(double(run.log().iterationCount()))),
                      Text::tr("Frontier {0}", widest(double(run.outcome()->generated)))};
    if (const auto first = run.bestRouteAmong(1))
        parts.push_back(Text::tr("Best cost {0}",
                                 widest(std::floor(first->cost) + 0.111111) + unitOfCosts(run)));
    return listOf(parts);
}

QString noteAt(const Moment& moment)
{
    const Run& run = *moment.run;
    const auto note = lastNoteBefore(run.log(), moment.state.position());
    return note ? paragraphOf(localName(run.text(run.log()[*note].textId()))) : QString();
}

QString longestNoteOf(const Run& run)
{
    // Among very many, one that is missed and longer still is set smaller.
    constexpr std::uint64_t mostRead = 2000;
    const EventLog& log = run.log();
    const std::uint64_t count = log.countsBefore(log.size()).of({EventKind::Note});
    std::string longest;
    for (std::uint64_t ordinal = 0; ordinal < count; ordinal += count / mostRead + 1) {
        std::string note = localName(run.text(log[log.find({EventKind::Note}, ordinal)].textId()));
        if (note.size() > longest.size())
            longest = std::move(note);
    }
    return paragraphOf(longest);
}

CaptionLines::CaptionLines(const std::vector<Caption>& samples, double width, double textSize)
    : m_width(width)
    , m_bold{textSize, QFont::DemiBold}
    , m_plain{textSize}
{
    m_stacksCounters = std::ranges::any_of(samples, [&](const Caption& sample) {
        return m_plain.linesOf(textOf(sample.counters), width).size() > 1;
    });
    const auto makeRoom = [width](qsizetype& lines, const Typeface& type, const QString& text) {
        lines = std::clamp(type.linesOf(text, width).size(), lines, mostCaptionLines);
    };
    for (const Caption& sample : samples) {
        makeRoom(m_nameLines, m_bold, sample.name);
        makeRoom(m_counterLines, m_plain, textOf(sample.counters));
        makeRoom(m_remarkLines, m_plain, sample.remark);
    }
}

CaptionLines CaptionLines::forRow(std::span<const Caption> samples) const
{
    CaptionLines row = *this;
    row.m_nameLines = 0;
    for (const Caption& sample : samples)
        row.m_nameLines = std::max(row.m_nameLines, linesOfName(sample));
    return row;
}

qsizetype CaptionLines::linesOfName(const Caption& caption) const
{
    return std::min(m_bold.linesOf(caption.name, m_width).size(), m_nameLines);
}

QString CaptionLines::textOf(const QStringList& counters) const
{
    return counters.join(m_stacksCounters ? "\n" : " · ");
}

double CaptionLines::height() const
{
    const qsizetype lines = m_nameLines + m_counterLines + m_remarkLines;
    return lines > 0 ? double(lines) * m_plain.lineHeight() + 0.3 * m_plain.size : 0;
}

void CaptionLines::paint(QPainter& painter, QRectF rect, const Caption& caption,
                         const Theme& theme) const
{
    const auto write = [&](qsizetype lines, const Typeface& type, const QString& text,
                           QRgb colour) {
        rect.setHeight(double(lines) * type.lineHeight());
        if (lines > 0)
            type.paint(painter, rect, text, colour);
        rect.translate(0, rect.height());
    };
    // A short name stays near its map.
    rect.translate(0, double(m_nameLines - linesOfName(caption)) * m_bold.lineHeight());
    write(linesOfName(caption), m_bold, caption.name, theme.text);
    write(m_counterLines, m_plain, textOf(caption.counters), theme.mutedText());
    write(m_remarkLines, m_plain, caption.remark, theme.text);
}

} // namespace pathscope

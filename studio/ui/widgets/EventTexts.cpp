#include "ui/widgets/EventTexts.h"

#include "ui/Words.h"

namespace pathscope {

namespace {

QString solutionText(const Run& run, const Event& event)
{
    const auto improvement = run.improvement(event.improvementNumber());
    if (!improvement)
        return {};
    if (!improvement->flaw.empty())
        return toQt(improvement->flaw);
    const QString found =
        Ui::tr("cost %1 after %2")
            .arg(valueText(improvement->cost, 7), secondsText(improvement->seconds));
    return std::isfinite(improvement->bound) ? Ui::tr("%1, at most %2 times the cheapest")
                                                   .arg(found, valueText(improvement->bound, 4))
                                             : found;
}

QString shapeText(const Run& run, std::uint32_t id)
{
    if (id >= run.shapes().size())
        return {};
    const Shape shape = run.shapes()[id];
    const QString text =
        Ui::tr("%1 in %2").arg(toQt(nameOf(shape.type)), translatedName(run.text(shape.layer)));
    if (!shape.isDrawable())
        return Ui::tr("%1, which lacks valid points").arg(text);
    QStringList points;
    for (const RealPoint point : shape.points.first(std::min<std::size_t>(shape.points.size(), 4)))
        points << toQt(fmt::format("{:.5g},{:.5g}", point.x, point.y));
    if (shape.points.size() > 4)
        points << "…";
    return (text + ": " + points.join(' ') + ' ' + toQt(shape.text)).trimmed();
}

QString answerText(double cost)
{
    if (std::isnan(cost))
        return Ui::tr("a path that is not legal");
    return std::isinf(cost) ? Ui::tr("no path")
                            : Ui::tr("a plan that costs %1").arg(valueText(cost));
}

} // namespace

QString tileText(Tile tile)
{
    if (isWall(tile))
        return Ui::tr("wall");
    return tile == Tile::Water ? translatedName("water") : Ui::tr("weight %1").arg(weightOf(tile));
}

QString nodeText(const Run& run, Node node)
{
    return node == noNode ? QString() : toQt(run.nodes().nameOf(node));
}

QString nodeInSentence(const Run& run, Node node)
{
    return '(' + nodeText(run, node).simplified().left(60) + ')';
}

QString nodeHeading(const Run* run)
{
    return run && run->nodes().ownCount() > 0 ? Ui::tr("Node") : Ui::tr("Cell");
}

QString keyText(Key key, int digits)
{
    return valueText(key.first, digits)
           + (std::isnan(key.second) ? "" : "; " + valueText(key.second, digits));
}

TextTable::Entry fieldEntry(const Run& run, const Event* event)
{
    if (!event)
        return {};
    if (event->kind() == EventKind::TextField)
        return toQt(run.text(event->valueTextId()));
    return {valueText(event->value()), event->value()};
}

QString detailText(const Run& run, const Event& event)
{
    const EventKind kind = event.kind();
    if (kinds::settingAField.contains(kind))
        return translatedName(run.text(event.textId())) + " = " + fieldEntry(run, &event).text;
    if (kind == EventKind::Paint)
        return translatedName(run.text(event.textId())) + " = " + valueText(event.value());
    if (kinds::withText.contains(kind))
        return translatedName(run.text(event.textId()));
    if (kinds::keying.contains(kind))
        return keyText(event.key());
    switch (kind) {
    case EventKind::Link:
        return Ui::tr("from %1, for %2")
            .arg(nodeText(run, event.linkSource()),
                 valueText(event.linkCost() / run.info().costScale));
    case EventKind::Solution:
        return solutionText(run, event);
    case EventKind::Draw:
    case EventKind::Erase:
        return shapeText(run, event.shapeId());
    case EventKind::Symbol:
        return QChar::fromLatin1(event.symbol());
    case EventKind::Reset:
        return event.blockSize() > 1 ? Ui::tr("blocks of %1 cells a side").arg(event.blockSize())
                                     : QString();
    case EventKind::MapChange:
        return tileText(Tile(event.tile()));
    case EventKind::See:
        return event.cellCount() > 1 ? Ui::tr("a row of %1 cells").arg(event.cellCount())
                                     : QString();
    case EventKind::Replan:
        return event.isAfresh() ? Ui::tr("from scratch") : QString();
    case EventKind::Waypoint:
        return toQt(fmt::format("{:.6g},{:.6g}", event.waypoint().x, event.waypoint().y));
    case EventKind::Answer:
        return answerText(event.planCost());
    default:
        return {};
    }
}

QString eventText(const Run& run, const Event& event)
{
    const QString detail = detailText(run, event);
    return toQt(nameOf(event.kind())) + (detail.isEmpty() ? "" : ": " + detail);
}

QString eventSummary(const Run& run, const Event& event)
{
    const QString detail = detailText(run, event);
    const QString node = nodeText(run, event.node());
    QString summary = (toQt(nameOf(event.kind())) + ' ' + node).trimmed();
    if (event.kind() == EventKind::Move)
        summary = Ui::tr("robot at %1").arg(node);
    else if (KindSet{EventKind::Replan, EventKind::Answer, EventKind::Circling,
                     EventKind::MapChange}
                 .contains(event.kind()))
        summary = Ui::tr("%1 at %2").arg(toQt(nameOf(event.kind())), node);
    return summary + (detail.isEmpty() ? "" : ": " + detail.left(200));
}

double trueGOf(const Run& run, const Event& event)
{
    return kinds::withG.contains(event.kind()) ? event.g() / run.info().costScale : NAN;
}

std::vector<EventKind> namedKinds()
{
    std::vector<EventKind> named;
    for (std::size_t kind = 0; kind < eventKindCount; ++kind) {
        if (EventKind(kind) != EventKind::TextField)
            named.push_back(EventKind(kind));
    }
    return named;
}

std::vector<std::string> fieldNamesOf(const Track& track)
{
    std::vector<std::string> names;
    if (!track.series())
        return names;
    if (!track.series()->rangeOf(Quantity::Key).isEmpty())
        names.emplace_back("key");
    for (const Series::Field& field : track.series()->fields)
        names.push_back(field.name);
    return names;
}

std::string plainNumberOrText(const QString& typed)
{
    const std::string text = typed.trimmed().toStdString();
    if (text == "∞")
        return "inf";
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool isNumber = false;
    const double number = locale.toDouble(typed, &isNumber);
    return isNumber && !parseNumber<double>(text) ? fmt::format("{}", number) : text;
}

} // namespace pathscope

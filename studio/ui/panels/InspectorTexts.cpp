#include "ui/panels/InspectorTexts.h"

#include "analysis/WalkQueries.h"
#include "ui/Words.h"

namespace pathscope {

namespace {

QString standingText(const Run& run, const SearchState::Known& known)
{
    QString text = Ui::tr("Expanded in iteration %1").arg(countText(known.record.order));
    if (isOpen(known.look))
        text = Ui::tr("On the frontier");
    else if (known.look == Look::Dropped)
        text = Ui::tr("Left the frontier unexpanded");
    return run.nodes().contains(known.record.parent)
               ? Ui::tr("%1, parent %2").arg(text, nodeText(run, known.record.parent))
               : text;
}

QString consistencyText(Estimates estimates)
{
    const QString pattern = estimates.g == estimates.rhs ? Ui::tr("Consistent: g %1  =  rhs %2")
                            : estimates.g > estimates.rhs
                                ? Ui::tr("Overconsistent: g %1  >  rhs %2")
                                : Ui::tr("Underconsistent: g %1  <  rhs %2");
    return pattern.arg(valueText(estimates.g), valueText(estimates.rhs));
}

/// Empty for a cell that the robot knows as it is.
QString beliefText(const Surroundings& surroundings, Point cell)
{
    if (surroundings.known().at(cell) != 0)
        return {};
    const QString believed = groundText(surroundings.belief(), cell);
    return believed == groundText(surroundings.truth(), cell)
               ? Ui::tr("Unseen, but as the robot believes.")
               : Ui::tr("Unseen. The robot believes: %1.").arg(believed);
}

QStringList linesOfSide(const Moment& moment, const SearchState::Known& known)
{
    const Run& run = *moment.run;
    const double scale = run.info().costScale;
    QStringList lines{standingText(run, known)};
    if (const auto estimates = estimatesOf(run, moment.state, known.node))
        lines << consistencyText(*estimates) + "  ·  h " + valueText(known.record.h / scale);
    else if (!std::isnan(known.record.g))
        lines << QString("g %1  +  h %2  =  f %3")
                     .arg(valueText(known.record.g / scale), valueText(known.record.h / scale),
                          valueText((known.record.g + known.record.h) / scale));
    if (const auto rhs = rhsOnBelief(run, moment.state, known.node, known.side))
        lines << Ui::tr("Out of date: on the believed map, rhs is %1.").arg(valueText(*rhs));
    return lines;
}

/// The side that the map shows comes first.
QStringList linesOfSides(const Moment& moment, const SearchState::Known& shown, Node node)
{
    const auto other = moment.state.known(
        node, shown.side == SearchState::Forward ? SearchState::Backward : SearchState::Forward);
    if (!other)
        return linesOfSide(moment, shown);
    QStringList lines;
    for (const SearchState::Known& known : {shown, *other})
        lines << (known.side == SearchState::Forward ? Ui::tr("Forward: %1")
                                                     : Ui::tr("Backward: %1"))
                     .arg(linesOfSide(moment, known).join('\n'));
    return lines;
}

} // namespace

TextTable::Entry fateEntry(NeighbourFate::Kind kind)
{
    const std::array<std::pair<QString, QString>, 11> words{{
        {Ui::tr("added"), Ui::tr("Reached for the first time, and put on the frontier")},
        {Ui::tr("improved"), Ui::tr("Reached before, but this way takes the earlier one's place")},
        {Ui::tr("re-keyed"), Ui::tr("It has a new key, and so a new place on the frontier")},
        {Ui::tr("removed"), Ui::tr("It leaves the frontier without being expanded")},
        {Ui::tr("to come"), Ui::tr("A later event of this iteration names it")},
        {Ui::tr("no better"), Ui::tr("On the frontier already, by a way that costs no more")},
        {Ui::tr("closed"), Ui::tr("Expanded already, so it is left alone")},
        {Ui::tr("blocked"),
         Ui::tr("It cannot be entered from here, or the step would cut a corner")},
        {Ui::tr("too steep"), Ui::tr("The step is over the profile's limit on slopes")},
        {Ui::tr("skipped"), Ui::tr("The step is legal, but the algorithm does not take it")},
        {Ui::tr("unused"), Ui::tr("The search stops here, and looks at no neighbour")},
    }};
    const auto& [name, meaning] = words.at(std::size_t(kind));
    TextTable::Entry entry(name);
    entry.tip = name + ": " + meaning;
    return entry;
}

TextTable::Entry fateEntry(const NeighbourFate& fate)
{
    if (!fate.isRaised)
        return fateEntry(fate.kind);
    TextTable::Entry entry(Ui::tr("raised"));
    entry.tip = entry.text + ": " + Ui::tr("Its earlier way is gone, and this one costs more");
    return entry;
}

QString endingText(const Moment& moment, const std::vector<NeighbourFate>& fates)
{
    if (std::ranges::count(fates, NeighbourFate::Kind::NotNeeded, &NeighbourFate::kind) == 0)
        return {};
    const Point cell = moment.state.geometry().pointOf(moment.state.current().node());
    return cell == moment.run->problem().goal ? Ui::tr("The goal is reached, so the search stops.")
                                              : Ui::tr("A path is found, so the search stops.");
}

QString termsText(const StepCost& cost)
{
    return Ui::tr("Step cost %1 = edge %2 + road %3 + slope %4 + terrain %5 + visibility %6")
        .arg(valueText(cost.total(), 5), valueText(cost.edge, 4), valueText(cost.road, 4),
             valueText(cost.slope, 4), valueText(cost.terrain, 4), valueText(cost.visibility, 4));
}

QString groundText(const Map& map, Point cell)
{
    const Tile tile = map.tiles.at(cell);
    if (isWall(tile) || !map.terrain)
        return tileText(tile);
    const Road road = map.terrain->usableRoad(cell);
    const QString kind =
        road < Road::None
            ? Ui::tr("road")
            : translatedName(map.terrain->coverClass(map.terrain->cover.at(cell)).name);
    return Ui::tr("%1, ground cost %2").arg(kind, valueText(groundCost(map, cell), 4));
}

QString valuesText(const Moment& moment, Node node)
{
    const Run& run = *moment.run;
    const SearchState& state = moment.state;
    const auto known = state.known(node);
    QStringList lines =
        known ? linesOfSides(moment, *known, node) : QStringList{Ui::tr("Not reached yet.")};
    const auto cell = run.nodes().cellUnder(node);
    if (const auto& walk = state.walk(); walk && cell)
        lines.prepend(beliefText(walk->surroundings(), *cell));
    lines.removeAll(QString());

    QStringList values;
    if (const auto key = known ? state.keyOf(node, known->side) : std::nullopt)
        values << Ui::tr("key") + ": " + keyText(*key);
    if (const auto point = run.nodes().realPointOf(node))
        values << Ui::tr("at %1").arg(toQt(toText(*point)));
    for (const FieldColumn& field : state.fields()) {
        constexpr int longest = 160;
        if (Estimates::isField(run.text(field.textId)) && estimatesOf(run, state, node))
            continue;
        if (const Event* const event = field.values.of(node, run.log())) {
            const QString value = fieldEntry(run, event).text.simplified();
            values << translatedName(run.text(field.textId)) + ": " + value.left(longest)
                          + (value.size() > longest ? "…" : "");
        }
    }
    if (cell) {
        for (const PaintLayer& layer : state.paintLayers()) {
            if (!std::isnan(layer.valueAt(*cell)))
                values << translatedName(run.text(layer.textId)) + ": "
                              + valueText(layer.valueAt(*cell));
        }
    }
    // Many share lines, so that they leave room for the history.
    if (!values.isEmpty())
        lines << values.join(values.size() > 6 ? "  ·  " : "\n");
    return lines.join('\n');
}

} // namespace pathscope

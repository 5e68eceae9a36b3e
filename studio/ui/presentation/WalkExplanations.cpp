#include "ui/presentation/WalkExplanations.h"

#include "ui/Words.h"
#include "ui/widgets/EventTexts.h"

namespace pathscope {

namespace {

/// What follows a move: the map changes, and the robot looks round.
QStringList newsAfterMove(const Run& run, WalkState walk, Position move)
{
    const EventLog& log = run.log();
    std::uint64_t changed = 0;
    std::uint64_t surprises = 0;
    for (Position index = move + 1;
         index < log.size()
         && KindSet{EventKind::MapChange, EventKind::See}.contains(log[index].kind());
         ++index) {
        changed += std::uint64_t(log[index].kind() == EventKind::MapChange);
        walk.apply(log[index], index, [&](Point) { ++surprises; });
    }
    QStringList news;
    if (changed > 0)
        news << (changed == 1 ? Ui::tr("One cell of the map changes.")
                              : Ui::tr("%1 cells of the map change.").arg(countText(changed)));
    if (surprises > 0)
        news << (surprises == 1 ? Ui::tr("The robot sees one cell that is not as it believed.")
                                : Ui::tr("The robot sees %1 cells that are not as it believed.")
                                      .arg(countText(surprises)));
    return news;
}

QString moveText(const Run& run, const WalkState& walk, Position index)
{
    const Node cell = run.log()[index].node();
    QString text = Ui::tr("The robot stands at %1.").arg(nodeInSentence(run, cell));
    if (!walk.trail().empty())
        text = (run.nodes().geometry().pointOf(cell) == walk.robot()
                    ? Ui::tr("Time step %1: the robot waits at %2.")
                    : Ui::tr("Time step %1: the robot moves to %2."))
                   .arg(countText(walk.time() + 1), nodeInSentence(run, cell));
    return (QStringList{text} + newsAfterMove(run, walk, index)).join(' ');
}

QString replanText(const Run& run, const WalkState& walk, const Event& event)
{
    const QString place = nodeInSentence(run, event.node());
    if (walk.searchCount() == 0)
        return Ui::tr("The robot asks for its first plan, from %1.").arg(place);
    return (event.isAfresh() ? Ui::tr("Replan %1: the algorithm searches from scratch, from %2.")
                             : Ui::tr("Replan %1: the robot asks for a new plan, from %2."))
        .arg(countText(walk.searchCount()), place);
}

QString planText(double cost)
{
    if (std::isnan(cost))
        return Ui::tr("The answer is not a legal path on the map that the robot believes in.");
    return std::isinf(cost)
               ? Ui::tr("The algorithm finds no path on the map that the robot believes in.")
               : Ui::tr("The robot gets a plan that costs %1, on the map that it believes in.")
                     .arg(valueText(cost, 4));
}

QString newRhsText(const Run& run, const Event& event, double g)
{
    const double rhs = trueGOf(run, event);
    const QString subject = nodeInSentence(run, event.node());
    QString offer = Ui::tr("%1 gets rhs = %2.").arg(subject, valueText(rhs, 4));
    if (event.parent() != noNode)
        offer = Ui::tr("%1 gets rhs = %2, by way of %3.")
                    .arg(subject, valueText(rhs, 4), nodeInSentence(run, event.parent()));
    // The event holds a float.
    return offer + ' '
           + (float(g) == float(rhs)
                  ? Ui::tr("That equals its g, so it is consistent.")
                  : Ui::tr("Its g is %1, so it is inconsistent, and waits.").arg(valueText(g, 4)));
}

} // namespace

QString explainWalkEvent(const Run& run, const SearchState& before)
{
    const Event& event = run.log()[before.position()];
    const auto& walk = before.walk();
    if (!walk)
        return {};
    switch (event.kind()) {
    case EventKind::Move:
        return moveText(run, *walk, before.position());
    case EventKind::Replan:
        return replanText(run, *walk, event);
    case EventKind::Answer:
        return planText(event.planCost());
    case EventKind::Circling:
        return Ui::tr("The robot is back at %1 with nothing learnt, so it is stopped.")
            .arg(nodeInSentence(run, event.node()));
    default:
        return {};
    }
}

QString explainRepair(const Run& run, const SearchState& before)
{
    const Event& event = run.log()[before.position()];
    const auto estimates = estimatesOf(run, before, event.node());
    if (!estimates)
        return {};
    if (kinds::generating.contains(event.kind()))
        return newRhsText(run, event, estimates->g);
    const auto key = before.keyOf(event.node(), SearchState::sideOf(event));
    if (!kinds::expanding.contains(event.kind()) || !key || estimates->g == estimates->rhs)
        return {};
    return (estimates->g > estimates->rhs
                ? Ui::tr("%1 is expanded, with the key [%2]. Its g of %3 is above its rhs of %4, "
                         "and becomes %5.")
                : Ui::tr("%1 is expanded, with the key [%2]. Its g of %3 is below its rhs of %4, "
                         "and becomes %5."))
        .arg(nodeInSentence(run, event.node()), keyText(*key, 4), valueText(estimates->g, 4),
             valueText(estimates->rhs, 4), valueText(trueGOf(run, event), 4));
}

QString explainEndOfWalk(const Outcome& outcome)
{
    if (const auto cost = outcome.cost(); cost && outcome.status == Status::Solved)
        return Ui::tr("It has reached the goal, and its walk has cost %1.")
            .arg(valueText(*cost, 4));
    return Ui::tr("The walk ends short of the goal: %1.").arg(toQt(nameOf(outcome.status)));
}

} // namespace pathscope
